// What the search remembers about positions that it has met.
#pragma once

#include <array>
#include <cstdint>

#include <parlor/search/memory.hpp>

namespace checkers {

enum class Bound : std::uint8_t { lower, upper, exact };

struct Transposition {
  std::uint64_t key;
  std::int16_t score;  ///< A result's distance counts from this position.
  std::int16_t estimate;
  std::uint8_t depth;
  std::uint8_t move;  ///< The best move's place in the list of legal moves.
  Bound bound;
  std::uint8_t age;
};

class Transpositions {
 public:
  /// Takes 32 bytes for each of 2^`bits` pairs of entries.
  explicit Transpositions(int bits) : pairs_(std::size_t{1} << bits) {}

  void clear() { pairs_.clear(); }

  /// Lets the coming search overwrite the deep entries of earlier ones.
  void grow_older() { ++age_; }

  void prefetch(std::uint64_t key) const { pairs_.prefetch(place(key)); }

  const Transposition* find(std::uint64_t key) const {
    const Pair& pair = pairs_[place(key)];
    if (pair.deep.key == key) return &pair.deep;
    return pair.recent.key == key ? &pair.recent : nullptr;
  }

  void store(Transposition entry) {
    Pair& pair = pairs_[place(entry.key)];
    entry.age = age_;
    const bool same = pair.deep.key == entry.key;
    const bool outranks = pair.deep.age != age_ || entry.depth >= pair.deep.depth;
    (same || outranks ? pair.deep : pair.recent) = entry;
  }

 private:
  struct Pair {
    Transposition deep;
    Transposition recent;
  };

  std::size_t place(std::uint64_t key) const { return key & (pairs_.size() - 1); }

  parlor::ZeroedArray<Pair> pairs_;
  std::uint8_t age_ = 0;
};

}  // namespace checkers
