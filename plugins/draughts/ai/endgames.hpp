// The endgame tables of one variant: who wins each position of a few pieces.
//
// A file is a series of runs of equal results, in the order of `Numbering`:
//
//     pieces     4 bytes
//     offsets    4 bytes for each block of positions: where its first run is among the runs
//     hunts      1 byte for each of `Numbering::hunts`: the plies until the lone king has lost
//     runs       1 byte each: 3 × (the place of its length in `run_lengths`) + its result
//
// A number that stands for no position, or for one with a capture due, lengthens any run.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>

#include "ai/numbering.hpp"

namespace draughts {

/// For the mover, with best play, when any count towards a draw has only just begun.
enum class Value : std::uint8_t { draw, win, loss };

constexpr std::size_t block_length = 2048;

/// Every length up to 64, then ever larger strides up to a whole block.
inline constexpr auto run_lengths = [] {
  std::array<std::uint16_t, 85> lengths{};
  for (int at = 0; at < 85; ++at) lengths[at] = at < 64 ? at + 1 : 64 + 4 * (at - 63) * (at - 62);
  lengths.back() = block_length;
  return lengths;
}();

class Endgames {
 public:
  /// The file is used in place, and must outlive the tables. An empty one holds no positions.
  /// Throws std::runtime_error when it is cut short.
  Endgames(Variant variant, std::span<const std::byte> file);

  bool covers(const Board& board) const { return count(board.occupied()) <= numbering_.pieces(); }

  /// The tables must cover the position. Captures that are due are played out.
  Value probe(const Board& board) const;

  /// The plies that three kings need to beat one, with either side to move, if they are stored.
  /// The position must not be a draw.
  std::optional<int> hunt_plies(const Board& board) const;

 private:
  Value stored(std::size_t number) const;

  Numbering numbering_;
  std::span<const std::byte> offsets_;
  std::span<const std::byte> hunts_;
  std::span<const std::byte> runs_;
};

}  // namespace draughts
