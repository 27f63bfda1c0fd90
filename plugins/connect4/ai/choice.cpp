// Narrows each move's range of scores, so that the work can stop at any time.
#include "choice.hpp"

#include <tuple>

#include <parlor/search/thinking.hpp>

#include "child_queue.hpp"
#include "guess.hpp"

namespace connect4 {

namespace {

constexpr int lead_blur = lead_unit / 8;

/// Wins this near take next to no time to find or rule out.
constexpr int quick_win_plies = 11;

constexpr float points_for(int score) { return score > 0 ? 1 : score < 0 ? 0 : 0.5F; }

}  // namespace

float Choice::Candidate::chance() const {
  const float guessed = std::clamp(parlor::chance_of(lead, lead_unit), 0.03F, 0.97F);
  return std::clamp(guessed, points_for(range.low), points_for(range.high));
}

Choice::Choice(const Game& game) : plies_(game.plies()) {
  const Node root = Node::of(game);
  const auto add_ending = [&](Cells cells, int score) {
    for (; cells != 0; cells &= cells - 1) {
      candidates_.push_back({.move = column_of(cells), .range = {score, score}});
    }
  };
  if (root.winning_moves() != 0) {
    add_ending(root.winning_moves(), win_score(plies_ + 1));
  } else if (root.safe == 0) {
    // Every move loses at once, but blocking one threat at least asks the opponent to see another.
    const Cells landing = landing_cells(root.filled);
    const Cells blocks = landing & root.opposing_threats;
    add_ending(blocks != 0 ? blocks : landing, root.plain_range().low);
  } else {
    const Children children(root);
    ChildQueue queue((1U << children.count) - 1, rate_moves(root, children, move_weights));
    while (const auto next = queue.take()) {
      const Node node = children.node(root, next->child);
      candidates_.push_back({column_of(children.cell[next->child]), node, -node.plain_range()});
    }
  }
}

Range Choice::range() const {
  Range range{-top_score, -top_score};
  for (const Candidate& candidate : candidates_) {
    range = {std::max(range.low, candidate.range.low), std::max(range.high, candidate.range.high)};
  }
  return range;
}

const Choice::Candidate& Choice::best() const {
  // Only whole numbers are compared, so that every machine picks the same move.
  return *std::ranges::max_element(candidates_, {}, [](const Candidate& candidate) {
    const auto [low, high] = candidate.range;
    if (low > 0) return std::tuple(certain_lead, low, 0);
    if (high < 0) return std::tuple(-certain_lead, high, low);
    const int lead = low == 0 ? std::max(candidate.lead, 0) : candidate.lead;
    return std::tuple(high == 0 ? std::min(lead, 0) : lead, low, 0);
  });
}

void Choice::heed(Advice advice) {
  for (Candidate& candidate : candidates_) {
    const int low = candidate.move == advice.move ? advice.range.low : -top_score;
    candidate.range = candidate.range.within({low, advice.range.high});
  }
  std::ranges::stable_partition(
      candidates_, [&](const Candidate& candidate) { return candidate.move == advice.move; });
}

bool Choice::heed(const Openings& openings, const Game& game) {
  const auto advice = openings.find(game);
  if (!advice) return false;
  heed(*advice);
  for (Candidate& candidate : candidates_) {
    if (candidate.range.exact()) continue;
    if (const auto reply = openings.find(parlor::after(game, candidate.move))) {
      candidate.range = candidate.range.within(-reply->range);
    }
  }
  return true;
}

std::uint64_t Choice::guess(int depth, parlor::Random& random) {
  std::uint64_t nodes = 0;
  for (Candidate& candidate : candidates_) {
    if (candidate.range.exact()) continue;
    const int lead = -guess_lead(candidate.node, depth - 1, nodes);
    if (lead > certain_lead) candidate.range = candidate.range.within({.low = lead - certain_lead});
    if (lead < -certain_lead)
      candidate.range = candidate.range.within({.high = lead + certain_lead});
    candidate.lead = lead + static_cast<int>(random.below(lead_blur)) - lead_blur / 2;
  }
  std::ranges::stable_sort(candidates_, std::greater{}, &Candidate::lead);
  return nodes;
}

bool Choice::test(Solver& solver, Candidate& candidate, int target) {
  if (candidate.range.low >= target || candidate.range.high < target) return true;
  const auto found = solver.test(candidate.node, 1 - target);
  if (found) candidate.range = candidate.range.within(-*found);
  return found.has_value();
}

bool Choice::test(Solver& solver, int target) {
  for (Candidate& candidate : candidates_) {
    if (candidate.range.exact()) continue;
    candidate.range = candidate.range.within(-solver.recall(candidate.node));
  }
  for (auto candidate = candidates_.begin(); candidate != candidates_.end(); ++candidate) {
    if (range().low >= target) break;
    if (!test(solver, *candidate, target)) return false;
    // A move that passes one test is the likeliest to pass the next.
    if (candidate->range.low >= target) std::rotate(candidates_.begin(), candidate, candidate + 1);
  }
  return true;
}

bool Choice::narrow(Solver& solver, bool (Range::*enough)() const) {
  const int quick_win = win_score(plies_ + quick_win_plies);
  if (!range().decided() && quick_win > 0 && !test(solver, quick_win)) return false;
  while (!(range().*enough)()) {
    if (!test(solver, next_target(range()))) return false;
  }
  return true;
}

void Choice::draw_lots(Solver& solver, parlor::Random& random) {
  const int score = range().low;
  random.shuffle(candidates_);
  for (Candidate& candidate : candidates_) {
    if (!test(solver, candidate, score) || candidate.range.low >= score) return;
  }
}

}  // namespace connect4
