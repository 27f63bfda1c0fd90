// The index of the endgame tables.
#include "ai/endgames.hpp"

#include <stdexcept>

#include "ai/slots.hpp"

namespace checkers {
namespace {

/// The binomial coefficient, for `chosen` from 1 to 3.
constexpr std::size_t choose(std::size_t from, std::size_t chosen) {
  if (chosen == 1) return from;
  return chosen == 2 ? from * (from - 1) / 2 : from * (from - 1) * (from - 2) / 6;
}

/// One table for each pair of army sizes.
struct TableLayout {
  std::array<std::array<std::size_t, Endgames::most_pieces>, Endgames::most_pieces> start{};
  std::size_t size = 0;

  constexpr TableLayout() {
    for (std::size_t own = 1; own < Endgames::most_pieces; ++own) {
      for (std::size_t opposing = 1; own + opposing <= Endgames::most_pieces; ++opposing) {
        start[own][opposing] = size;
        size += choose(slot_count, own) * choose(slot_count, opposing);
      }
    }
  }
};
constexpr TableLayout table_layout;

/// An army is a set of slots, ranked among sets of its size by the combinatorial number system.
struct RankedArmy {
  std::size_t pieces = 0;
  std::size_t rank = 0;

  RankedArmy(const Board& board, Seat seat) {
    Bits slots = 0;
    for (Bits rest = board.pieces(seat); rest != 0; rest &= rest - 1) {
      slots |= bit(slot_of(board, seat, first_cell(rest)));
    }
    for (; slots != 0; slots &= slots - 1) rank += choose(std::countr_zero(slots), ++pieces);
  }
};

}  // namespace

Endgames::Endgames(std::span<const std::byte> bytes) : bytes_(bytes) {
  if (bytes.size() != size()) throw std::invalid_argument("the endgame tables have the wrong size");
}

std::size_t Endgames::size() { return table_layout.size; }

std::size_t Endgames::index(const Board& board) {
  const RankedArmy own(board, board.turn);
  const RankedArmy opposing(board, other(board.turn));
  return table_layout.start[own.pieces][opposing.pieces] +
         own.rank * choose(slot_count, opposing.pieces) + opposing.rank;
}

}  // namespace checkers
