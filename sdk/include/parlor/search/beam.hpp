// Beam search, for a game for one without chance.
#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <optional>
#include <tuple>
#include <utility>
#include <vector>

#include "parlor/random.hpp"
#include "parlor/rules.hpp"
#include "parlor/search/budget.hpp"
#include "parlor/search/evaluation.hpp"
#include "parlor/search/identity.hpp"
#include "parlor/search/playout.hpp"
#include "parlor/search/thinking.hpp"

namespace parlor {

namespace detail {

/// A set of hashes in a fixed space. When that is crowded it forgets some.
class SeenSet {
 public:
  void reset(std::size_t size) { hashes_.assign(std::bit_ceil(size), 0); }

  /// False if it was there already.
  bool add(std::uint64_t hash) {
    const std::size_t mask = hashes_.size() - 1;
    std::size_t at = hash & mask;
    for (int probe = 0; probe < 4 && hashes_[at] != 0; ++probe, at = (at + 1) & mask) {
      if (hashes_[at] == hash) return false;
    }
    hashes_[at] = hash;
    return true;
  }

 private:
  std::vector<std::uint64_t> hashes_;
};

}  // namespace detail

/// One search of one position. It goes on a move at a time from the most promising positions: by
/// `evaluate`, or else by their merit and how many moves they leave.
template <Rules G>
class Beam {
 public:
  using Move = typename G::Move;

  Beam(const G& root, const Thinking<Move>& thinking)
      : root_(root), thinking_(thinking), random_(thinking.request.seed) {
    finding_.line = {root.moves()[0]};
  }

  /// Ever wider, until a solution stops getting better, every position has been seen, a limit is
  /// reached or the search must stop. The line leads to the best end that was found.
  Finding<Move> widen(std::uint64_t most_nodes = unlimited_nodes) {
    most_nodes_ = most_nodes;
    const std::size_t widest = std::min(node_budget_of<G>(), (std::uint64_t{32} << 20) / sizeof(G));
    for (width_ = 8; !stopped_; width_ *= 3) {
      const std::optional<End> before = best_;
      const bool whole = sweep();
      conclude(whole);
      if (whole || (solved() && best_ == before) || width_ * 3 > widest) break;
      thinking_.report(finding_);
    }
    return finding_;
  }

 private:
  /// Whether it is solved, its merit, and its length: negative if solved, as sooner is then better.
  using End = std::tuple<bool, int, int>;

  struct Step {
    std::int64_t promise;
    std::uint32_t from;  ///< A place in the layer before.
    Move move;
  };

  bool solved() const { return best_ && std::get<0>(*best_); }

  /// Returns whether nothing was left out.
  bool sweep() {
    seen_.reset(std::min<std::size_t>(width_ * 512, 1 << 22));
    is_new(root_);
    trail_.clear();
    narrowed_ = false;
    std::vector<G> layer = {root_};
    while (!layer.empty()) {
      std::vector<Step> steps = steps_from(layer);
      if (stopped_) return false;
      if (solved() && !Merited<G> && std::ssize(trail_) + 1 >= -std::get<2>(*best_)) break;
      std::vector<G> next;
      next.reserve(steps.size());
      for (const Step& step : steps) {
        if (out_of_work()) return false;
        next.push_back(after(layer[step.from], step.move));
      }
      layer = std::move(next);
      trail_.push_back(std::move(steps));
      if (!layer.empty() && !best_) finding_.line = line_to(0);
      if (std::ssize(trail_) >= playout_plies_of<G>() || too_large()) return false;
    }
    return !narrowed_;
  }

  bool too_large() const { return trail_.size() * trail_.back().size() * sizeof(Step) > 1 << 27; }

  std::vector<Step> steps_from(const std::vector<G>& layer) {
    std::vector<Step> steps;
    for (std::uint32_t from = 0; from < layer.size() && !stopped_; ++from) {
      for (const auto& move : layer[from].moves()) {
        if (out_of_work()) break;
        const G next = after(layer[from], move);
        if (!is_new(next)) continue;
        if (next.outcome().over() || detail::drawn_by_count(next)) {
          weigh_end(next, from, move);
        } else {
          steps.push_back({promise_of(next), from, move});
        }
      }
      if (steps.size() > 4 * width_) narrow(steps);
    }
    narrow(steps);
    return steps;
  }

  bool is_new(const G& game) {
    const std::optional<std::uint64_t> identity = detail::identity_of(game);
    return !identity || seen_.add(*identity);
  }

  /// The low bits are random, so that no two are equal and a seed repeats everywhere.
  std::int64_t promise_of(const G& game) {
    std::int64_t promise = detail::evaluation(game);
    if constexpr (!Evaluated<G>) {
      promise = std::min<std::int64_t>(game.moves().size(), 63);
      if constexpr (Merited<G>) promise += std::int64_t{game.final_merit()} * 64;
    }
    return promise * (1 << 24) + static_cast<std::int64_t>(random_.below(1 << 24));
  }

  /// Leaves the best, in order.
  void narrow(std::vector<Step>& steps) {
    const auto better = [](const Step& a, const Step& b) { return a.promise > b.promise; };
    if (steps.size() > width_) {
      const auto last = steps.begin() + static_cast<std::ptrdiff_t>(width_);
      std::nth_element(steps.begin(), last, steps.end(), better);
      steps.erase(last, steps.end());
      narrowed_ = true;
    }
    std::sort(steps.begin(), steps.end(), better);
  }

  void weigh_end(const G& game, std::uint32_t from, const Move& move) {
    const bool won = game.outcome().won_by(Seat::first);
    const int plies = static_cast<int>(trail_.size()) + 1;
    End end{won, 0, won ? -plies : plies};
    if constexpr (Merited<G>) std::get<1>(end) = game.final_merit();
    if (best_ && end <= *best_) return;
    best_ = end;
    finding_.line = line_to(from);
    finding_.line.push_back(move);
  }

  /// The moves to that place in the latest layer.
  std::vector<Move> line_to(std::uint32_t place) const {
    std::vector<Move> line;
    for (auto steps = trail_.rbegin(); steps != trail_.rend(); ++steps) {
      line.push_back((*steps)[place].move);
      place = (*steps)[place].from;
    }
    std::reverse(line.begin(), line.end());
    return line;
  }

  bool out_of_work() {
    if (++nodes_ > most_nodes_ || (nodes_ % 256 == 0 && thinking_.must_stop())) stopped_ = true;
    return stopped_;
  }

  void conclude(bool whole) {
    finding_.depth = static_cast<int>(finding_.line.size());
    finding_.nodes = nodes_;
    finding_.progress = thinking_.time_used();
    if (solved() || whole) finding_.proof = solved() ? Proof::win : Proof::loss;
    if (solved()) finding_.score = finding_.distance = finding_.depth;
    finding_.chance = chance_of(finding_.proof);
  }

  const G& root_;
  const Thinking<Move>& thinking_;
  Random random_;
  detail::SeenSet seen_;
  std::vector<std::vector<Step>> trail_;  ///< How each layer so far was reached.
  std::optional<End> best_;
  Finding<Move> finding_;
  std::size_t width_ = 0;
  std::uint64_t nodes_ = 0;
  std::uint64_t most_nodes_ = unlimited_nodes;
  bool narrowed_ = false;
  bool stopped_ = false;
};

}  // namespace parlor
