// The picture of a game, with its targets and sounds.
#pragma once

#include <array>

#include <parlor/canvas.hpp>

#include "rules.hpp"

namespace connect4 {

/// Yellow is much the lighter, so the sides differ without colour too.
inline constexpr std::array<parlor::Color, 2> disc_colors = {parlor::rgb(0xffcb2e),
                                                             parlor::rgb(0xf0443e)};

/// What the picture needs to know besides the position.
struct Marks {
  std::optional<Game::Move> last;
  std::optional<Game::Move> pointed;
};

void draw_game(parlor::Canvas& canvas, const Game& game, const parlor::View& view, Marks marks);

}  // namespace connect4
