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
///     63          24 23  16 15        8 7        0
///     [   check    ] [work] [21 - high] [21 + low]
///
/// The hash is a one-to-one scramble of the 56-bit key. Its top bits pick the bucket and its low 40
/// are the check, so two positions are never confused.
class Table {
  using Entry = std::uint64_t;
  struct Bucket {
    Entry costly;
    Entry recent;
  };

 public:
  /// Where one position is kept.
  class Slot {
   public:
    Slot() = default;
    Slot(Bucket& bucket, std::uint64_t hash) : bucket_(&bucket), hash_(hash) {}

    std::uint64_t hash() const { return hash_; }
    void prefetch() const { __builtin_prefetch(bucket_); }

    Range find() const {
      const Entry costly = load(bucket_->costly);
      const Entry recent = load(bucket_->recent);
      const Entry spare = matches(recent) ? recent : 0;
      const Entry entry = matches(costly) ? costly : spare;
      return {field(entry, 0) - top_score, top_score - field(entry, 8)};
    }

    /// Records a range that took `nodes` to prove.
    void keep(Range range, std::uint64_t nodes) const {
      const Entry costly = load(bucket_->costly);
      const int work = static_cast<int>(std::bit_width(nodes));
      const int held_work = field(costly, 16);
      const bool same = matches(costly);
      const Entry entry = check() | (same ? std::max(work, held_work) : work) << 16 |
                          (top_score - range.high) << 8 | (top_score + range.low);
      if (same || work >= held_work) save(bucket_->costly, entry);
      if (!same) save(bucket_->recent, work >= held_work ? costly : entry);
    }

   private:
    static Entry load(Entry& entry) {
      return std::atomic_ref(entry).load(std::memory_order_relaxed);
    }
    static void save(Entry& entry, Entry value) {
      std::atomic_ref(entry).store(value, std::memory_order_relaxed);
    }
    static int field(Entry entry, int shift) { return static_cast<int>((entry >> shift) & 0xff); }
    Entry check() const { return hash_ << 16; }
    bool matches(Entry entry) const { return (entry ^ check()) >> 24 == 0; }

    Bucket* bucket_;
    std::uint64_t hash_;
  };

  /// The fewest bucket bits that, with the check, cover the hash.
  static constexpr int min_bits = 16;

  /// Positions from this ply on are many, and soon solved again, so they go where the cache can
  /// hold them: a lane of one megabyte. Threads keep to lanes of their own, since taking an entry
  /// from another core's cache costs more than it saves.
  static constexpr int late_ply = 23;
  /// Where one begins.
  enum class Lane : std::size_t { first };

  /// A table of 2^`bits` buckets of 16 bytes, and the lanes.
  explicit Table(int bits, std::size_t lanes = 1)
      : buckets_((std::size_t{1} << bits) + lanes * late_buckets), bits_(bits), lanes_(lanes) {}

  void clear() { buckets_.clear(); }

  Lane lane_of(std::size_t thread) const { return Lane{thread % lanes_ * late_buckets}; }

  Slot slot(Cells mover, Cells filled, int plies, Lane lane) {
    const std::uint64_t hash = (merged_key(mover, filled) * 0x9e3779b97f4a7c15) << 8;
    const std::size_t late = static_cast<std::size_t>(lane) + (hash >> (64 - min_bits));
    const std::size_t early = lanes_ * late_buckets + (hash >> (64 - bits_));
    return {buckets_[plies >= late_ply ? late : early], hash};
  }
  Slot slot(const Node& node, Lane lane = Lane::first) {
    return slot(node.mover, node.filled, node.plies, lane);
  }

 private:
  static constexpr std::size_t late_buckets = std::size_t{1} << min_bits;

  parlor::ZeroedArray<Bucket> buckets_;
  int bits_;
  std::size_t lanes_;
};

}  // namespace connect4
