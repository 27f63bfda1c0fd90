// Where things are on the table, and their colours. One unit is one square.
#pragma once

#include <array>

#include <parlor/canvas.hpp>

#include "rules.hpp"

namespace checkers {

using parlor::Color;
using parlor::Point;
using parlor::Rect;

/// Black, the dark squares and blue are far enough apart in brightness to differ without colour.
constexpr std::array<Color, 2> piece_colours{parlor::rgb(0x24262c), parlor::rgb(0x58adff)};
constexpr Color gold = parlor::rgb(0xffd257);

constexpr float piece_radius = 0.375F;
constexpr float frame_width = 0.2F;

/// What the parts of one frame share.
struct Table {
  parlor::Canvas& canvas;
  const Game& game;
  const parlor::Scene<Game>& scene;
  Route route;

  bool high_contrast() const { return scene.palette.theme == parlor::Theme::high_contrast; }

  Rect square_box(int square) const {
    const int from_top = scene.seat == Seat::second ? square - 1 : square_count - square;
    const int row = from_top / 4;
    return Rect::cell(2 * (from_top % 4) + (row % 2 == 0 ? 1 : 0), row);
  }
  Point centre(int square) const { return square_box(square).center(); }

  std::vector<Point> centres(const Path& path) const {
    std::vector<Point> points;
    for (const int square : path) points.push_back(centre(square));
    return points;
  }

  /// A seat's counter is at its right hand, level with its home row. Its captures pile up from
  /// there, the first at `place` 0.
  Point counter(Seat seat) const { return near_side(seat, {8.78F, 7.66F}); }
  Point pile(Seat seat, int place) const {
    return near_side(seat, {8.78F, 6.94F - 0.21F * static_cast<float>(place)});
  }

  Point near_side(Seat seat, Point point) const {
    return seat == scene.seat ? point : Point{8, 8} - point;
  }
};

/// The square that is jumped between two others.
inline int square_between(int from, int to) { return square_of((cell_of(from) + cell_of(to)) / 2); }

void draw_game(parlor::Canvas& canvas, const Game& game, const parlor::Scene<Game>& scene);

/// The counters of captured pieces, beside the board.
enum class Trays : std::uint8_t { shown, hidden };

void fit_board(parlor::Canvas& canvas, Trays trays);
void draw_board(const Table& table);
void draw_marks(const Table& table);
void draw_pieces(const Table& table, Trays trays);
void add_targets(const Table& table, Bits movable);

}  // namespace checkers
