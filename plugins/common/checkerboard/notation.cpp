// Moves as text, and the reason why a move is not legal.
#include "checkerboard/notation.hpp"

#include <algorithm>
#include <cstdlib>
#include <iterator>

#include <parlor/listing.hpp>

namespace checkerboard {
namespace {

using parlor::arg;
using parlor::phrase;
using parlor::Refusal;
using parlor::Result;
using Ways = std::vector<Way>;

template <class Test>
Ways ways_where(const Ways& ways, Test test) {
  Ways chosen;
  std::ranges::copy_if(ways, std::back_inserter(chosen), test);
  return chosen;
}

/// The first way of each move.
Ways distinct(Ways ways) {
  ways.erase(std::ranges::unique(ways, {}, &Way::move).begin(), ways.end());
  return ways;
}

/// "2x9x18 or 2x11x18".
std::string alternatives(const Squares& squares, const Ways& ways) {
  std::vector<std::string> names;
  for (const Way& way : distinct(ways)) names.push_back(name_of(squares, way));
  return parlor::listed(names, parlor::ListOf::alternatives);
}

Refusal capture_due(const Situation& situation) {
  const Ways& captures = situation.ways;
  const std::string choice = alternatives(situation.dialect.squares, captures);
  if (situation.must_take_most()) {
    // TRANSLATORS: {number} is how many. {moves} is such as "2x9x18 or 2x11x18".
    return {phrase("You must take the most pieces: {number}, with {moves}.",
                   arg<"number">(captures.front().taken), arg<"moves">(choice))};
  }
  if (distinct(captures).size() == 1)
    return {phrase("The capture {move} is compulsory.", arg<"move">(choice))};
  return {phrase("A capture is compulsory: {moves}.", arg<"moves">(choice))};
}

/// Whether the path has the same ends as `squares`, and passes the others in order.
bool fits(const Path& path, const Path& squares) {
  if (path.front() != squares.front() || path.back() != squares.back()) return false;
  std::size_t next = 1;
  for (std::size_t at = 1; at + 1 < path.size(); ++at) {
    if (next + 1 < squares.size() && path[at] == squares[next]) ++next;
  }
  return next + 1 == squares.size();
}

Refusal why_no_step(const Dialect& dialect, const Setup& setup, int from, int to) {
  const Squares& squares = dialect.squares;
  if (setup.on(to) != nullptr)
    // TRANSLATORS: "Taken" is occupied.
    return {phrase("Square {square} is taken.", arg<"square">(squares.name(to)))};
  const bool king = setup.on(from)->king;
  const int backwards = setup.turn == dialect.black ? -1 : 1;
  if (!king && squares.row(to) - squares.row(from) == backwards &&
      std::abs(squares.column(to) - squares.column(from)) == 1) {
    return {phrase("Only a king can move backwards.")};
  }
  if (dialect.captures == Captures::optional) {
    return {phrase("A piece steps one square diagonally, or jumps over another.")};
  }
  if (dialect.kings == Kings::stepping) {
    return {phrase("With nothing to capture, a piece moves one square diagonally.")};
  }
  if (king)
    return {
        phrase("With nothing to capture, a king moves along one diagonal, over empty squares.")};
  return {phrase("With nothing to capture, a man moves one square diagonally.")};
}

Refusal why_illegal(const Situation& situation, const Path& squares) {
  const Dialect& dialect = situation.dialect;
  const Ways own =
      ways_where(situation.ways, [&](const Way& way) { return way.path[0] == squares[0]; });
  if (own.empty()) return situation.why_stuck(squares[0]);
  if (own[0].taken == 0) return why_no_step(dialect, situation.setup, squares[0], squares[1]);
  const Ways longer = ways_where(own, [&](const Way& way) {
    return std::ranges::mismatch(squares, way.path).in1 == squares.end();
  });
  if (longer.empty() && dialect.captures == Captures::optional) {
    return why_no_step(dialect, situation.setup, squares[0], squares[1]);
  }
  if (longer.empty()) return capture_due(situation);
  return {phrase("The capture must be finished: {moves}.",
                 arg<"moves">(alternatives(dialect.squares, longer)))};
}

}  // namespace

std::string name_of(const Squares& squares, const Way& way) {
  std::string text;
  for (const int square : way.path) {
    if (!text.empty()) text += way.taken > 0 ? 'x' : '-';
    text += squares.name(square);
  }
  return text;
}

Result<Path> read_path(const Dialect& dialect, std::string_view text) {
  const auto malformed = [&] {
    const auto step = arg<"step">(dialect.example_step);
    const auto capture = arg<"capture">(dialect.example_capture);
    return Refusal{
        dialect.squares.naming == Naming::numbers
            ? phrase("A move is square numbers joined by - or x, such as {step} or {capture}.",
                     step, capture)
            : phrase("A move is squares joined by - or x, such as {step} or {capture}.", step,
                     capture)};
  };
  Scanner scanner(text);
  Path squares;
  do {
    const auto square = dialect.squares.take(scanner);
    if (!square || std::ssize(squares) > dialect.army_size) return malformed();
    squares.push_back(*square);
  } while (scanner.take_dash() || scanner.take({"x", "X", "×", ":"}));
  while (scanner.take({"!", "?", "*"})) {
  }
  if (squares.size() < 2 || !scanner.done()) return malformed();
  for (const int square : squares) {
    if (auto refusal = dialect.squares.check(square)) return *refusal;
  }
  return squares;
}

std::string Situation::capture_demand() const {
  if (!must_take_most()) return phrase("You must jump.");
  return phrase("You must take the most pieces: {number}.", arg<"number">(ways.front().taken));
}

const Way& Situation::first_way(std::size_t move) const {
  return *std::ranges::find(ways, move, &Way::move);
}

Result<std::size_t> Situation::find_move(const Path& squares) const {
  const Ways fitting = ways_where(ways, [&](const Way& way) { return fits(way.path, squares); });
  if (fitting.empty()) return why_illegal(*this, squares);
  if (fitting.front().move == fitting.back().move) return fitting.front().move;
  const auto exact = std::ranges::find(fitting, squares, &Way::path);
  if (exact != fitting.end()) return exact->move;
  return Refusal{phrase("The capture is ambiguous: it could be {moves}.",
                        arg<"moves">(alternatives(dialect.squares, fitting)))};
}

std::vector<std::size_t> Situation::fitting_moves(const Path& squares) const {
  std::vector<std::size_t> places;
  for (const Way& way : ways) {
    if (fits(way.path, squares) && (places.empty() || places.back() != way.move))
      places.push_back(way.move);
  }
  return places;
}

Refusal Situation::why_stuck(int square) const {
  const std::string name = dialect.squares.name(square);
  const Piece* piece = setup.on(square);
  if (piece == nullptr) return {phrase("There is no piece on {square}.", arg<"square">(name))};
  if (piece->seat != setup.turn) {
    return {phrase("The piece on {square} is {owner}'s, and it is {side}'s turn.",
                   arg<"square">(name), arg<"owner">(dialect.colour(piece->seat)),
                   arg<"side">(dialect.colour(setup.turn)))};
  }
  if (must_jump()) return capture_due(*this);
  return {phrase("The piece on {square} is blocked.", arg<"square">(name))};
}

}  // namespace checkerboard
