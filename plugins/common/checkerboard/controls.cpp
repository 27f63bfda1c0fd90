// Turns clicks and drags into moves: the piece, then each hop or straight to the end.
#include "checkerboard/controls.hpp"

#include <algorithm>
#include <set>

#include <parlor/listing.hpp>

#include "checkerboard/jumps.hpp"
#include "checkerboard/notices.hpp"
#include "checkerboard/route.hpp"

namespace checkerboard {
namespace {

using parlor::arg;
using parlor::Event;
using parlor::phrase;
using parlor::Reaction;

Reaction play_move(const Situation& now, std::size_t move) {
  return Reaction::play(name_of(now.dialect.squares, now.first_way(move)));
}

/// Routes that take the same pieces to the same end leave nothing to choose.
bool one_move(const std::vector<Way>& ways) { return ways.front().move == ways.back().move; }

/// "9 or 11": where the next hop may land.
parlor::Argument<"squares"> next_hops(const Situation& now, const Route& route) {
  std::set<int> squares;
  for (const Way& way : route.ways_on(now.ways)) squares.insert(way.path[route.squares.size()]);
  std::vector<std::string> names;
  names.reserve(squares.size());
  for (const int square : squares) names.push_back(now.dialect.squares.name(square));
  return {parlor::listed(names, parlor::ListOf::alternatives)};
}

Reaction ask_for_hop(const Situation& now, const Route& route) {
  const auto hops = next_hops(now, route);
  std::string prompt =
      // TRANSLATORS: {squares} is one square or a choice, such as "9 or 11".
      route.goal ? phrase("There is more than one route. Jump first to square {squares}.", hops)
                 : phrase("Jump again, to square {squares}.", hops);
  const bool man = !now.setup.on(route.squares.front())->king;
  if (man && now.dialect.crowns(now.setup.turn, route.squares.back())) {
    prompt.append(" ").append(crowning_rule);
  }
  return {.selection = route.text(), .prompt = prompt};
}

/// Why another piece must move than the one that was chosen.
std::string other_piece_due(const Situation& now) {
  if (!now.must_take_most()) return phrase("You must jump. The ringed pieces can capture.");
  const auto by_first = [&](const Way& way) { return way.path[0] == now.ways[0].path[0]; };
  const bool alone = std::ranges::all_of(now.ways, by_first);
  const auto most = arg<"number">(now.ways.front().taken);
  // TRANSLATORS: {number} is how many. The pieces that can take them have a ring drawn round them.
  return alone ? phrase("You must take the most pieces: {number}, with the ringed one.", most)
               : phrase("You must take the most pieces: {number}, with a ringed one.", most);
}

Reaction pick_piece(const Situation& now, int square) {
  const Route route{{square}};
  if (!route.ways_on(now.ways).empty()) return Reaction::select(route.text());
  const bool outranked = now.must_jump() && now.setup.movers(square);
  return {.selection = "",
          .refusal = outranked ? other_piece_due(now) : now.why_stuck(square).reason};
}

/// Takes the square as the next hop, or else as the end of the move, when it can be either.
std::optional<Reaction> go_to(const Situation& now, const Route& route, int square) {
  Route hopped = route;
  hopped.squares.push_back(square);
  if (const auto ways = hopped.ways_on(now.ways); !ways.empty()) {
    const bool decided = one_move(ways) && (route.goal || ways[0].path == hopped.squares);
    return decided ? play_move(now, ways[0].move) : ask_for_hop(now, hopped);
  }
  if (route.goal && route.goal != square) return go_to(now, {route.squares}, square);
  const Route aimed{route.squares, square};
  const auto ways = aimed.ways_on(now.ways);
  if (ways.empty()) return std::nullopt;
  return one_move(ways) ? play_move(now, ways[0].move) : ask_for_hop(now, aimed);
}

/// Whether the way from the route's end to that square meets a piece that the route has taken.
bool meets_victim(const Situation& now, const Route& route, int square) {
  const Squares& squares = now.dialect.squares;
  Path way = squares.between(route.squares.back(), square);
  way.push_back(square);
  return std::ranges::find_first_of(way, victims_of(squares, now.setup, route.squares)) !=
         way.end();
}

/// For a square to which `go_to` finds no way.
Reaction refuse_square(const Situation& now, const Route& route, int square) {
  if (now.must_take_most()) {
    const std::string rule = meets_victim(now, route, square)
                                 ? phrase("Taken pieces stay in the way until the move ends.")
                                 : now.capture_demand();
    return Reaction::refuse(rule + ' ' +
                            phrase("Jump to square {squares}.", next_hops(now, route)));
  }
  if (route.squares.size() > 1) {
    return Reaction::refuse(
        phrase("You must keep jumping, to square {squares}.", next_hops(now, route)));
  }
  if (now.must_jump()) return Reaction::refuse(capture_notice(now));
  return Reaction::refuse(now.find_move({route.squares[0], square}).reason());
}

Reaction click(const Situation& now, const Route& route, int square) {
  if (route.squares.empty()) return pick_piece(now, square);
  if (route.squares == Path{square}) return Reaction::select("");
  if (auto reaction = go_to(now, route, square)) return *reaction;
  // The square that the piece came from takes its hops back.
  const bool may_change = route.squares.size() == 1 || square == route.squares[0];
  return now.setup.movers(square) && may_change ? pick_piece(now, square)
                                                : refuse_square(now, route, square);
}

Reaction grab(const Situation& now, const Route& route, int square) {
  if (!route.squares.empty() && square == route.squares.back()) return {};
  return route.squares.size() > 1 ? refuse_square(now, route, square) : pick_piece(now, square);
}

Reaction drop(const Situation& now, const Route& route, int square) {
  if (route.squares.empty() || square == route.squares.back()) return {};
  if (auto reaction = go_to(now, route, square)) return *reaction;
  return refuse_square(now, route, square);
}

}  // namespace

Reaction react_to(const Event& event, const Situation& now, const parlor::View& view,
                  parlor::Outcome outcome) {
  const auto square = now.dialect.squares.named(event.target);
  if (!square) return {};
  if (outcome.over()) return Reaction::refuse(phrase("The game is over."));
  const Route route = selected_route(now.ways, view.selection);
  switch (event.kind) {
    case Event::Kind::click: return click(now, route, *square);
    case Event::Kind::grab: return grab(now, route, *square);
    case Event::Kind::drop: return drop(now, route, *square);
    default: return {};
  }
}

}  // namespace checkerboard
