#include "screens/study/review_words.hpp"

#include <cmath>

#include <parlor/text.hpp>

#include "base/message.hpp"
#include "screens/shell/wording.hpp"

namespace parlor::screens {
namespace {

std::string solo_standing(const match::Assessment& position) {
  if (position.proof == Proof::none) return {};
  return position.proof == Proof::win ? tr("It can be solved from here.")
                                      : tr("It cannot be solved from here.");
}

/// Empty unless the last ply was a roll that made a difference.
std::string luck_sentence(const play::Analysis& analysis) {
  constexpr float least_worth_telling = 0.02F;
  const std::size_t played = analysis.match().played();
  const auto luck = played > 0 ? analysis.review().luck_at(played - 1) : std::nullopt;
  if (!luck || std::abs(*luck) < least_worth_telling) return {};
  const match::Assessment& before = analysis.review().moment(played - 1)->standing;
  const auto side = arg<"side">(plugin::seat_name(analysis.info(), before.turn));
  const auto from = arg<"from">(whole_text(100 * before.chance));
  const auto to = arg<"to">(whole_text(100 * (before.chance + *luck)));
  return *luck > 0 ? tr("Good luck: the roll took {side} from {from}% to {to}%.", side, from, to)
                   : tr("Bad luck: the roll took {side} from {from}% to {to}%.", side, from, to);
}

}  // namespace

std::string standing_sentence(const Info& info, const match::Assessment& position,
                              std::span<const match::Ply> plies) {
  constexpr float least_lead_percent = 55;
  if (info.traits.one_player) return solo_standing(position);
  if (position.proof == Proof::draw) return tr("With best play it is a draw.");
  const Seat leader = position.chance >= 0.5F ? position.turn : other(position.turn);
  const auto side = arg<"side">(plugin::seat_name(info, leader));
  if (position.proof != Proof::none) {
    const bool countable = !info.traits.rolls && match::takes_turns(plies);
    const auto moves = countable ? match::moves_to_end(position.distance) : std::nullopt;
    if (!moves) return tr("With best play {side} wins.", side);
    return tr_count("With best play {side} wins in {count}.",
                    "With best play {side} wins in {count}.", *moves, side);
  }
  const float percent = 100 * position.chance_for(leader);
  if (percent < least_lead_percent) return tr("The game is even.");
  return tr("{side} stands better: {percent}%.", side, arg<"percent">(whole_text(percent)));
}

MistakeWords mistake_words(const play::Analysis& analysis, plugin::MoveNamer name) {
  const match::Mistake& mistake = *analysis.mistake();
  const plugin::Status& status = analysis.match().status();
  const auto side = arg<"side">(plugin::seat_name(analysis.info(), status.turn));
  const auto move = arg<"move">(name(analysis.info(), status.ply_of(mistake.played.move())));
  return {analysis.own_seat() == status.turn ? tr("You played {move}.", move)
                                             : tr("{side} played {move}.", side, move),
          tr("Better was {move}.",
             arg<"move">(name(analysis.info(), status.ply_of(mistake.best.move())))),
          mistake.why.sentence};
}

DemonstrationWords demonstration_words(const play::Analysis& analysis) {
  const Info& info = analysis.info();
  const play::Demonstration::Step& step = analysis.demonstration()->step();
  const bool better = step.part == play::Demonstration::Part::better;
  const match::Assessment& shown = better ? analysis.mistake()->best : analysis.mistake()->played;
  const auto first =
      arg<"move">(plugin::move_name(info, analysis.match().status().ply_of(shown.move())));
  DemonstrationWords words{better ? tr("The better move: {move}", first)
                                  : tr("The mistake: {move}", first)};
  const auto side = arg<"side">(plugin::seat_name(info, step.ply.seat));
  if (const auto ending = match::Ending::by_rules(step.status)) {
    words.step = result_sentence(info, *ending);
  } else if (step.shown == 0) {
    words.step = tr("Back to where the choice was made.");
  } else if (step.ply.pass) {
    words.step = tr("{side} has no move, and passes.", side);
  } else {
    words.step = tr("{side} plays {move}.", side, arg<"move">(plugin::move_name(info, step.ply)));
  }
  return words;
}

Banner review_banner(const play::Analysis& analysis) {
  const Info& info = analysis.info();
  if (analysis.demonstration()) {
    const auto [part, step] = demonstration_words(analysis);
    return {Tone::plain, tr("{part}. {step}", arg<"part">(part), arg<"step">(step))};
  }
  if (analysis.mistake() != nullptr) {
    const auto told = [&](plugin::MoveNamer name) {
      const auto [played, better, why] = mistake_words(analysis, name);
      return join({played, better, why});
    };
    return {.tone = Tone::warning,
            .text = told(plugin::move_name),
            .spoken = told(plugin::spoken_name)};
  }
  if (const auto ending = analysis.match().ending()) {
    return {.text = result_sentence(info, *ending),
            .result = fortune_at_table(*ending, analysis.saved())};
  }
  if (std::string luck = luck_sentence(analysis); !luck.empty()) return {Tone::plain, luck};
  const auto& moment = analysis.review().moment(analysis.match().played());
  return {Tone::plain,
          moment ? standing_sentence(info, moment->standing, analysis.match().plies()) : ""};
}

std::string winner_words(const match::Ending& ending) {
  switch (ending.cause) {
    case match::Ending::Cause::resignation: return tr("Won by resignation");
    case match::Ending::Cause::time: return tr("Won on time");
    default: return tr("Winner");
  }
}

std::string notes_text(const play::Analysis& analysis) {
  constexpr std::size_t enough_bytes = 4000;
  std::string text;
  for (const Note& note : analysis.saved().notes) {
    if (note.ply != analysis.match().played() || text.size() > enough_bytes) continue;
    if (!text.empty()) text += '\n';
    const bool variation = note.kind == Note::Kind::variation;
    text += variation ? tr("Or: {moves}", arg<"moves">(note.text)) : note.text;
  }
  return text;
}

}  // namespace parlor::screens
