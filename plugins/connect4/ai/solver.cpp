// Null-window search. Threads search the same tree, and each leaves for last the moves that another
// is busy with (Weill's ABDADA).
#include "solver.hpp"

#include <memory>

#include <parlor/search/parallel.hpp>

#include "child_queue.hpp"

namespace connect4 {

/// The positions that some thread is searching. A lost or stale mark only costs time.
class Solver::BusyMarks {
 public:
  /// The children of later positions are in no table that threads share.
  static constexpr int last_ply = Table::late_ply - 2;

  bool has(std::uint64_t hash) { return mark(hash).load(std::memory_order_relaxed) == hash; }
  void set(std::uint64_t hash) { mark(hash).store(hash, std::memory_order_relaxed); }
  void clear(std::uint64_t hash) { mark(hash).store(0, std::memory_order_relaxed); }

 private:
  static constexpr int bits = 12;
  std::atomic<std::uint64_t>& mark(std::uint64_t hash) { return marks_[hash >> (64 - bits)]; }
  std::array<std::atomic<std::uint64_t>, 1 << bits> marks_{};
};

class Solver::Worker {
 public:
  Worker(Solver& solver, int number, BusyMarks* busy, const std::atomic<bool>& done)
      : solver_(solver),
        table_(solver.table_),
        lane_(table_.lane_of(number)),
        number_(number),
        busy_(busy),
        done_(done) {}

  /// A bound on the score: a lower one if it is `target` or more, else an upper one. It means
  /// nothing once the worker has halted.
  int search(const Node& node, int target) {
    const Range plain = node.plain_range();
    if (plain.low >= target) return plain.low;
    if (plain.high < target) return plain.high;
    if (node.forced()) return -search(node.after(node.safe), 1 - target);

    // The first nodes of a search can be slow, while the system maps the table's pages.
    if (++nodes_ % nodes_between_polls == 0 || nodes_ < watched_nodes) {
      poll();
      if (halted_) return 0;
    }
    const Table::Slot slot = table_.slot(node, lane_);
    slot.prefetch();
    const Slots slots = prefetch_children(node);
    const Children children(node);
    if (children.assured >= target) return children.assured;
    // Without a move that leaves no safe reply, the win takes two more plies at least.
    if (win_score(node.plies + 5) < target) return win_score(node.plies + 5);

    const Range known = slot.find();
    if (known.low >= target) return known.low;
    if (known.high < target) return known.high;

    const std::uint64_t nodes_before = nodes_;
    const int bound = search_children(node, children, slots, target);
    if (halted_) return 0;
    const Range found = bound >= target ? Range{.low = bound} : Range{.high = bound};
    slot.keep(known.within(found), nodes_ - nodes_before);
    return bound;
  }

  bool halted() const { return halted_; }
  std::uint64_t nodes() const { return nodes_; }

 private:
  static constexpr std::uint64_t nodes_between_polls = 1024;
  static constexpr std::uint64_t watched_nodes = 32;
  using Slots = Children::Each<Table::Slot>;

  /// The children's slots, in the order that Children gives them, on their way into the cache.
  Slots prefetch_children(const Node& node) const {
    Slots slots;
    int child = 0;
    for (Cells left = node.safe; left != 0; left &= left - 1, ++child) {
      slots[child] =
          table_.slot(node.mover ^ node.filled, node.filled | lowest(left), node.plies + 1, lane_);
      slots[child].prefetch();
    }
    return slots;
  }

  int search_children(const Node& node, const Children& children, const Slots& slots, int target) {
    // Rating the moves first gives their table entries time to arrive.
    const Children::Each<int> ratings = rate_moves(node, children, solver_.weights_);

    // A child that the table has already settled may spare the search of all the others.
    int best = -top_score;
    unsigned open = 0;
    for (int child = 0; child < children.count; ++child) {
      const Range known = -slots[child].find();
      if (known.low >= target) return known.low;
      if (known.high < target) {
        best = std::max(best, known.high);
      } else {
        open |= 1U << child;
      }
    }

    ChildQueue queue(open, ratings);
    const bool shared = busy_ != nullptr && node.plies <= BusyMarks::last_ply;
    bool eldest = true;
    while (const auto next = queue.take()) {
      const std::uint64_t hash = slots[next->child].hash();
      // The first move usually settles the node, so all threads help with it.
      if (shared && !eldest && !next->was_put_off && busy_->has(hash)) {
        queue.put_off(next->child);
        continue;
      }
      eldest = false;
      if (shared) busy_->set(hash);
      best = std::max(best, -search(children.node(node, next->child), 1 - target));
      if (shared) busy_->clear(hash);
      if (best >= target || halted_) break;
    }
    return best;
  }

  void poll() {
    const Effort& effort = solver_.effort_;
    const std::uint64_t spent = solver_.nodes_ + nodes_ * effort.threads;
    if (number_ == 0) effort.pulse(spent);
    halted_ = halted_ || done_ || spent >= effort.nodes || effort.must_stop();
  }

  Solver& solver_;
  Table& table_;
  Table::Lane lane_;
  int number_;
  BusyMarks* busy_;  ///< Null on one thread.
  const std::atomic<bool>& done_;
  std::uint64_t nodes_ = 0;
  bool halted_ = false;
};

std::optional<Range> Solver::test(const Node& node, int target) {
  if (nodes_ >= effort_.nodes || effort_.must_stop()) return std::nullopt;
  const auto busy = effort_.threads > 1 ? std::make_unique<BusyMarks>() : nullptr;
  constexpr int no_bound = std::numeric_limits<int>::min();
  std::atomic<int> bound = no_bound;
  std::atomic<std::uint64_t> nodes = 0;
  parlor::run_on_threads(effort_.threads, [&](int number, const std::atomic<bool>& done) {
    Worker worker(*this, number, busy.get(), done);
    const int found = worker.search(node, target);
    if (!worker.halted()) bound = found;
    nodes += worker.nodes();
  });
  nodes_ += nodes;
  if (bound == no_bound) return std::nullopt;
  return bound >= target ? Range{.low = bound} : Range{.high = bound};
}

}  // namespace connect4
