// Which earlier positions of a game a search is to count as drawn when it meets them again.
#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include <parlor/search/thinking.hpp>

namespace checkerboard {

/// The history, with 0 for the keys that do not count. In play they all do, which keeps the
/// stronger side making headway. In a judgement, only those that have stood twice: from any other
/// the stronger side can still turn away.
template <class Move>
std::vector<std::uint64_t> drawing_history(const parlor::Thinking<Move>& thinking) {
  std::vector<std::uint64_t> keys = thinking.history;
  if (thinking.request.purpose != parlor::Purpose::analyse) return keys;
  std::vector<std::uint64_t> sorted = keys;
  std::ranges::sort(sorted);
  for (std::uint64_t& key : keys) {
    if (std::ranges::equal_range(sorted, key).size() < 2) key = 0;
  }
  return keys;
}

}  // namespace checkerboard
