// What earlier searches found, by position. Threads share it without locks.
#pragma once

#include <algorithm>
#include <atomic>
#include <bit>
#include <cstdint>
#include <optional>

#include <parlor/search/memory.hpp>

#include "ai/score.hpp"

namespace draughts {

enum class Bound : std::uint8_t { none, lower, upper, exact };

struct Memory {
  int score;  ///< A win or a loss counts its plies from this position, not from the root.
  int depth;
  Bound bound;
  std::size_t move;  ///< The best move's place among the legal ones.

  bool at_least(int least) const { return bound != Bound::upper && score >= least; }
  bool at_most(int most) const { return bound != Bound::lower && score <= most; }
};

class Transpositions {
 public:
  /// Room for 2^`bits` positions, of eight bytes each.
  explicit Transpositions(int bits) : words_(std::size_t{1} << bits) {}

  void clear() {
    words_.clear();
    age_ = 0;
  }

  /// Lets what is stored so far give way to what comes.
  void grow_older() { age_ = (age_ + 1) % 8; }

  void prefetch(std::uint64_t key) const { words_.prefetch(bucket_of(key)); }

  std::optional<Memory> recall(std::uint64_t key) {
    for (std::size_t at = 0; at < bucket_size; ++at) {
      const Entry entry = load(bucket_of(key) + at);
      if (!entry.holds(key)) continue;
      return Memory{static_cast<int>(entry.score) - win_score, static_cast<int>(entry.depth),
                    static_cast<Bound>(entry.bound), entry.move};
    }
    return std::nullopt;
  }

  void remember(std::uint64_t key, const Memory& memory) {
    const Entry entry{.check = key >> check_shift,
                      .score = static_cast<std::uint64_t>(memory.score + win_score),
                      .move = memory.move,
                      .depth = static_cast<std::uint64_t>(std::min(memory.depth, most_plies)),
                      .bound = static_cast<std::uint64_t>(memory.bound),
                      .age = age_};
    std::atomic_ref(words_[place_for(key)])
        .store(std::bit_cast<std::uint64_t>(entry), std::memory_order_relaxed);
  }

 private:
  static constexpr std::size_t bucket_size = 4;
  static constexpr int check_shift = 36;

  /// One word, so that no thread can see half of another's entry.
  struct Entry {
    std::uint64_t check : 28;  ///< The top of the key, whose bottom chose the bucket.
    std::uint64_t score : 16;
    std::uint64_t move : 8;
    std::uint64_t depth : 7;
    std::uint64_t bound : 2;
    std::uint64_t age : 3;

    bool holds(std::uint64_t key) const { return check == key >> check_shift && bound != 0; }
  };

  std::size_t bucket_of(std::uint64_t key) const { return key & (words_.size() - bucket_size); }

  Entry load(std::size_t at) {
    return std::bit_cast<Entry>(std::atomic_ref(words_[at]).load(std::memory_order_relaxed));
  }

  /// The position's own entry, or else the oldest and shallowest of its bucket.
  std::size_t place_for(std::uint64_t key) {
    std::size_t place = 0;
    int least_worth = win_score;
    for (std::size_t at = bucket_of(key); at < bucket_of(key) + bucket_size; ++at) {
      const Entry entry = load(at);
      if (entry.holds(key)) return at;
      const int worth =
          static_cast<int>(entry.depth) - 4 * static_cast<int>((age_ - entry.age) % 8);
      if (worth >= least_worth) continue;
      least_worth = worth;
      place = at;
    }
    return place;
  }

  parlor::ZeroedArray<std::uint64_t> words_;
  std::uint64_t age_ = 0;
};

}  // namespace draughts
