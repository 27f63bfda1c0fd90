// Moves and hands in words, for people who do not know the notation.
#include "chopsticks/wording.hpp"

#include "chopsticks/table.hpp"

namespace chopsticks {
namespace {

using parlor::arg;
using parlor::phrase;
using parlor::phrase_count;

/// A tap of the hand straight ahead is of the opponent's other side.
std::string shown_tap(const Move& tap) {
  const bool across = tap.from == tap.to;
  // TRANSLATORS: Short, for the list of moves: the left hand taps diagonally, or straight ahead.
  if (tap.from == Side::left) return across ? phrase("left across") : phrase("left forward");
  return across ? phrase("right across") : phrase("right forward");
}

std::string spoken_tap(const Move& tap) {
  if (tap.from == Side::left) {
    // TRANSLATORS: A move, as it is spoken. "Their" is the opponent's.
    return tap.to == Side::left ? phrase("left hand taps their left hand")
                                : phrase("left hand taps their right hand");
  }
  return tap.to == Side::left ? phrase("right hand taps their left hand")
                              : phrase("right hand taps their right hand");
}

}  // namespace

std::string hand_name(Seat seat, Side side) {
  const auto owner = arg<"side">(colour_name(seat));
  return side == Side::left ? phrase("{side}'s left hand", owner)
                            : phrase("{side}'s right hand", owner);
}

std::string own_hand_name(Side side) {
  return side == Side::left ? phrase("Your left hand") : phrase("Your right hand");
}

std::string their_hand_name(Side side) {
  return side == Side::left ? phrase("Their left hand") : phrase("Their right hand");
}

std::string hand_label(std::string_view name, int fingers) {
  const auto hand = arg<"hand">(name);
  // TRANSLATORS: Spoken. {hand} is such as "Your left hand", which is out of the game.
  if (fingers == 0) return phrase("{hand}, out", hand);
  return phrase_count("{hand}, {count} finger", "{hand}, {count} fingers", fingers, hand);
}

std::string with_result(std::string_view tap, int fingers) {
  // TRANSLATORS: {tap} is such as "left hand taps their right hand". "It" is the tapped hand.
  if (fingers == 0) return phrase("{tap}, putting it out", arg<"tap">(tap));
  return phrase("{tap}, making {fingers}", arg<"tap">(tap), arg<"fingers">(fingers));
}

std::string shown_text(const Game& game, const Move& move) {
  if (move.kind == Move::Kind::tap) return shown_tap(move);
  if (game.rules().splits == Splits::bump) return phrase("bump");
  // TRANSLATORS: Short, for the list of moves: the fingers on each hand after sharing them.
  return phrase("split {left} and {right}", arg<"left">(move.shared.left),
                arg<"right">(move.shared.right));
}

std::string spoken_text(const Game& game, const Move& move) {
  if (move.kind == Move::Kind::tap) {
    return with_result(spoken_tap(move),
                       parlor::after(game, move).hands(other(game.turn()))[move.to]);
  }
  const auto left = arg<"left">(move.shared.left);
  const auto right = arg<"right">(move.shared.right);
  return game.rules().splits == Splits::bump
             ? phrase("bump, making {left} on the left and {right} on the right", left, right)
             : phrase("split, making {left} on the left and {right} on the right", left, right);
}

}  // namespace chopsticks
