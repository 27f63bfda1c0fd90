// Half-made moves.
#include "route.hpp"

#include <algorithm>

#include "scanner.hpp"

namespace checkers {

Route Route::read(std::string_view text) {
  Route route;
  Scanner scanner(text);
  while (const auto square = scanner.take_number()) {
    route.squares.push_back(*square);
    scanner.take({"x"});
  }
  if (scanner.take({">"})) route.goal = scanner.take_number();
  return route;
}

std::string Route::text() const {
  std::string text;
  for (const int square : squares)
    text.append(text.empty() ? "" : "x").append(std::to_string(square));
  return goal ? text + '>' + std::to_string(*goal) : text;
}

bool Route::begins(const Path& path) const {
  return !squares.empty() && std::ranges::mismatch(squares, path).in1 == squares.end();
}

std::vector<Path> Route::ways_on(const Game& game) const {
  std::vector<Path> ways;
  for (const Move move : game.moves()) {
    Path path = path_of(move);
    if (begins(path) && goal.value_or(path.back()) == path.back()) ways.push_back(std::move(path));
  }
  return ways;
}

Route selected_route(const Game& game, std::string_view selection) {
  const Route route = Route::read(selection);
  const auto ways = route.ways_on(game);
  return ways.empty() || ways.front() == route.squares ? Route{} : route;
}

std::optional<int> square_named(std::string_view target) {
  Scanner scanner(target);
  const auto square = scanner.take_number();
  return square && scanner.done() && *square >= 1 && *square <= square_count ? square
                                                                             : std::nullopt;
}

}  // namespace checkers
