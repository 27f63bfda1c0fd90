// Half-made moves.
#include "checkerboard/route.hpp"

#include <algorithm>

namespace checkerboard {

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

std::vector<Way> Route::ways_on(const std::vector<Way>& legal) const {
  std::vector<Way> ways;
  for (const Way& way : legal) {
    if (begins(way.path) && (!goal || goal == way.path.back())) ways.push_back(way);
  }
  return ways;
}

Route selected_route(const std::vector<Way>& legal, std::string_view selection) {
  const Route route = Route::read(selection);
  const auto ways = route.ways_on(legal);
  return ways.empty() || ways.front().path == route.squares ? Route{} : route;
}

}  // namespace checkerboard
