// What is marked on the squares: the last move, captures that are due, and where a piece can go.
#include <set>
#include <utility>

#include "checkerboard/jumps.hpp"
#include "checkerboard/view/table.hpp"

namespace checkerboard {
namespace {

using parlor::outline;
using parlor::white;

void draw_cross(parlor::Canvas& canvas, Point centre, Color colour) {
  for (const Point arm : {Point{0.1F, 0.1F}, Point{0.1F, -0.1F}}) {
    canvas.line({centre - arm, centre + arm}, colour, 0.05F);
  }
}

/// Both ends are lit and framed, with a dot for each take-off and a cross for each piece that was
/// taken.
void mark_last_move(const Table& table, const Ply& last) {
  parlor::Canvas& canvas = table.canvas;
  const Path& path = last.way.path;
  const Color ink = table.high_contrast() ? white : lighter(gold, 0.45F);
  for (const int square : {path.front(), path.back()}) {
    canvas.box(table.square_box(square), gold.faded(0.34F));
    canvas.box(table.square_box(square).inset(0.015F), outline(ink, 0.03F));
  }
  const Path victims = victims_of(table.squares(), last.before.setup, path);
  for (std::size_t hop = 0; hop < victims.size(); ++hop) {
    draw_cross(canvas, table.centre(victims[hop]), ink);
    canvas.circle(table.centre(path[hop]), 0.06F, ink);
  }
}

void mark_captures_due(const Table& table) {
  std::set<int> jumpers;
  for (const Way& way : table.now.ways) jumpers.insert(way.path.front());
  for (const int square : jumpers) {
    table.canvas.circle(table.centre(square), piece_radius + 0.055F, outline(gold, 0.06F));
  }
}

/// A dot is the next hop, and a ring the end of a longer capture.
void mark_way(const Table& table, const Path& way) {
  parlor::Canvas& canvas = table.canvas;
  const std::size_t next = table.route.squares.size();
  const float grown = parlor::ease::out(canvas.animate_selection());
  const auto size = [&](int square, float usual) {
    return grown * (table.view.hover == table.squares().name(square) ? usual + 0.06F : usual);
  };
  if (way.size() > next + 1) {
    canvas.line(table.centres(way), white.faded(0.45F * grown), 0.05F);
    canvas.circle(table.centre(way.back()), size(way.back(), 0.07F), white);
    canvas.circle(table.centre(way.back()), size(way.back(), 0.2F), outline(white, 0.05F));
  }
  canvas.circle(table.centre(way[next]), size(way[next], 0.15F), white);
}

void mark_route(const Table& table) {
  const Route& route = table.route;
  const Point start = table.centre(route.squares.front());
  table.canvas.box(table.square_box(route.squares.back()), white.faded(0.3F));
  if (route.squares.size() > 1) {
    table.canvas.line(table.centres(route.squares), white.faded(0.8F), 0.05F);
    table.canvas.circle(start, piece_radius - 0.05F, outline(white.faded(0.6F), 0.035F));
  }
  if (!table.shows_ways()) return;
  // A flying king can make one move in very many ways, and one for each next hop is enough.
  std::set<std::pair<std::size_t, int>> marked;
  for (const Way& way : route.ways_on(table.now.ways)) {
    if (marked.emplace(way.move, way.path[route.squares.size()]).second) mark_way(table, way.path);
  }
}

void mark_hover(const Table& table) {
  const auto square = table.squares().named(table.view.hover);
  if (!square || Route{{*square}}.ways_on(table.now.ways).empty()) return;
  table.canvas.box(table.square_box(*square), white.faded(0.16F));
}

}  // namespace

void draw_marks(const Table& table) {
  const parlor::View& view = table.view;
  if (table.last) mark_last_move(table, *table.last);
  if (table.outcome.over()) return;
  if (view.interactive && table.route.squares.size() < 2) mark_hover(table);
  if (!table.route.squares.empty()) mark_route(table);
  if (table.rings_jumpers()) mark_captures_due(table);
}

}  // namespace checkerboard
