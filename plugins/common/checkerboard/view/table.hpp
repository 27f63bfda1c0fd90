// Where things are on the table, and their colours. One unit is one square.
#pragma once

#include "checkerboard/route.hpp"
#include "checkerboard/view/picture.hpp"

namespace checkerboard {

using parlor::Color;
using parlor::Point;
using parlor::Rect;

constexpr Color gold = parlor::rgb(0xffd257);

constexpr float piece_radius = 0.375F;
constexpr float frame_width = 0.2F;

struct BoardColours {
  Color frame;
  Color light;
  Color dark;
};

/// What the parts of one frame share.
struct Table : Spectacle {
  parlor::Canvas& canvas;
  const Look& look;
  const parlor::View& view;
  Route route;

  const Squares& squares() const { return now.dialect.squares; }
  float size() const { return static_cast<float>(squares().size); }
  bool high_contrast() const { return view.palette.theme == parlor::Theme::high_contrast; }

  Rect square_box(int square) const {
    const int seen = view.seat == now.dialect.black ? squares().count() + 1 - square : square;
    return Rect::cell(squares().column(seen), squares().row(seen));
  }
  Point centre(int square) const { return square_box(square).center(); }

  std::vector<Point> centres(const Path& path) const {
    std::vector<Point> points;
    for (const int square : path) points.push_back(centre(square));
    return points;
  }

  int captured_by(parlor::Seat seat) const {
    return now.dialect.army_size - now.setup.count(other(seat));
  }

  /// A question about the route needs its answers in view, with or without aids.
  bool shows_ways() const {
    return !outcome.over() && !route.squares.empty() && (view.aids || route.goal);
  }

  /// Whether the pieces that must capture are ringed.
  bool rings_jumpers() const {
    return !outcome.over() && (view.interactive || view.diagram) && now.must_jump() &&
           route.squares.size() < 2;
  }

  /// A seat's counter is at its right hand, level with its home row. Its captures pile up from
  /// there, the first at `place` 0.
  Point counter(parlor::Seat seat) const { return from_corner(seat, {0.78F, -0.34F}); }
  Point pile(parlor::Seat seat, int place) const {
    return from_corner(seat, {0.78F, -1.06F - 0.21F * static_cast<float>(place)});
  }

  /// From the corner of the board at the seat's right hand, as that seat sees it.
  Point from_corner(parlor::Seat seat, Point offset) const {
    return seat == view.seat ? Point{size(), size()} + offset : Point{} - offset;
  }
};

/// The counters of captured pieces, beside the board.
enum class Trays : std::uint8_t { shown, hidden };

BoardColours board_colours(const Table& table);
void draw_board(const Table& table);
void draw_marks(const Table& table);
void draw_pieces(const Table& table, Trays trays);

}  // namespace checkerboard
