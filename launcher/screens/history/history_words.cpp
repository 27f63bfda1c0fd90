// How the games of a history are put into words.
#include "screens/history/history_words.hpp"

#include <algorithm>

#include <fmt/core.h>
#include <parlor/text.hpp>

#include "base/text.hpp"
#include "screens/shell/wording.hpp"

namespace parlor::screens {

std::string counted(std::size_t count, const std::string& noun) {
  std::string digits = std::to_string(count);
  for (std::size_t at = digits.size(); at > 3; at -= 3) digits.insert(at - 3, ",");
  return fmt::format("{} {}{}", digits, noun, count == 1 ? "" : "s");
}

const Info& info_or_blank(const App& app, const std::string& id) {
  static const Info blank;
  const plugin::Entry* game = app.find_game(id);
  return game != nullptr ? game->info : blank;
}

std::string player_name(const Info& info, const profiles::GameSummary& game, Seat seat) {
  const std::string& name = game.players[index(seat)];
  if (trim(name, "? ").empty()) return info.seat_names[index(seat)];
  return base::printable(base::repaired(name, 200));
}

std::string pairing(const Info& info, const profiles::GameSummary& game) {
  if (game.origin == profiles::Origin::imported) {
    return player_name(info, game, Seat::first) + " – " + player_name(info, game, Seat::second);
  }
  if (game.mode == profiles::Mode::two_players) return "Two players";
  return "Computer · " + level_name(info, game.level.id);
}

std::string outcome_label(const Info& info, const profiles::GameSummary& game) {
  if (const auto fortune = game.fortune()) {
    return std::ranges::find(result_filters, fortune, &ResultFilter::fortune)->label;
  }
  if (game.verdict == Verdict::ongoing) return game.plies == 0 ? "Position" : "Unfinished";
  if (game.verdict == Verdict::draw) return "Draw";
  return info.seat_names[game.verdict == Verdict::first ? 0 : 1] + " won";
}

}  // namespace parlor::screens
