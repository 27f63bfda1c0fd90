// Several searches of one position at once, which help each other through a shared table.
#pragma once

#include <cstdint>
#include <functional>
#include <limits>
#include <memory>
#include <vector>

#include "ai/search.hpp"

namespace chess {

struct Limits {
  std::uint64_t nodes = std::numeric_limits<std::uint64_t>::max();
  int depth = deepest_ply;
  int threads = 1;
  std::function<bool()> must_stop = [] { return false; };  ///< Any thread may ask.
};

struct Conclusion {
  std::vector<Line> lines;  ///< The best first.
  std::uint64_t nodes = 0;
};

/// It remembers from one task to the next. With one thread, a new team repeats exactly.
class Team {
 public:
  using Report = std::function<void(const Conclusion&)>;

  /// The knowledge must outlive the team.
  Team(const Knowledge& knowledge, int table_bits) : knowledge_(knowledge), table_(table_bits) {}

  /// Searches until a limit is reached or a mate is settled, and reports each depth on the calling
  /// thread.
  Conclusion work_on(const Task& task, const Limits& limits, const Report& report);

 private:
  const Knowledge& knowledge_;
  Transpositions table_;
  std::vector<std::unique_ptr<Search>> searches_;
};

}  // namespace chess
