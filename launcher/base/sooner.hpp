// The earlier of two times, either of which may never come.
#pragma once

#include <algorithm>
#include <optional>

namespace parlor::base {

template <class Time>
std::optional<Time> sooner(std::optional<Time> one, std::optional<Time> another) {
  if (one && another) return std::min(*one, *another);
  return one ? one : another;
}

}  // namespace parlor::base
