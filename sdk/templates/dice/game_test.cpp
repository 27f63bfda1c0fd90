// Tests of this game's own rules. `parlor check` tests what every game must do.
#include "game.hpp"

#include <iostream>

int main() {
  int failures = 0;
  const auto expect = [&](const Game& from, const char* moves, int points, const char* what) {
    const auto game = parlor::replay(from, moves);
    if (game && game->points[0] == points && game->turn() == parlor::Seat::second) return;
    std::cerr << "Failed: " << what << '\n';
    ++failures;
  };

  expect({}, "roll 6 roll 4 hold", 10, "holding keeps the pot");
  expect({}, "roll 6 roll 1", 0, "a 1 loses the pot");
  expect({.points = {97, 0}}, "roll 3", 100, "reaching the goal needs no holding");
  return failures;
}
