// Moves as text, and the reason why a move is not legal.
#include "checkerboard/notation.hpp"

#include <algorithm>
#include <cstdlib>
#include <iterator>

namespace checkerboard {
namespace {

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
  return listed(names, "or");
}

Refusal capture_due(const Situation& situation) {
  const Ways& captures = situation.ways;
  const std::string choice = alternatives(situation.dialect.squares, captures);
  if (situation.must_take_most()) {
    return {situation.capture_demand() + ", with " + choice + "."};
  }
  if (distinct(captures).size() == 1) return {"The capture " + choice + " is compulsory."};
  return {"A capture is compulsory: " + choice + "."};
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
  if (setup.on(to) != nullptr) return {"Square " + squares.name(to) + " is taken."};
  const bool king = setup.on(from)->king;
  const int backwards = setup.turn == dialect.black ? -1 : 1;
  if (!king && squares.row(to) - squares.row(from) == backwards &&
      std::abs(squares.column(to) - squares.column(from)) == 1) {
    return {"Only a king can move backwards."};
  }
  if (dialect.captures == Captures::optional) {
    return {"A piece steps one square diagonally, or jumps over another."};
  }
  if (dialect.kings == Kings::stepping) {
    return {"With nothing to capture, a piece moves one square diagonally."};
  }
  if (king)
    return {"With nothing to capture, a king moves along one diagonal, over empty squares."};
  return {"With nothing to capture, a man moves one square diagonally."};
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
  return {"The capture must be finished: " + alternatives(dialect.squares, longer) + "."};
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

std::string listed(const std::vector<std::string>& items, const std::string& joint) {
  std::string text;
  for (std::size_t at = 0; at < items.size(); ++at) {
    if (at > 0) text += at + 1 == items.size() ? ' ' + joint + ' ' : ", ";
    text += items[at];
  }
  return text;
}

Result<Path> read_path(const Dialect& dialect, std::string_view text) {
  const auto malformed = [&] {
    const std::string parts =
        dialect.squares.naming == Naming::numbers ? "square numbers" : "squares";
    return Refusal{"A move is " + parts + " joined by - or x, such as " +
                   std::string(dialect.example_moves) + "."};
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
  if (!must_take_most()) return "You must jump";
  return "You must take the most pieces: " + std::to_string(ways.front().taken);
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
  return Refusal{"The capture is ambiguous: it could be " + alternatives(dialect.squares, fitting) +
                 "."};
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
  if (piece == nullptr) return {"There is no piece on " + name + "."};
  if (piece->seat != setup.turn) {
    return {"The piece on " + name + " is " + dialect.colour(piece->seat) + "'s, and it is " +
            dialect.colour(setup.turn) + "'s turn."};
  }
  if (must_jump()) return capture_due(*this);
  return {"The piece on " + name + " is blocked."};
}

}  // namespace checkerboard
