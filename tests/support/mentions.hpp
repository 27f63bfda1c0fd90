// A matcher for part of a text, which Catch2's versions name differently.
#pragma once

#include <string>

#include "support/catch.hpp"

namespace parlor::test {

inline auto mentions(const std::string& part) {
  return Catch::Matchers::Predicate<std::string>(
      [part](const std::string& text) { return text.find(part) != std::string::npos; },
      "mentions " + part);
}

}  // namespace parlor::test
