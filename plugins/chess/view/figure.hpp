// One chessman, wherever and however it stands.
#pragma once

#include <array>

#include <parlor/canvas.hpp>

#include "board/piece.hpp"

namespace chess {

constexpr std::array<parlor::Color, 2> side_colours{parlor::rgb(0xfbf6ea), parlor::rgb(0x363941)};

struct Figure {
  Piece piece = Piece::none;
  parlor::Point centre{};
  float size = 1;  ///< Of the square that it fills.
  float lift = 0;  ///< From 0 on the board to 1 in the hand.
  float tilt = 0;  ///< Clockwise about its foot, in radians.
};

void draw_figure(parlor::Canvas& canvas, const Figure& figure, parlor::Theme theme);

}  // namespace chess
