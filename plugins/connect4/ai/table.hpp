// The solver's memory of what it has proven, which its threads share without locks.
#pragma once

#include <atomic>
#include <bit>
#include <cstdint>

#include <parlor/search/memory.hpp>

#include "node.hpp"

namespace connect4 {

/// An entry is one word, so a thread reads all of it or none, and a word of zeros knows nothing.
///
///     63          24 23   16 15       8 7        0
///     [   check    ] [work ] [21 - high] [21 + low]
///
/// The hash is a one-to-one scramble of the 56-bit key. Its top bits pick the bucket and its low 40
/// are the check, so two positions are never confused.
class Table {
 public:
  enum class Hash : std::uint64_t {};

  /// The fewest bucket bits that, with the check, cover the hash.
  static constexpr int min_bits = 16;

  /// A table of 2^`bits` buckets, of 16 bytes each.
  explicit Table(int bits) : buckets_(std::size_t{1} << bits), shift_(64 - bits) {}

  static Hash hash(Cells mover, Cells filled) {
    return Hash{(merged_key(mover, filled) * 0x9e3779b97f4a7c15) << 8};
  }

  void clear() { buckets_.clear(); }
  void prefetch(Hash hash) const { buckets_.prefetch(index(hash)); }

  Range find(Hash hash) {
    Bucket& bucket = buckets_[index(hash)];
    const Entry costly = load(bucket.costly);
    const Entry recent = load(bucket.recent);
    const Entry spare = matches(recent, hash) ? recent : 0;
    const Entry entry = matches(costly, hash) ? costly : spare;
    return {field(entry, 0) - top_score, top_score - field(entry, 8)};
  }

  /// Records a range that took `nodes` to prove.
  void keep(Hash hash, Range range, std::uint64_t nodes) {
    Bucket& bucket = buckets_[index(hash)];
    const Entry costly = load(bucket.costly);
    const int work = static_cast<int>(std::bit_width(nodes));
    const int held_work = field(costly, 16);
    const bool same = matches(costly, hash);
    const Entry entry = check(hash) | (same ? std::max(work, held_work) : work) << 16 |
                        (top_score - range.high) << 8 | (top_score + range.low);
    if (same || work >= held_work) save(bucket.costly, entry);
    if (!same) save(bucket.recent, work >= held_work ? costly : entry);
  }

 private:
  using Entry = std::uint64_t;
  struct Bucket {
    Entry costly;
    Entry recent;
  };

  static Entry load(Entry& slot) { return std::atomic_ref(slot).load(std::memory_order_relaxed); }
  static void save(Entry& slot, Entry entry) {
    std::atomic_ref(slot).store(entry, std::memory_order_relaxed);
  }
  static int field(Entry entry, int shift) { return static_cast<int>((entry >> shift) & 0xff); }
  static Entry check(Hash hash) { return static_cast<Entry>(hash) << 16; }
  static bool matches(Entry entry, Hash hash) { return (entry ^ check(hash)) >> 24 == 0; }
  std::size_t index(Hash hash) const { return static_cast<std::uint64_t>(hash) >> shift_; }

  parlor::ZeroedArray<Bucket> buckets_;
  int shift_;
};

}  // namespace connect4
