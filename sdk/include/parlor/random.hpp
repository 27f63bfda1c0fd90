// Random numbers that are the same on every machine, which the standard distributions are not.
#pragma once

#include <cstddef>
#include <cstdint>
#include <utility>

namespace parlor {

/// Spreads every bit of `value` over the result (the finaliser of Steele's SplitMix64).
constexpr std::uint64_t mix(std::uint64_t value) {
  value = (value ^ (value >> 30)) * 0xbf58476d1ce4e5b9;
  value = (value ^ (value >> 27)) * 0x94d049bb133111eb;
  return value ^ (value >> 31);
}

class Random {
 public:
  constexpr explicit Random(std::uint64_t seed) : state_(seed) {}

  constexpr std::uint64_t next() { return mix(state_ += 0x9e3779b97f4a7c15); }

  /// A number from 0 to `bound` - 1, for a bound of at most 2^32.
  constexpr std::size_t below(std::size_t bound) {
    return static_cast<std::size_t>(((next() >> 32) * bound) >> 32);
  }

  template <class List>
  constexpr auto pick(const List& list) {
    return list[below(list.size())];
  }

  template <class List>
  constexpr void shuffle(List& list) {
    for (std::size_t left = list.size(); left > 1; --left) {
      std::swap(list[left - 1], list[below(left)]);
    }
  }

 private:
  std::uint64_t state_;
};

}  // namespace parlor
