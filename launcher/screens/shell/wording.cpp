#include "screens/shell/wording.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>
#include <parlor/text.hpp>

#include "base/message.hpp"
#include "platform/clock.hpp"
#include "play/network/dockets.hpp"
#include "profiles/engine_level.hpp"

namespace parlor::screens {
namespace {

using Cause = match::Ending::Cause;

/// One result in its three forms.
struct ResultForms {
  std::string bare;
  std::string explained;  ///< The reason describes the position.
  std::string caused;     ///< The reason names what ended the game.
};

std::string reason_text(const Info& info, const match::Ending& ending) {
  switch (ending.cause) {
    case Cause::resignation: return tr("resignation");
    case Cause::agreement: return tr("agreement");
    case Cause::time:
      return ending.verdict == Verdict::draw
                 ? tr("time ran out, but the other side could never win")
                 : tr("time ran out");
    default: return worded(info, ending.reason);
  }
}

ResultForms result_forms(const Info& info, const std::array<std::string, 2>& sides,
                         const match::Ending& ending, std::optional<Seat> computer) {
  const auto reason = arg<"reason">(reason_text(info, ending));
  if (ending.verdict == Verdict::draw) {
    return {tr("Draw."), tr("Draw: {reason}.", reason), tr("Draw by {reason}.", reason)};
  }
  if (computer && ending.won_by(*computer)) {
    return {tr("The computer wins."), tr("The computer wins: {reason}.", reason),
            tr("The computer wins by {reason}.", reason)};
  }
  if (computer) {
    return {tr("You win."), tr("You win: {reason}.", reason), tr("You win by {reason}.", reason)};
  }
  const auto side = arg<"side">(sides[ending.won_by(Seat::first) ? 0 : 1]);
  return {tr("{side} wins.", side), tr("{side} wins: {reason}.", side, reason),
          tr("{side} wins by {reason}.", side, reason)};
}

ResultForms solo_forms(const Info& info, const match::Ending& ending) {
  const auto reason = arg<"reason">(worded(info, ending.reason));
  if (ending.won_by(Seat::first)) {
    return {tr("Solved!"), tr("Solved: {reason}.", reason), tr("Solved by {reason}.", reason)};
  }
  return {tr("Stuck."), tr("Stuck: {reason}.", reason), tr("Stuck by {reason}.", reason)};
}

std::string sentence_of(const ResultForms& forms, const match::Ending& ending) {
  if (ending.reason.empty()) return forms.bare;
  const bool describes = ending.cause == Cause::rules || ending.cause == Cause::time;
  return describes ? forms.explained : forms.caused;
}

}  // namespace

std::string result_sentence(const Info& info, const match::Ending& ending,
                            std::optional<Seat> computer) {
  if (info.traits.one_player) return sentence_of(solo_forms(info, ending), ending);
  const std::array sides{plugin::seat_name(info, Seat::first),
                         plugin::seat_name(info, Seat::second)};
  return sentence_of(result_forms(info, sides, ending, computer), ending);
}

std::string result_sentence(const Info& info, const match::Ending& ending,
                            const profiles::SavedGame& game) {
  if (game.mode == Mode::computer) {
    const Seat across = other(game.seat);
    if (against_own_computer(game) || !ending.won_by(across))
      return result_sentence(info, ending, across);
    const std::string engine = seated_name(game, across);
    return sentence_of(result_forms(info, {engine, engine}, ending, {}), ending);
  }
  if (game.alone() || game.opponent() == profiles::Occupant{}) return result_sentence(info, ending);
  return sentence_of(
      result_forms(info, {person_name(game.players[0]), person_name(game.players[1])}, ending, {}),
      ending);
}

profiles::Fortune fortune_at_table(const match::Ending& ending, const profiles::SavedGame& game) {
  using profiles::Fortune;
  if (game.alone()) return ending.won_by(game.seat) ? Fortune::win : Fortune::loss;
  if (ending.verdict == Verdict::draw) return Fortune::tie;
  const bool one_here = game.mode == Mode::computer || game.over_network();
  return one_here && !ending.won_by(game.seat) ? Fortune::loss : Fortune::win;
}

profiles::PrizeStanding prize_in_words(const Info& info, profiles::PrizeStanding prize) {
  if (prize.game().empty()) return prize;
  prize.name = worded(info, prize.name);
  prize.description = worded(info, prize.description);
  return prize;
}

std::string person_name(const std::string& name) {
  return name == profiles::guest_name ? tr("Guest") : name;
}

std::string prize_sentence(const std::vector<profiles::PrizeStanding>& prizes) {
  std::vector<std::string> names;
  names.reserve(prizes.size());
  for (const profiles::PrizeStanding& prize : prizes) names.push_back(prize.name);
  std::vector sentences = {tr_count("Prize: {names}.", "Prizes: {names}.", names.size(),
                                    arg<"names">(join(names, list_separator())))};
  if (std::ranges::any_of(prizes, [](const auto& prize) { return prize.unlocks.has_value(); })) {
    sentences.push_back(tr("There is a new style in Settings."));
  }
  return join(sentences);
}

std::optional<std::string> rivalry_words(const profiles::Profile& owner,
                                         const profiles::SavedGame& game) {
  const profiles::Score score = owner.tally().against(game.opponent(), game.game);
  if (score.games() == 0) return std::nullopt;
  const std::string wins =
      tr("{name} {wins} – {losses} {rival}", arg<"name">(person_name(owner.name())),
         arg<"wins">(score.wins), arg<"losses">(score.losses),
         arg<"rival">(player_name(game, other(game.seat))));
  if (score.ties == 0) return wins;
  return tr_count("{score} · {count} draw", "{score} · {count} draws", score.ties,
                  arg<"score">(wins));
}

std::string player_name(const profiles::SavedGame& game, Seat seat) {
  const bool nameless = game.origin == profiles::Origin::played && seat != game.seat &&
                        game.opponent() == profiles::Occupant{} &&
                        !profiles::engine_of(game.lowest_level.id);
  return nameless ? seated_name(game, seat) : person_name(game.players[index(seat)]);
}

std::string seated_name(const profiles::SavedGame& game, Seat seat) {
  if (seat == game.seat || game.opponent() != profiles::Occupant{})
    return person_name(game.players[index(seat)]);
  return profiles::engine_of(game.level.id).value_or(opponent_name(game.mode));
}

bool against_own_computer(const profiles::SavedGame& game) {
  return game.mode == Mode::computer && !profiles::engine_of(game.level.id);
}

std::string opposition_words(const Info& info, const profiles::GameSummary& game,
                             const std::string& level) {
  if (game.particulars.alone()) return worded(info, info.summary);
  if (const auto engine = profiles::engine_of(level))
    return tr("Against {name}", arg<"name">(*engine));
  if (game.mode == Mode::computer) {
    return tr("Against the computer, {level}", arg<"level">(level_name(info, level)));
  }
  const std::size_t across = index(other(game.seat));
  if (game.particulars.occupants[across] == profiles::Occupant{}) return tr("Against a friend");
  return tr("Against {name}", arg<"name">(person_name(game.players[across])));
}

std::string time_left_words(std::chrono::milliseconds left) {
  const auto minutes = std::chrono::ceil<std::chrono::minutes>(left);
  return tr("{time} left", arg<"time">(profiles::duration_text(minutes)));
}

std::string opponent_name(Mode mode) {
  return mode == Mode::computer ? tr("Computer") : tr("Friend");
}

std::string mode_name(Mode mode) {
  return mode == Mode::computer ? tr("Computer") : tr("Two players");
}

std::string fortune_name(profiles::Fortune fortune) {
  if (fortune == profiles::Fortune::tie) return tr("Drawn");
  return fortune == profiles::Fortune::win ? tr("Won") : tr("Lost");
}

std::string fortunes_name(profiles::Fortune fortune) {
  if (fortune == profiles::Fortune::tie) return tr_in("many games", "Drawn");
  return fortune == profiles::Fortune::win ? tr_in("many games", "Won")
                                           : tr_in("many games", "Lost");
}

std::string date_text(profiles::Time time) {
  const std::array months = {tr("Jan"), tr("Feb"), tr("Mar"), tr("Apr"), tr_in("month", "May"),
                             tr("Jun"), tr("Jul"), tr("Aug"), tr("Sep"), tr("Oct"),
                             tr("Nov"), tr("Dec")};
  const std::chrono::year_month_day date(
      std::chrono::floor<std::chrono::days>(time + platform::now().zone));
  return tr("{day} {month} {year}", arg<"day">(unsigned{date.day()}),
            arg<"month">(months.at(unsigned{date.month()} - 1)), arg<"year">(int{date.year()}));
}

std::string whole_text(double number) { return fmt::format("{:.0f}", number); }

std::string level_name(const Info& info, const std::string& id) {
  const auto level = std::ranges::find(info.levels, id, &Level::id);
  if (level == info.levels.end()) return profiles::engine_of(id).value_or(id);
  const auto stars = arg<"stars">(level->name);
  if (level->name == "★") return tr("Easy {stars}", stars);
  if (level->name == "★★") return tr("Medium {stars}", stars);
  return level->name == "★★★" ? tr("Hard {stars}", stars) : worded(info, level->name);
}

std::string value_name(const Info& info, const Option& option, const std::string& value) {
  const auto choice = std::ranges::find(option.choices, value, &Choice::id);
  if (option.kind == Option::Kind::toggle)
    return value == "on" ? tr_in("switch", "on") : tr_in("switch", "off");
  return choice == option.choices.end() ? value : worded(info, choice->name);
}

std::string option_words(const Info& info, const Option& option, const std::string& value) {
  return tr("{option}: {value}", arg<"option">(worded(info, option.name)),
            arg<"value">(value_name(info, option, value)));
}

std::string network_game_name(const network::Docket& docket, const play::Games& games) {
  const std::string game = games.name_of(docket.terms.value().game);
  const std::string name = play::friends_name(docket);
  return name.empty() ? game : tr("{game} with {name}", arg<"game">(game), arg<"name">(name));
}

std::string outlook_words(const network::Docket& docket) {
  switch (docket.outlook) {
    case network::Outlook::inviting: return tr("Invitation {code}", arg<"code">(docket.code));
    case network::Outlook::own_move: return tr("Your move");
    case network::Outlook::friends_move: return tr("Waiting for your friend");
    case network::Outlook::asked: return tr("Your friend has a question");
    case network::Outlook::unseen: return tr("Over. Open it to tell your friend");
    case network::Outlook::done: break;
  }
  return tr("The game is over");
}

}  // namespace parlor::screens
