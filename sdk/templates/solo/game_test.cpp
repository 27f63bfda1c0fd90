// Tests of this game's own rules. `parlor check` tests what every game must do.
#include "game.hpp"

#include <iostream>

int main() {
  const auto stuck = parlor::replay(Game{}, "d2-d4 d5-d3 b4-d4 e4-c4 g4-e4 d7-d5");
  const std::pair<bool, const char*> checks[] = {
      {Game{}.moves().size() == 4, "four pegs can jump into the middle"},
      {parlor::replay(Game{}, "d2-d4")->left() == 31, "a jump takes a peg"},
      {!parlor::replay(Game{}, "c3-e5"), "no peg jumps aslant"},
      {stuck && stuck->outcome().over(), "the shortest game has six jumps"}};

  int failures = 0;
  for (const auto& [holds, what] : checks) {
    if (!holds) std::cerr << "Failed: " << what << '\n';
    failures += holds ? 0 : 1;
  }
  return failures;
}
