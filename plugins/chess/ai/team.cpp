#include "ai/team.hpp"

#include <algorithm>
#include <atomic>

#include <parlor/search/parallel.hpp>

namespace chess {
namespace {

/// The first depth is finished whatever the limits say, unless it takes more nodes than this.
constexpr std::uint64_t first_depth_nodes = 20'000;

/// A mate is not likely to get shorter once the search is this much deeper than twice its length.
constexpr int depths_past_mate = 10;

bool mates_are_settled(const Search& search) {
  return std::ranges::all_of(search.lines(), [&](const Line& line) {
    const int plies = plies_to_mate(line.score);
    return decisive(line.score) && (plies == 1 || search.depth() >= 2 * plies + depths_past_mate);
  });
}

Conclusion conclusion_of(const Search& search, std::uint64_t nodes) {
  return {{search.lines().begin(), search.lines().end()}, nodes};
}

}  // namespace

Conclusion Team::work_on(const Task& task, const Limits& limits, const Report& report) {
  const int threads = std::clamp(limits.threads, 1, parlor::max_threads);
  while (std::ssize(searches_) < threads) {
    searches_.push_back(std::make_unique<Search>(knowledge_, table_));
  }
  table_.grow_older();
  std::atomic<std::uint64_t> nodes = 0;
  std::vector<const Search*> finished(threads);

  parlor::run_on_threads(threads, [&](int worker, const std::atomic<bool>& done) {
    Search& search = *searches_[worker];
    std::uint64_t counted = 0;
    const auto count = [&] {
      const std::uint64_t more = search.nodes() - counted;
      counted += more;
      return nodes += more;
    };
    const auto enough = [&] { return count() >= limits.nodes || done || limits.must_stop(); };
    search.begin(task, [&](std::uint64_t own) {
      return enough() && (search.depth() > 0 || own > first_depth_nodes);
    });
    while (search.deepen() && search.depth() < limits.depth && !mates_are_settled(search)) {
      if (worker == 0) report(conclusion_of(search, count()));
      if (enough()) break;
    }
    count();
    finished[worker] = &search;
  });

  const Search* deepest = finished.front();
  for (const Search* search : finished) {
    if (search != nullptr && search->depth() > deepest->depth()) deepest = search;
  }
  return conclusion_of(*deepest, nodes);
}

}  // namespace chess
