// Iterative deepening with aspiration windows.
#include "ai/deepening.hpp"

#include <algorithm>
#include <functional>
#include <utility>

namespace draughts {
namespace {

constexpr int deepest = 100;
constexpr int first_aspiring_depth = 4;
constexpr int aspiration_margin = 16;

int favoured(int score, int favour) {
  return estimated(score) ? std::clamp(score + favour, -most_evaluation, most_evaluation) : score;
}

}  // namespace

std::vector<Candidate> shuffled_candidates(const Moves& moves, std::uint64_t seed, int leeway) {
  parlor::Random random(seed);
  std::vector<Candidate> candidates;
  candidates.reserve(moves.size());
  for (const Move move : moves) {
    candidates.push_back({move, static_cast<int>(random.below(leeway + 1))});
  }
  random.shuffle(candidates);
  return candidates;
}

Deepening::Deepening(Search& search, std::vector<Candidate> candidates, std::size_t lines)
    : search_(search),
      candidates_(std::move(candidates)),
      lines_(std::clamp<std::size_t>(lines, 1, candidates_.size())) {}

bool Deepening::deepen() {
  if (depth_ == deepest) return false;
  for (std::size_t rank = 0; rank < lines_ && !search_.stopped(); ++rank) fill_rank(rank);
  std::ranges::stable_sort(std::span(candidates_).first(lines_), std::greater{},
                           [](const Candidate& it) { return favoured(it.score, it.favour); });
  if (search_.stopped()) return false;
  ++depth_;
  return true;
}

/// Expects the score of the depth before, and widens the window on the side on which it fails.
void Deepening::fill_rank(std::size_t rank) {
  const int expected = favoured(candidates_[rank].score, candidates_[rank].favour);
  Window window;
  if (depth_ + 1 >= first_aspiring_depth && estimated(expected)) {
    window = {expected - aspiration_margin, expected + aspiration_margin};
  }
  for (int margin = 2 * aspiration_margin;; margin *= 2) {
    const int score = choose(rank, window);
    if (search_.stopped() || (window.alpha < score && score < window.beta)) return;
    if (score <= window.alpha) {
      window.alpha = estimated(score - margin) ? score - margin : -win_score;
    } else {
      window.beta = estimated(score + margin) ? score + margin : win_score;
    }
  }
}

/// Brings the best of the candidates from `rank` on to that place, and gives its favoured score.
int Deepening::choose(std::size_t rank, Window window) {
  int best = -win_score;
  const auto first = candidates_.begin() + static_cast<std::ptrdiff_t>(rank);
  for (auto candidate = first; candidate != candidates_.end() && best < window.beta; ++candidate) {
    const auto plain = [&](int bound) {
      return estimated(bound) ? bound - candidate->favour : bound;
    };
    const int score = search_.score_of(
        candidate->move, depth_ + 1, {plain(window.alpha), plain(window.beta)}, candidate - first);
    if (search_.stopped()) break;
    const int standing = favoured(score, candidate->favour);
    best = std::max(best, standing);
    if (standing <= window.alpha) continue;
    window.alpha = standing;
    candidate->score = score;
    std::rotate(first, candidate, candidate + 1);
  }
  return best;
}

}  // namespace draughts
