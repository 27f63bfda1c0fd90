// What the threads of a search remember about positions.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <optional>

#include <parlor/search/memory.hpp>

#include "ai/score.hpp"
#include "board/move.hpp"

namespace chess {

/// Whether the true score is at most, at least or exactly the one that was found.
enum class Bound : std::uint8_t { none, upper, lower, exact };

constexpr Bound bound_of(int score, Window window) {
  if (score >= window.beta) return Bound::lower;
  return score <= window.alpha ? Bound::upper : Bound::exact;
}

/// The result of searching one position.
struct Memo {
  Move move{};
  int score = 0;
  int depth = 0;
  Bound bound = Bound::none;

  bool at_least(int value) const { return bound >= Bound::lower && score >= value; }
  bool at_most(int value) const {
    return (bound == Bound::upper || bound == Bound::exact) && score <= value;
  }
  bool settles(Window window) const {
    return bound == Bound::exact || at_least(window.beta) || at_most(window.alpha);
  }
};

/// Shared without locks. A slot holds `data` and `key ^ data`, so one that two threads have torn
/// matches no key.
class Transpositions {
 public:
  /// Takes 64 bytes times 2 to the power of `bits`.
  explicit Transpositions(int bits) : buckets_(std::size_t{1} << bits) {}

  void clear() {
    buckets_.clear();
    age_ = 0;
  }

  /// Lets the entries of earlier searches be replaced first.
  void grow_older() { ++age_; }

  void prefetch(std::uint64_t key) const { buckets_.prefetch(place(key)); }

  /// Mates are stored by their distance from the position, which stands `ply` from the root.
  Memo recall(std::uint64_t key, int ply) const {
    for (const Slot& slot : buckets_[place(key)]) {
      const auto [its_key, entry] = read(slot);
      if (its_key == key) return {entry.move, delayed(entry.score, ply), entry.depth, entry.bound};
    }
    return {};
  }

  void remember(std::uint64_t key, int ply, Memo memo) {
    Slot& slot = slot_for(key);
    if (const auto [its_key, old] = read(slot); its_key == key) {
      if (memo.bound != Bound::exact && old.age == age_ && old.depth > memo.depth + 3) return;
      if (!memo.move) memo.move = old.move;
    }
    const auto data = std::bit_cast<std::uint64_t>(
        Entry{memo.move, static_cast<std::int16_t>(delayed(memo.score, -ply)),
              static_cast<std::int16_t>(memo.depth), memo.bound, age_});
    __atomic_store_n(&slot.data, data, __ATOMIC_RELAXED);
    __atomic_store_n(&slot.check, key ^ data, __ATOMIC_RELAXED);
  }

 private:
  struct Entry {
    Move move;
    std::int16_t score;
    std::int16_t depth;
    Bound bound;
    std::uint8_t age;
  };
  struct Slot {
    std::uint64_t data, check;
  };
  struct Contents {
    std::uint64_t key;
    Entry entry;
  };
  using Bucket = std::array<Slot, 4>;

  // The compiler's atomics, since not every standard library has std::atomic_ref.
  static Contents read(const Slot& slot) {
    const std::uint64_t data = __atomic_load_n(&slot.data, __ATOMIC_RELAXED);
    return {__atomic_load_n(&slot.check, __ATOMIC_RELAXED) ^ data, std::bit_cast<Entry>(data)};
  }

  std::size_t place(std::uint64_t key) const { return key & (buckets_.size() - 1); }

  /// The key's own slot, or else the shallowest and oldest of its bucket.
  Slot& slot_for(std::uint64_t key) {
    Bucket& bucket = buckets_[place(key)];
    Slot* cheapest = bucket.data();
    int lowest = deepest_ply;
    for (Slot& slot : bucket) {
      const auto [its_key, entry] = read(slot);
      if (its_key == key || entry.bound == Bound::none) return slot;
      const int value = entry.depth - 4 * static_cast<std::uint8_t>(age_ - entry.age);
      if (value < lowest) {
        lowest = value;
        cheapest = &slot;
      }
    }
    return *cheapest;
  }

  parlor::ZeroedArray<Bucket> buckets_;
  std::uint8_t age_ = 0;
};

}  // namespace chess
