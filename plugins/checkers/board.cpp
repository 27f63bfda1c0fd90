// Move generation.
#include "board.hpp"

namespace checkers {
namespace {

/// Follows the jumps of one piece. A man keeps its two directions to the end of the move, so the
/// far row stops it.
struct Jumper {
  Bits prey;
  Bits landings;
  unsigned first_direction;
  unsigned last_direction;
  int most_hops;

  void follow(Move move, int hops, Moves& moves) const {
    bool finished = true;
    for (unsigned way = first_direction; way <= last_direction && hops < most_hops; ++way) {
      // Rotating serves both signs; a bit that leaves the board reaches no square.
      const Bits jumped = std::rotl(bit(move.to), diagonals[way]) & prey & ~Bits{move.captured};
      const Bits landing = std::rotl(jumped, diagonals[way]) & landings;
      if (landing == 0) continue;
      finished = false;
      Move longer = move;
      longer.captured |= static_cast<std::uint32_t>(jumped);
      longer.to = first_cell(landing);
      longer.route |= way << (2 * hops);
      follow(longer, hops + 1, moves);
    }
    if (finished) moves.add(move);
  }
};

template <int Step>
void add_steps_along(const Board& board, Moves& moves) {
  for (Bits rest = board.steppers(Step); rest != 0; rest &= rest - 1) {
    const auto from = static_cast<std::uint32_t>(first_cell(rest));
    moves.add({.captured = 0, .from = from, .to = from + Step, .route = 0});
  }
}

}  // namespace

void add_captures(const Board& board, Variant variant, Moves& moves) {
  const unsigned forward = board.turn == Seat::first ? 0 : 2;
  for (Bits rest = board.jumpers(); rest != 0; rest &= rest - 1) {
    const auto from = static_cast<std::uint32_t>(first_cell(rest));
    const bool king = (board.kings >> from & 1) != 0;
    const Jumper jumper{.prey = board.opposing,
                        .landings = board.vacant() | Bits{1} << from,
                        .first_direction = king ? 0 : forward,
                        .last_direction = king ? 3 : forward + 1,
                        .most_hops = variant == Variant::single_jump ? 1 : army_size};
    jumper.follow({.captured = 0, .from = from, .to = from, .route = 0}, 0, moves);
  }
}

void add_steps(const Board& board, Moves& moves) {
  add_steps_along<4>(board, moves);
  add_steps_along<5>(board, moves);
  add_steps_along<-4>(board, moves);
  add_steps_along<-5>(board, moves);
}

}  // namespace checkers
