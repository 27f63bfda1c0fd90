// Searches the root again and again, deeper and then with more caution, until told to stop.
#pragma once

#include <algorithm>
#include <vector>

#include "othello/ai/search.hpp"

namespace othello {

/// One search of the root.
struct Round {
  int depth = 1;
  Caution caution = Caution::bold;
};

/// The rounds that end in a proof. Some plies short of the end, an evaluation costs as much as
/// playing the game out.
inline std::vector<Round> rounds_for(int empties) {
  std::vector<Round> rounds;
  for (int depth = 2; depth <= empties - 11; ++depth) rounds.push_back({depth});
  if (empties >= 16) rounds.push_back({empties, Caution::bold});
  if (empties >= 22) rounds.push_back({empties, Caution::steady});
  if (empties >= 27) rounds.push_back({empties, Caution::careful});
  rounds.push_back({empties, Caution::exact});
  return rounds;
}

struct RootMove {
  Move move;
  Position next;
  /// Less than half a disc, added to the move's score so that the seed decides between equals.
  int favour = 0;
};

/// Where the search has got to. It is sound even when a round was cut short.
struct Standing {
  Move move = pass;
  int score = 0;
  int depth = 1;
  int at_least = -highest_score;  ///< Proven bounds on the final score.
  int at_most = highest_score;
};

template <class Cpu>
class Deepening {
 public:
  /// Ranks the moves by their evaluation, so there is an answer from the start.
  Deepening(Search<Cpu>& search, std::vector<RootMove> moves, int empties)
      : search_(search), moves_(std::move(moves)), empties_(empties) {
    const auto worth = [&](const RootMove& move) {
      return move.favour - search_.score(move.next, 0, -infinite_score, infinite_score);
    };
    std::ranges::stable_sort(moves_, std::greater{}, worth);
    best_ = worth(moves_.front());
  }

  void run(Round round) {
    search_.set_caution(round.caution);
    if (round.depth == empties_) {
      close_in(round);
    } else {
      aspire(round);
    }
    if (!search_.interrupted()) depth_ = round.depth;
  }

  Standing standing() const {
    return {moves_.front().move, best_ - moves_.front().favour, depth_, proven_.lower,
            proven_.upper};
  }

 private:
  struct Bounds {
    int lower = -highest_score;
    int upper = highest_score;
  };

  /// Tries a narrow window about the last score, and widens it on the side where it fails.
  void aspire(Round round) {
    int alpha = best_ - disc_value;
    int beta = best_ + disc_value;
    for (int width = 2 * disc_value; !search_.interrupted(); width *= 2) {
      const int found = try_moves(round, alpha, beta);
      if (found > alpha && found < beta) return;
      if (found <= alpha) alpha = std::max(found - width, -infinite_score);
      if (found >= beta) beta = std::min(found + width, infinite_score);
    }
  }

  /// Final scores are few, so null windows find one fastest (Plaat's MTD(f)).
  void close_in(Round round) {
    Bounds known{-infinite_score, infinite_score};
    int guess = round_down_to_final(best_ + disc_value);
    while (known.lower < known.upper) {
      const int alpha = guess == known.lower ? guess : guess - 1;
      guess = try_moves(round, alpha, alpha + 1);
      if (search_.interrupted()) return;
      (guess > alpha ? known.lower : known.upper) = guess;
      if (round.caution == Caution::exact) {
        proven_ = {round_down_to_final(known.lower), round_down_to_final(known.upper)};
      }
    }
  }

  /// Brings each move that beats `alpha` to the front as soon as it does.
  int try_moves(Round round, int alpha, int beta) {
    const int depth = round.depth == empties_ ? empties_ : round.depth - 1;
    int best = -infinite_score;
    for (auto move = moves_.begin(); move != moves_.end() && best < beta; ++move) {
      const int low = std::max(alpha, best) - move->favour;
      const int high = beta - move->favour;
      const int found =
          move->favour + (move == moves_.begin() ? -search_.score(move->next, depth, -high, -low)
                                                 : search_.challenge(move->next, depth, low, high));
      if (search_.interrupted()) break;
      if (found > std::max(alpha, best)) {
        best_ = found;
        std::rotate(moves_.begin(), move, move + 1);
      }
      best = std::max(best, found);
    }
    return best;
  }

  Search<Cpu>& search_;
  std::vector<RootMove> moves_;
  int empties_;
  int best_ = 0;
  int depth_ = 1;
  Bounds proven_;
};

}  // namespace othello
