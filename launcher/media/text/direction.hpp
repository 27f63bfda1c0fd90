// Which way the parts of a line run, by Unicode's bidirectional algorithm.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "base/unicode.hpp"

namespace parlor::media {

/// How deep a character lies in changes of direction. An odd depth runs from right to left.
///
///   text    Hi אבג 12!
///   depth   0001111220
using Depth = std::int8_t;

constexpr bool runs_backwards(Depth depth) { return depth % 2 != 0; }

struct Directions {
  Depth line = 0;
  std::vector<Depth> characters;
};

/// A line runs from right to left when all its letters do, as in a name that stands alone. Any
/// other runs the way of the window's language, even if it begins with a name that does not.
Directions directions_of(std::span<const base::Character> line,
                         bool language_runs_backwards = false);

}  // namespace parlor::media
