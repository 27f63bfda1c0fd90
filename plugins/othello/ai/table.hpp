// The transposition table, which threads share without locks.
#pragma once

#include <algorithm>
#include <array>
#include <atomic>
#include <bit>
#include <climits>
#include <cstdint>

#include "othello/ai/evaluation.hpp"
#include "othello/ai/selectivity.hpp"
#include "othello/rules.hpp"
#include "parlor/search/memory.hpp"

namespace othello {

/// What searches have found out about one position.
struct Entry {
  std::int16_t lower = -highest_score;
  std::int16_t upper = highest_score;
  std::uint8_t depth = 0;
  Caution caution = Caution::bold;
  Move move = pass;  ///< The best so far, or `pass` when none is known.
  std::uint8_t age = 0;

  /// The finding of a search that returned `score` for the window from `alpha` to `beta`.
  static Entry of(int score, int alpha, int beta, int depth, Caution caution, int move) {
    return {.lower = static_cast<std::int16_t>(score > alpha ? score : -highest_score),
            .upper = static_cast<std::int16_t>(score < beta ? score : highest_score),
            .depth = static_cast<std::uint8_t>(depth),
            .caution = caution,
            .move = static_cast<Move>(move)};
  }

  int quality() const { return depth * caution_count + static_cast<int>(caution); }
  bool covers(int wanted_depth, Caution wanted) const {
    return depth >= wanted_depth && caution >= wanted;
  }
};

class Table {
 public:
  /// `bytes` is a power of two.
  explicit Table(std::size_t bytes) : buckets_(bytes / sizeof(Bucket)) {}

  std::size_t bytes() const { return buckets_.size() * sizeof(Bucket); }
  void clear() { buckets_.clear(); }
  /// Lets the entries of earlier searches be replaced first.
  void age() { ++age_; }
  void prefetch(std::uint64_t hash) const { buckets_.prefetch(place(hash)); }

  /// An entry that bounds nothing when the position is unknown.
  Entry find(std::uint64_t hash) {
    for (Slot& slot : buckets_[place(hash)]) {
      const std::uint64_t data = load(slot.data);
      if ((load(slot.check) ^ data) == hash) return std::bit_cast<Entry>(data);
    }
    return {};
  }

  void store(std::uint64_t hash, Entry entry) {
    Bucket& bucket = buckets_[place(hash)];
    Slot* target = bucket.data();
    int least_worth = INT_MAX;
    for (Slot& slot : bucket) {
      const std::uint64_t data = load(slot.data);
      const auto held = std::bit_cast<Entry>(data);
      if ((load(slot.check) ^ data) == hash) {
        entry = merged(held, entry);
        target = &slot;
        break;
      }
      const int worth = held.depth + (held.age == age_ ? square_count : 0);
      target = worth < least_worth ? &slot : target;
      least_worth = std::min(worth, least_worth);
    }
    entry.age = age_;
    const auto data = std::bit_cast<std::uint64_t>(entry);
    std::atomic_ref(target->data).store(data, std::memory_order_relaxed);
    std::atomic_ref(target->check).store(hash ^ data, std::memory_order_relaxed);
  }

 private:
  /// `check` is the hash XOR `data`, so a slot that two threads wrote at once matches nothing.
  struct Slot {
    std::uint64_t check;
    std::uint64_t data;
  };
  using Bucket = std::array<Slot, 4>;

  static std::uint64_t load(std::uint64_t& word) {
    return std::atomic_ref(word).load(std::memory_order_relaxed);
  }

  static Entry merged(Entry held, Entry fresh) {
    if (held.quality() > fresh.quality()) return held;
    if (fresh.lower == -highest_score && held.move != pass) fresh.move = held.move;
    if (held.quality() == fresh.quality() && held.lower <= fresh.upper &&
        fresh.lower <= held.upper) {
      fresh.lower = std::max(fresh.lower, held.lower);
      fresh.upper = std::min(fresh.upper, held.upper);
    }
    return fresh;
  }

  std::size_t place(std::uint64_t hash) const { return hash & (buckets_.size() - 1); }

  parlor::ZeroedArray<Bucket> buckets_;
  std::uint8_t age_ = 1;
};

/// Marks the positions that threads are searching, so that another thread takes a different move
/// first (Weill's ABDADA). A lost or false mark costs only time.
class Claims {
 public:
  bool taken(std::uint64_t hash) const { return marks_[hash % size].load(order) == hash; }
  void take(std::uint64_t hash) { marks_[hash % size].store(hash, order); }
  void release(std::uint64_t hash) { marks_[hash % size].store(0, order); }

 private:
  static constexpr std::size_t size = 4096;
  static constexpr auto order = std::memory_order_relaxed;

  std::array<std::atomic<std::uint64_t>, size> marks_{};
};

}  // namespace othello
