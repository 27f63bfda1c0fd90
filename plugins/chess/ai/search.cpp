#include "ai/search.hpp"

#include <algorithm>
#include <utility>

#include <parlor/random.hpp>

namespace chess {
namespace {

bool takes_centre(const Position& position, Move move) {
  constexpr Bits centre = (file_bits(3) | file_bits(4)) & (rank_bits(3) | rank_bits(4));
  return position.pieces().kind_at(move.from()) == Kind::pawn && holds(centre, move.to()) &&
         !position.noisy(move);
}

}  // namespace

void Search::begin(const Task& task, StopTest must_stop) {
  tree_.begin(task.position, task.earlier, {task.lapses, task.seed}, std::move(must_stop));
  parlor::Random random(parlor::mix(task.seed) ^ task.position.key());
  lines_.clear();
  for (const Move move : task.moves) {
    const int bonus = static_cast<int>(random.below(task.leeway + 1)) +
                      (takes_centre(task.position, move) ? task.centre_bonus : 0);
    lines_.push_back({.moves = {move}, .bonus = bonus});
  }
  random.shuffle(lines_);
  wanted_ = std::clamp<std::size_t>(task.lines, 1, lines_.size());
  depth_ = 0;
}

bool Search::deepen() {
  constexpr int deepest = deepest_ply - 20;
  if (depth_ == deepest) return false;
  const int earlier_score = best().score;
  for (std::size_t place = 0; place < wanted_ && !tree_.stopped(); ++place) settle(place);
  // The first depth scores nearly every move well enough to order the next.
  const std::size_t sorted = depth_ == 0 && !tree_.stopped() ? lines_.size() : wanted_;
  std::ranges::stable_sort(std::span(lines_).first(sorted), std::greater{}, &Line::appeal);
  if (tree_.stopped()) {
    if (losing(best().score)) shun_mate(earlier_score);
    return false;
  }
  ++depth_;
  return true;
}

/// A stop may come after the favourite was found to be mated, and before the others were tried. The
/// position is not lost while one of them stands, but is no better than it seemed before.
void Search::shun_mate(int earlier_score) {
  const auto stoutest = std::ranges::max_element(lines_, {}, &Line::appeal);
  std::rotate(lines_.begin(), stoutest, stoutest + 1);
  Line& chosen = lines_.front();
  if (!losing(earlier_score)) chosen.score = std::min(chosen.score, earlier_score);
}

/// Brings the best of the remaining moves to `place`. The window starts narrow, around the last
/// score, and widens on the side where the score falls outside it.
void Search::settle(std::size_t place) {
  constexpr int widest = 600;
  const int expected = lines_[place].appeal();
  int margin = 14;
  Window window;
  if (depth_ >= 4 && !decisive(expected)) window = {expected - margin, expected + margin};
  for (int depth = depth_ + 1; !tree_.stopped(); margin += margin / 2) {
    const int score = search_from(place, depth, window);
    const bool open = margin > widest || decisive(score);
    if (score <= window.alpha) {
      window.alpha = open ? -beyond_scores : shifted(score, -margin);
      depth = depth_ + 1;
    } else if (score >= window.beta) {
      window.beta = open ? beyond_scores : score + margin;
      // A move that is better than hoped seldom needs the full depth to stay the best.
      if (!open) depth = std::max(depth - 1, depth_ - 1);
    } else {
      return;
    }
  }
}

int Search::search_from(std::size_t place, int depth, Window window) {
  int best = -beyond_scores;
  for (std::size_t at = place; at < lines_.size() && best < window.beta; ++at) {
    Line& line = lines_[at];
    const Window own = {shifted(window.alpha, -line.bonus), shifted(window.beta, -line.bonus)};
    const int score =
        tree_.search_root_move(line.moves[0], static_cast<int>(at - place) + 1, depth, own);
    if (tree_.stopped()) break;
    best = std::max(best, shifted(score, line.bonus));
    if (at == place || score > own.alpha || depth_ == 0 || losing(score)) line.score = score;
    if (score <= own.alpha) continue;
    line.depth = depth_ + 1;
    line.moves.resize(1);
    line.moves.insert(line.moves.end(), tree_.continuation().begin(), tree_.continuation().end());
    window.alpha = line.appeal();
    std::rotate(&lines_[place], &line, &line + 1);
  }
  return best;
}

}  // namespace chess
