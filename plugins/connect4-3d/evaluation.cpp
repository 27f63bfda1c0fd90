// How well the mover stands, for the SDK's search.
#include "evaluation.hpp"

namespace connect4_3d {
namespace {

constexpr int decided = 5000;
constexpr int begun_line = 6;
constexpr int half_made_line = 10;  ///< On top of `begun_line`.
constexpr int tempo = 15;

/// By seat and level. Nobody wants to play under a threat, so the other pegs fill up first, and the
/// count of their places then decides who must: the third level suits the first seat best.
constexpr std::array<std::array<int, side>, 2> threat_worth = {{{0, 10, 110, 10}, {0, 30, 50, 30}}};

/// What the lines that are still open to `seat` are worth.
int prospects(const Game& game, parlor::Seat seat) {
  const Beads& own = game.beads(seat);
  const LineSet open = ~game.beads(other(seat)).begun;
  int worth =
      begun_line * size_of(own.begun & open) + half_made_line * size_of(own.half_made & open);
  // A playable threat is about to be blocked, and one just over the opponent's comes too late.
  const Places lasting = game.threats(seat) & ~game.playable() & ~above(game.threats(other(seat)));
  for (Places rest = lasting; rest != 0; rest &= rest - 1) {
    worth += threat_worth[index(seat)][level_of(first_of(rest))];
  }
  return worth;
}

}  // namespace

int evaluation_of(const Game& game) {
  const parlor::Seat mover = game.turn();
  if ((game.threats(mover) & game.playable()) != 0) return decided;
  const Places against = game.threats(other(mover));
  const Places to_block = against & game.playable();
  // One bead cannot block two places, nor one whose blocking opens another.
  if ((to_block & (to_block - 1)) != 0 || (above(to_block) & against) != 0) return -decided;
  return tempo + prospects(game, mover) - prospects(game, other(mover));
}

bool is_quiet(const Game& game) {
  const parlor::Seat mover = game.turn();
  return (game.threats(other(mover)) & game.playable()) == 0 ||
         (game.threats(mover) & game.playable()) != 0;
}

}  // namespace connect4_3d
