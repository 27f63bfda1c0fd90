// Counts how often a position has stood, in a few steps however long the game is.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>

#include "parlor/random.hpp"

namespace parlor::detail {

/// One position of a game. For each bit of its hash, it points to the latest earlier position whose
/// hash parts from its own at that bit:
///
///   this      1 0 1 1 …
///   [0]       0 …
///   [1]       1 1 …
///   [2]       1 0 0 …
///
/// So each step along these pointers agrees with a wanted hash in at least one bit more.
class Sighting {
 public:
  /// `latest` is of the position before, if there was one, and must outlive this.
  Sighting(std::uint64_t key, const Sighting* latest) : hash_(mix(key)) {
    for (int agreed = 0; latest != nullptr;) {
      const int parts_at = std::countl_zero(hash_ ^ latest->hash_);
      std::copy(latest->parting_.begin() + agreed, latest->parting_.begin() + parts_at,
                parting_.begin() + agreed);
      if (parts_at == bits) {
        count_ = latest->count_ + 1;
        return;
      }
      parting_[parts_at] = latest;
      latest = latest->parting_[parts_at];
      agreed = parts_at + 1;
    }
  }

  /// This time included.
  int count() const { return count_; }

 private:
  static constexpr int bits = 64;

  std::uint64_t hash_;
  int count_ = 1;
  std::array<const Sighting*, bits> parting_{};
};

}  // namespace parlor::detail
