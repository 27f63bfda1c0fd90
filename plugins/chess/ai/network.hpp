// The network that corrects the count of material.
//
//   768 inputs as the mover sees them    -->  64 sums --+
//                                                       +--> clipped to 0..1, squared --> output
//   768 inputs as the opponent sees them -->  64 sums --+
//
// An input is one kind of piece, own or opposing, on one square. Each side looks from its own home
// rank, in a mirror if that brings its king to the left half, and both use the same weights. The
// output is in log-odds of the mover's points, with a set of weights for each phase of the game.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>

#include "board/piece.hpp"

namespace chess {

constexpr std::size_t input_count = piece_count * square_count;
constexpr std::size_t hidden_count = 64;
constexpr std::size_t phase_count = 4;

/// The whole numbers that stand for 1 in the two layers. An output weight is at most
/// `largest_output_weight`, so that it times a clipped sum fits 16 bits and the total fits 32.
constexpr int hidden_unit = 255;
constexpr int output_unit = 64;
constexpr int largest_output_weight = 127;

struct alignas(32) Row : std::array<std::int16_t, hidden_count> {};

/// The file is these bytes, little-endian.
struct Network {
  struct Output {
    Row mover, opponent;
  };

  std::array<Row, input_count> inputs;
  Row biases;
  std::array<Output, phase_count> outputs;
  std::array<std::int64_t, phase_count> output_biases;  ///< In hundredths of a pawn.
};

/// Throws std::runtime_error when the size is not that of a network.
std::unique_ptr<const Network> read_network(std::span<const std::byte> bytes);

constexpr std::size_t phase_of(int pieces_on_board) { return (pieces_on_board - 1) / 8; }

/// How one side looks at the board.
struct Viewpoint {
  Seat side;
  bool in_mirror;

  static constexpr Viewpoint of(Seat side, Square king) { return {side, file_of(king) >= 4}; }

  constexpr std::size_t input(Piece piece, Square square) const {
    const Square seen = seen_by(side, square) ^ (in_mirror ? mirrored : 0);
    return (index(piece) ^ index(side)) * square_count + seen;
  }
};

}  // namespace chess
