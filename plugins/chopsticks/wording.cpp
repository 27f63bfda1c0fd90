// Moves in words, for people who do not know the notation.
#include "chopsticks/wording.hpp"

namespace chopsticks {

std::string way_name(const Move& tap) { return tap.from == tap.to ? "across" : "forward"; }

std::string shown_text(const Game& game, const Move& move) {
  if (move.kind == Move::Kind::tap) return side_name(move.from) + ' ' + way_name(move);
  if (game.rules().splits == Splits::bump) return "bump";
  return "split " + std::to_string(move.shared.left) + " and " + std::to_string(move.shared.right);
}

std::string spoken_text(const Game& game, const Move& move) {
  if (move.kind == Move::Kind::share) {
    return (game.rules().splits == Splits::bump ? "bump, making " : "split, making ") +
           std::to_string(move.shared.left) + " on the left and " +
           std::to_string(move.shared.right) + " on the right";
  }
  const int result = parlor::after(game, move).hands(other(game.turn()))[move.to];
  return side_name(move.from) + " hand taps their " + side_name(move.to) + " hand, " +
         (result == 0 ? "putting it out" : "making " + std::to_string(result));
}

}  // namespace chopsticks
