// The whole frame, with its targets.
#include "checkerboard/view/picture.hpp"

#include <algorithm>

#include <parlor/labels.hpp>

#include "checkerboard/jumps.hpp"
#include "checkerboard/notices.hpp"
#include "checkerboard/view/table.hpp"

namespace checkerboard {
namespace {

using parlor::arg;
using parlor::phrase;

constexpr float remark_height = 0.5F;

/// The next hops of the chosen piece, and the ends of its moves, as far as they are marked.
Path destinations_of(const Table& table) {
  Path squares;
  if (!table.shows_ways()) return squares;
  for (const Way& way : table.route.ways_on(table.now.ways)) {
    squares.push_back(way.path[table.route.squares.size()]);
    squares.push_back(way.path.back());
  }
  return squares;
}

/// In the middle of a move, the chosen piece is where its hops have taken it.
const Piece* piece_seen_on(const Table& table, int square) {
  const Path& route = table.route.squares;
  if (!route.empty() && square == route.back()) return table.now.setup.on(route.front());
  return !route.empty() && square == route.front() ? nullptr : table.now.setup.on(square);
}

std::string contents_of(const Table& table, int square) {
  const auto name = arg<"square">(table.squares().name(square));
  const Piece* piece = piece_seen_on(table, square);
  if (piece == nullptr) return phrase("Square {square}, empty", name);
  // TRANSLATORS: Spoken: "Square 11, Black man".
  return phrase("Square {square}, {piece}", name,
                arg<"piece">(table.now.dialect.piece_name(piece->seat, piece->king)));
}

std::string spoken(const Table& table, const Path& destinations, int square) {
  const auto starts_here = [&](const Way& way) { return way.path.front() == square; };
  std::string label = contents_of(table, square);
  const Path& route = table.route.squares;
  if (!route.empty() && square == route.back()) {
    label = parlor::label_selected(label);
  } else if (std::ranges::count(victims_of(table.squares(), table.now.setup, route), square) > 0) {
    // TRANSLATORS: Spoken, of a piece that stays on the board until the move that takes it ends.
    label = phrase("{place}, jumped", arg<"place">(label));
  } else if (table.rings_jumpers() && std::ranges::any_of(table.now.ways, starts_here)) {
    // TRANSLATORS: Spoken, of a piece that is ringed. {place} is such as "Square 11, Black man".
    label = phrase("{place}, can capture", arg<"place">(label));
  }
  return std::ranges::count(destinations, square) > 0 ? parlor::label_legal(label) : label;
}

template <class Test>
void add_targets(const Table& table, Test draggable) {
  const Path destinations = destinations_of(table);
  for (int square = 1; square <= table.squares().count(); ++square) {
    table.canvas.target({.id = table.squares().name(square),
                         .box = table.square_box(square),
                         .label = spoken(table, destinations, square),
                         .draggable = draggable(square),
                         .vacant = piece_seen_on(table, square) == nullptr});
  }
}

/// The mover's pieces can be dragged, the chosen one from where its hops have taken it.
bool is_movable(const Table& table, int square) {
  const Path& route = table.route.squares;
  if (!route.empty() && square == route.back()) return true;
  return table.now.setup.movers(square) && (route.empty() || square != route.front());
}

/// `foot` is room under the board.
void fit_board(const Table& table, Trays trays, float foot) {
  const float side = trays == Trays::shown ? 1.3F : 0.45F;
  table.canvas.fit({-side, -0.35F, table.size() + 2 * side, table.size() + 0.85F + foot});
}

void draw_remark(const Table& table) {
  const std::string_view remark = table.last ? remark_on(*table.last) : "";
  if (remark.empty()) return;
  table.canvas.text({-1, table.size() + 0.45F, table.size() + 2, remark_height},
                    std::string(remark), table.view.palette.text, {.size = 0.037F * table.size()});
}

}  // namespace

void draw_spectacle(parlor::Canvas& canvas, const Look& look, const Spectacle& spectacle,
                    const parlor::View& view) {
  const Table table{spectacle, canvas, look, view,
                    selected_route(spectacle.now.ways, view.selection)};
  const Trays trays = view.diagram ? Trays::hidden : Trays::shown;
  // Only the games with the majority rule have moves that a newcomer takes for faults.
  const bool remarks =
      view.aids && !view.diagram && table.now.dialect.captures == Captures::most_pieces;
  fit_board(table, trays, remarks ? remark_height : 0);
  draw_board(table);
  draw_marks(table);
  draw_pieces(table, trays);
  if (remarks) draw_remark(table);
  if (!table.pointed.empty()) canvas.point_out(table.centres(table.pointed), 0.13F);
  add_targets(table, [&](int square) { return is_movable(table, square); });
}

void draw_setup(parlor::Canvas& canvas, const Look& look, const Dialect& dialect,
                const Setup& setup, const parlor::View& view) {
  Table table{{{dialect, setup}}, canvas, look, view};
  const auto occupied = [&](int square) { return setup.on(square) != nullptr; };
  const auto carried = dialect.squares.named(view.dragged);
  if (carried && occupied(*carried)) table.route = {{*carried}};
  fit_board(table, Trays::hidden, 0);
  draw_board(table);
  draw_pieces(table, Trays::hidden);
  add_targets(table, occupied);
}

}  // namespace checkerboard
