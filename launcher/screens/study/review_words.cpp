#include "screens/study/review_words.hpp"

#include "base/message.hpp"
#include "screens/shell/wording.hpp"

namespace parlor::screens {
namespace {

std::string mistake_sentence(const play::Analysis& analysis) {
  const match::Match& match = analysis.match();
  const std::size_t at = match.played();
  const match::Assessment& before = *analysis.assessment(at);
  const match::Assessment& after = *analysis.assessment(at + 1);
  const auto number = arg<"number">(match::move_number(match.plies(), at));
  const auto side = arg<"side">(analysis.info().seat_names[index(before.turn)]);
  const auto move = arg<"move">(match.plies()[at].shown());
  const auto better = arg<"better">(match.status().ply_of(before.best).shown());
  switch (match::harm_of(before, after)) {
    case match::Harm::lost_at_once:
      return tr("Move {number}: {side} played {move}, which lost at once. Better was {better}.",
                number, side, move, better);
    case match::Harm::win_to_draw:
      return tr(
          "Move {number}: {side} played {move}, which turned a win into a draw. Better was "
          "{better}.",
          number, side, move, better);
    case match::Harm::win_to_loss:
      return tr(
          "Move {number}: {side} played {move}, which turned a win into a loss. Better was "
          "{better}.",
          number, side, move, better);
    case match::Harm::draw_to_loss:
      return tr(
          "Move {number}: {side} played {move}, which turned a draw into a loss. Better was "
          "{better}.",
          number, side, move, better);
    default:
      return tr(
          "Move {number}: {side} played {move}, and the chance of winning fell from {from}% to "
          "{to}%. Better was {better}.",
          number, side, move, better, arg<"from">(whole_text(100 * before.chance)),
          arg<"to">(whole_text(100 * after.chance_for(before.turn))));
  }
}

std::string standing_sentence(const Info& info, const match::Assessment& position) {
  constexpr float least_lead_percent = 55;
  if (position.proof == Proof::draw) return tr("With best play it is a draw.");
  const Seat leader = position.chance >= 0.5F ? position.turn : other(position.turn);
  const auto side = arg<"side">(info.seat_names[index(leader)]);
  if (position.proof != Proof::none) {
    const auto moves = match::moves_to_end(position.distance);
    if (!moves) return tr("With best play {side} wins.", side);
    return tr("With best play {side} wins in {moves}.", side, arg<"moves">(*moves));
  }
  const float percent = 100 * position.chance_for(leader);
  if (percent < least_lead_percent) return tr("The game is even.");
  return tr("{side} stands better: {percent}%.", side, arg<"percent">(whole_text(percent)));
}

}  // namespace

Banner review_banner(const play::Analysis& analysis) {
  const Info& info = analysis.info();
  if (!analysis.better_move().empty()) return {Tone::warning, mistake_sentence(analysis)};
  if (const auto ending = analysis.match().ending()) {
    return {.text = result_sentence(info, *ending),
            .result = fortune_at_table(*ending, analysis.saved())};
  }
  const auto& position = analysis.assessment(analysis.match().played());
  return {Tone::plain, position ? standing_sentence(info, *position) : ""};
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
