// The whole frame, with its targets.
#include "checkerboard/view/picture.hpp"

#include "checkerboard/notices.hpp"
#include "checkerboard/view/table.hpp"

namespace checkerboard {
namespace {

constexpr float remark_height = 0.5F;

std::string spoken(const Table& table, int square) {
  const std::string label = "Square " + table.squares().name(square);
  const Piece* piece = table.now.setup.on(square);
  if (piece == nullptr) return label + ", empty";
  return label + ", " + table.now.dialect.colour(piece->seat) + (piece->king ? " king" : " man");
}

template <class Test>
void add_targets(const Table& table, Test draggable) {
  for (int square = 1; square <= table.squares().count(); ++square) {
    table.canvas.target({.id = table.squares().name(square),
                         .box = table.square_box(square),
                         .label = spoken(table, square),
                         .draggable = draggable(square)});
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
