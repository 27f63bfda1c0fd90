// The exact solver for the last dozen squares, where an evaluation costs more than it saves.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "othello/ai/ordering.hpp"
#include "othello/ai/stability.hpp"
#include "othello/ai/table.hpp"

namespace othello {

inline constexpr std::array<Bits, 4> quadrants{0x000000000f0f0f0f, 0x00000000f0f0f0f0,
                                               0x0f0f0f0f00000000, 0xf0f0f0f000000000};

/// The quadrants with an odd number of empty squares. Who moves first there tends to move last.
constexpr Bits odd_quadrants(Bits empty) {
  Bits odd = 0;
  for (const Bits quadrant : quadrants) odd |= quadrant * (count(empty & quadrant) % 2);
  return odd;
}

inline constexpr auto quadrant_of = [] {
  std::array<Bits, square_count> all{};
  for (int square = 0; square < square_count; ++square) all[square] = odd_quadrants(bit(square));
  return all;
}();

/// Every search here has a null window and counts whole discs: a result above `alpha` is a lower
/// bound on the mover's final lead, and any other is an upper bound.
template <class Cpu>
class Endgame {
 public:
  explicit Endgame(Table& table) : table_(table) {}

  std::uint64_t nodes() const { return nodes_; }

  int solve(Board board, int alpha, int empties) {
    if (empties > unsorted_empties) {
      return Cpu::template call<&Endgame::sorted>(this, board, alpha, empties);
    }
    return Cpu::template call<&Endgame::few<unsorted_empties>>(this, board, alpha, empties);
  }

 private:
  static constexpr int unsorted_empties = 6;
  static constexpr int none = -square_count - 1;

  /// Finds the search that was compiled for that number of empty squares.
  template <int most>
  int few(Board board, int alpha, int empties) {
    if constexpr (most == 0) {
      return board.final_score();
    } else {
      if (empties < most) return few<most - 1>(board, alpha, empties);
      return descend<most>(board, alpha, odd_quadrants(board.empty()));
    }
  }

  template <int empties>
  int descend(Board board, int alpha, Bits odd) {
    if constexpr (empties == 1) {
      return last_square(board, alpha, *Squares{board.empty()});
    } else if constexpr (empties == 2) {
      return last_two(board, alpha);
    } else {
      return Cpu::template call<&Endgame::by_parity<empties>>(this, board, alpha, odd);
    }
  }

  int last_square(Board board, int alpha, int square) {
    ++nodes_;
    const int lead = 2 * count(board.own) - (square_count - 1);
    if (const int gained = count(Cpu::flips(board, square))) return lead + 1 + 2 * gained;
    const int unplayed = lead > 0 ? lead + 1 : lead - 1;
    if (unplayed <= alpha) return unplayed;
    const int lost = count(Cpu::flips(board.passed(), square));
    return lost != 0 ? lead - 1 - 2 * lost : unplayed;
  }

  int last_two(Board board, int alpha) {
    if (const int best = either_square(board, alpha); best != none) return best;
    const int reply = either_square(board.passed(), -alpha - 1);
    return reply != none ? -reply : board.final_score();
  }

  int either_square(Board board, int alpha) {
    ++nodes_;
    const Bits empty = board.empty();
    const int first = *Squares{empty};
    const int second = *Squares{empty & (empty - 1)};
    int best = none;
    if (const Bits flipped = Cpu::flips(board, first)) {
      best = -last_square(board.played(first, flipped), -alpha - 1, second);
      if (best > alpha) return best;
    }
    if (const Bits flipped = Cpu::flips(board, second)) {
      best = std::max(best, -last_square(board.played(second, flipped), -alpha - 1, first));
    }
    return best;
  }

  /// Tries the moves in odd quadrants first.
  template <int empties>
  int by_parity(Board board, int alpha, Bits odd) {
    ++nodes_;
    if constexpr (empties >= 4) {
      if (const int ceiling = score_ceiling(board, alpha, empties); ceiling <= alpha)
        return ceiling;
    }
    const Bits moves = Cpu::moves(board);
    if (moves == 0) {
      if (Cpu::moves(board.passed()) == 0) return board.final_score();
      return -descend<empties>(board.passed(), -alpha - 1, odd);
    }
    int best = none;
    for (Bits left = moves; left != 0;) {
      const int square = *Squares{(left & odd) != 0 ? left & odd : left};
      left ^= bit(square);
      const Board next = board.played(square, Cpu::flips(board, square));
      const int score = -descend<empties - 1>(next, -alpha - 1, odd ^ quadrant_of[square]);
      if (score > alpha) return score;
      best = std::max(best, score);
    }
    return best;
  }

  /// Tries first the moves that leave the fewest replies, since those are the quickest to refute.
  int sorted(Board board, int alpha, int empties) {
    ++nodes_;
    const std::uint64_t hash = board.hash();
    table_.prefetch(hash);
    if (const int ceiling = score_ceiling(board, alpha, empties); ceiling <= alpha) return ceiling;
    const Bits moves = Cpu::moves(board);
    if (moves == 0) {
      if (Cpu::moves(board.passed()) == 0) return board.final_score();
      return -solve(board.passed(), -alpha - 1, empties);
    }
    Candidates candidates;
    list(candidates, board, moves);

    const Entry known = table_.find(hash);
    if (known.lower > alpha * disc_value) return known.lower / disc_value;
    if (known.upper <= alpha * disc_value) return known.upper / disc_value;

    int best = none;
    int best_move = pass;
    while (!candidates.empty() && best <= alpha) {
      const Candidate move = candidates.take();
      const int score = -solve(board.played(move.square, move.flipped), -alpha - 1, empties - 1);
      best_move = score > best ? move.square : best_move;
      best = std::max(best, score);
    }
    table_.store(hash, Entry::of(best * disc_value, alpha * disc_value, (alpha + 1) * disc_value,
                                 empties, Caution::exact, best_move));
    return best;
  }

  static void list(Candidates& candidates, Board board, Bits moves) {
    const Bits odd = odd_quadrants(board.empty());
    for (const int square : Squares{moves}) {
      const Bits flipped = Cpu::flips(board, square);
      const Board next = board.played(square, flipped);
      const auto among = [square](Bits squares) { return static_cast<int>(squares >> square & 1); };
      const int cost = 8 * freedom(Cpu::moves(next)) +
                       2 * count(neighbours(next.other) & next.empty()) - 4 * among(odd) -
                       6 * among(corners) + 3 * among(inside_corners);
      candidates.add({flipped, square, cost});
    }
  }

  Table& table_;
  std::uint64_t nodes_ = 0;
};

}  // namespace othello
