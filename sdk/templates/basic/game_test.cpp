// Tests of this game's own rules. `parlor check` tests what every game must do.
#include "game.hpp"

#include <iostream>

int main() {
  int failures = 0;
  const auto expect = [&](bool holds, const char* what) {
    if (!holds) std::cerr << "Failed: " << what << '\n';
    failures += holds ? 0 : 1;
  };
  const auto verdict = [](const char* moves) {
    return parlor::replay(Game{}, moves)->outcome().verdict;
  };

  expect(verdict("a1 a2 b1 b2 c1") == parlor::Verdict::first, "a full row wins");
  expect(verdict("a1 b2 c3 b1 b3 a3 c1 c2 a2") == parlor::Verdict::draw, "a full board draws");
  expect(!parlor::replay(Game{}, "a1 a1"), "a marked square is refused");
  return failures;
}
