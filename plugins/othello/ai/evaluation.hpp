// The learned evaluation: a sum of weights that predicts the mover's final disc lead.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <span>
#include <stdexcept>

#include "othello/ai/patterns.hpp"

namespace othello {

/// Scores are in eighths of a disc.
inline constexpr int disc_value = 8;
inline constexpr int highest_score = square_count * disc_value;

/// Final scores are even numbers of discs. This is the highest one that does not exceed `score`.
constexpr int round_down_to_final(int score) { return score & -(2 * disc_value); }

/// A board with what the evaluation needs to know about it.
struct Position {
  PatternCodes codes;
  Board board;
  int empties;

  static Position of(Board board) { return {PatternCodes(board), board, board.empties()}; }

  Position passed() const { return {codes.passed(), board.passed(), empties}; }
  Position played(int square, Bits flipped) const {
    return {codes.played(square, flipped), board.played(square, flipped), empties - 1};
  }
};

/// Each four plies of the game have their own weights.
inline constexpr int stage_count = 14;
inline constexpr int stage_length = 4;
constexpr int stage_of(int empties) {
  return std::clamp((empties - 1) / stage_length, 0, stage_count - 1);
}

/// After the patterns' tables come those of four tallies, with a row for each ply of the stage.
inline constexpr int tally_count = 4;
inline constexpr int tally_range = 64;
inline constexpr int stage_size = pattern_weight_count + tally_count * stage_length * tally_range;
inline constexpr int term_count = pattern_count + tally_count;

/// Calls `visit` with the place, within its stage, of each weight that applies to the position.
template <class Visit>
[[gnu::always_inline]] inline void for_each_term(const Position& position, Bits own_moves,
                                                 Bits other_moves, Visit visit) {
#pragma GCC unroll pattern_count
  for (int at = 0; at < pattern_count; ++at) visit(patterns[at].table + position.codes[at]);

  const Board board = position.board;
  const std::array<Bits, tally_count> tallies{own_moves, other_moves,
                                              neighbours(board.other) & board.empty(),
                                              neighbours(board.own) & board.empty()};
  int row = pattern_weight_count + position.empties % stage_length * tally_count * tally_range;
  for (const Bits squares : tallies) {
    visit(row + count(squares));
    row += tally_range;
  }
}

/// A view of the weights: `stage_count` runs of `stage_size` signed bytes, used where they lie.
class Evaluation {
 public:
  static constexpr std::size_t size = std::size_t{stage_count} * stage_size;

  /// Throws std::invalid_argument for the wrong number of bytes.
  explicit Evaluation(std::span<const std::byte> weights) : weights_(weights.data()) {
    if (weights.size() != size) throw std::invalid_argument("the weights have the wrong size");
  }

  /// Exact once the game is over. A guess always stays short of a wipe-out.
  template <class Cpu>
  int score(const Position& position) const {
    const Bits own_moves = Cpu::moves(position.board);
    const Bits other_moves = Cpu::moves(position.board.passed());
    if (own_moves != 0) return sum(position, own_moves, other_moves);
    if (other_moves != 0) return -sum(position.passed(), other_moves, 0);
    return position.board.final_score() * disc_value;
  }

 private:
  int sum(const Position& position, Bits own_moves, Bits other_moves) const {
    const std::byte* stage = weights_ + std::ptrdiff_t{stage_of(position.empties)} * stage_size;
    int total = 0;
    for_each_term(position, own_moves, other_moves,
                  [&](std::size_t term) { total += std::to_integer<std::int8_t>(stage[term]); });
    return std::clamp(total, disc_value - highest_score, highest_score - disc_value);
  }

  const std::byte* weights_;
};

}  // namespace othello
