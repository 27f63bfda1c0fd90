// The pieces as bitboards, and the moves that they can make.
//
// One unused bit follows every second row, so that a diagonal step is always a shift by 4 or 5
// and a step off the side lands on no square:
//
//        square numbers                bits
//     .  1  .  2  .  3  .  4      .  0  .  1  .  2  .  3       the first seat's home row
//     5  .  6  .  7  .  8  .      4  .  5  .  6  .  7  .  (8)
//     .  9  . 10  . 11  . 12      .  9  . 10  . 11  . 12
//    13  . 14  . 15  . 16  .     13  . 14  . 15  . 16  . (17)
//     . 17  . 18  . 19  . 20      . 18  . 19  . 20  . 21
//    21  . 22  . 23  . 24  .     22  . 23  . 24  . 25  . (26)
//     . 25  . 26  . 27  . 28      . 27  . 28  . 29  . 30
//    29  . 30  . 31  . 32  .     31  . 32  . 33  . 34  .       the second seat's home row
#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include <parlor/random.hpp>
#include <parlor/rules.hpp>

namespace checkers {

using parlor::Seat;
using Bits = std::uint64_t;

constexpr int square_count = 32;
constexpr int cell_count = 35;  ///< A cell is the place of a square's bit.
constexpr int army_size = 12;

constexpr Bits bit(int cell) { return Bits{1} << cell; }
constexpr int cell_of(int square) { return square - 1 + (square - 1) / 8; }
constexpr int square_of(int cell) { return cell + 1 - cell / 9; }
constexpr Bits square_bit(int square) { return bit(cell_of(square)); }
constexpr int first_cell(Bits bits) { return std::countr_zero(bits); }

/// The cell as `seat` would number it if its own home row came first.
constexpr int seen_by(Seat seat, int cell) {
  return seat == Seat::first ? cell : cell_count - 1 - cell;
}

constexpr Bits all_squares = (bit(cell_count) - 1) & ~(bit(8) | bit(17) | bit(26));
constexpr Bits home_row(Seat seat) { return seat == Seat::first ? Bits{0xF} : Bits{0xF} << 31; }

/// The four diagonal steps. The first seat's men use the first two, the second's the last two.
constexpr std::array<int, 4> diagonals{4, 5, -4, -5};

constexpr Bits shifted(Bits bits, int step) { return step > 0 ? bits << step : bits >> -step; }

enum class Variant : std::uint8_t { english, single_jump };

/// Whether a player who can start a capture must. One that has begun is always finished.
enum class Capture : std::uint8_t { forced, optional };

struct Move {
  std::uint32_t captured;  ///< Only inner squares can be jumped, and their bits fit in 32.
  std::uint32_t from : 6;
  std::uint32_t to : 6;
  std::uint32_t route : 20;  ///< Two bits a hop, the first hop lowest: an index into `diagonals`.

  bool operator==(const Move&) const = default;
};

constexpr std::size_t most_moves = 128;
using Moves = parlor::MoveList<Move, most_moves>;

struct Board {
  Bits own = 0xFF | Bits{0xF} << 9;  ///< The pieces of the seat to move.
  Bits opposing = Bits{0xF} << 22 | Bits{0xFF} << 27;
  Bits kings = 0;
  Seat turn = Seat::first;

  bool operator==(const Board&) const = default;

  Bits pieces(Seat seat) const { return seat == turn ? own : opposing; }
  Bits occupied() const { return own | opposing; }
  Bits vacant() const { return all_squares & ~occupied(); }

  std::uint64_t key() const {
    return parlor::mix(own * 0x9e3779b97f4a7c15 + opposing * 0xc2b2ae3d27d4eb4f +
                       kings * 0xd6e8feb86659fd93 + parlor::index(turn));
  }

  /// The same pieces with the other seat to move.
  Board passed() const { return {opposing, own, kings, other(turn)}; }

  /// The mover's pieces that may travel along that diagonal.
  Bits heading(int step) const { return (step > 0) == (turn == Seat::first) ? own : own & kings; }

  Bits steppers(int step) const { return heading(step) & shifted(vacant(), -step); }
  Bits jumpers(int step) const {
    return heading(step) & shifted(opposing & shifted(vacant(), -step), -step);
  }
  Bits steppers() const { return steppers(4) | steppers(5) | steppers(-4) | steppers(-5); }
  Bits jumpers() const { return jumpers(4) | jumpers(5) | jumpers(-4) | jumpers(-5); }

  /// Whether the position before the move could come again.
  bool reversible(Move move) const { return move.captured == 0 && (kings & bit(move.from)) != 0; }

  Board after(Move move) const {
    const Bits from = bit(move.from);
    const Bits to = bit(move.to);
    const Bits crown = (kings & from) != 0 ? to : to & home_row(other(turn));
    return {opposing ^ move.captured, own ^ from ^ to, (kings & ~(from | move.captured)) | crown,
            other(turn)};
  }
};

/// Adds every route of every capture.
void add_captures(const Board& board, Variant variant, Moves& moves);

/// Adds the moves that capture nothing, whether or not a capture is due.
void add_steps(const Board& board, Moves& moves);

/// Any captures come first.
inline Moves legal_moves(const Board& board, Variant variant, Capture capture = Capture::forced) {
  Moves moves;
  const bool can_capture = board.jumpers() != 0;
  if (can_capture) add_captures(board, variant, moves);
  if (!can_capture || capture == Capture::optional) add_steps(board, moves);
  return moves;
}

/// Whether a list from `legal_moves`, which must not be empty, has a move that captures nothing.
inline bool has_step(const Moves& moves) { return moves[moves.size() - 1].captured == 0; }

/// Under the single-jump rules, one piece each is a draw unless the mover can capture.
inline bool lone_pieces_draw(const Board& board, Variant variant) {
  return variant == Variant::single_jump && std::has_single_bit(board.own) &&
         std::has_single_bit(board.opposing) && board.jumpers() == 0;
}

}  // namespace checkers
