// Turns clicks and drags into moves: the piece, then each hop or straight to the end.
#include "controls.hpp"

#include <algorithm>
#include <set>

namespace checkers {
namespace {

using parlor::Event;
using parlor::Reaction;

Reaction play_path(const Game& game, const Path& path) {
  const auto move = find_move(game, path);
  if (move) return Reaction::play(Game::name(*move));
  return Reaction::refuse(game.must_jump() ? "You must jump." : move.reason());
}

/// "9 or 11": where the next hop may land.
std::string next_hops(const Game& game, const Route& route) {
  std::set<int> squares;
  for (const Path& way : route.ways_on(game.ways())) squares.insert(way[route.squares.size()]);
  std::string text;
  for (const int square : squares)
    text.append(text.empty() ? "" : " or ").append(std::to_string(square));
  return text;
}

Reaction ask_for_hop(const Game& game, const Route& route) {
  const std::string question =
      route.goal ? "There is more than one route. Jump first to square " : "Jump again, to square ";
  return {.selection = route.text(), .prompt = question + next_hops(game, route) + "."};
}

Reaction pick_piece(const Game& game, int square) {
  const Route route{{square}};
  if (!route.ways_on(game.ways()).empty()) return Reaction::select(route.text());
  std::string reason = why_stuck(game, square).reason;
  if (game.must_jump() && (game.board().own & square_bit(square)) != 0) {
    reason = "You must jump. The ringed pieces can capture.";
  }
  return {.selection = "", .refusal = reason};
}

/// Takes the square as the next hop, or else as the end of the move, when it can be either.
std::optional<Reaction> go_to(const Game& game, const Route& route, int square) {
  Route hopped = route;
  hopped.squares.push_back(square);
  if (const auto ways = hopped.ways_on(game.ways()); !ways.empty()) {
    const bool decided = ways.size() == 1 && (route.goal || ways[0] == hopped.squares);
    return decided ? play_path(game, ways[0]) : ask_for_hop(game, hopped);
  }
  if (route.goal && route.goal != square) return go_to(game, {route.squares}, square);
  const Route aimed{route.squares, square};
  const auto ways = aimed.ways_on(game.ways());
  if (ways.empty()) return std::nullopt;
  return ways.size() == 1 ? play_path(game, ways[0]) : ask_for_hop(game, aimed);
}

Reaction refuse_square(const Game& game, const Route& route, int square) {
  if (route.squares.size() == 1) return play_path(game, {route.squares[0], square});
  return Reaction::refuse("You must keep jumping, to square " + next_hops(game, route) + ".");
}

Reaction click(const Game& game, const Route& route, int square) {
  if (route.squares.empty()) return pick_piece(game, square);
  if (route.squares == Path{square}) return Reaction::select("");
  if (auto reaction = go_to(game, route, square)) return *reaction;
  // The square that the piece came from takes its hops back.
  const bool own_piece = (game.board().own & square_bit(square)) != 0;
  const bool may_change = route.squares.size() == 1 || square == route.squares[0];
  return own_piece && may_change ? pick_piece(game, square) : refuse_square(game, route, square);
}

Reaction grab(const Game& game, const Route& route, int square) {
  if (!route.squares.empty() && square == route.squares.back()) return {};
  return route.squares.size() > 1 ? refuse_square(game, route, square) : pick_piece(game, square);
}

Reaction drop(const Game& game, const Route& route, int square) {
  if (square == route.squares.back()) return {};
  return go_to(game, route, square).value_or(refuse_square(game, route, square));
}

}  // namespace

Reaction react_to(const Event& event, const Game& game, const parlor::Scene<Game>& scene) {
  const auto square = dialect.squares.named(event.target);
  if (!square) return {};
  if (scene.outcome.over()) return Reaction::refuse("The game is over.");
  const Route route = checkerboard::selected_route(game.ways(), scene.selection);
  switch (event.kind) {
    case Event::Kind::click: return click(game, route, *square);
    case Event::Kind::grab: return grab(game, route, *square);
    case Event::Kind::drop: return route.squares.empty() ? Reaction{} : drop(game, route, *square);
    default: return {};
  }
}

}  // namespace checkers
