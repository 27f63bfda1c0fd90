// The table and the four hands over it.
#pragma once

#include <array>
#include <string>

#include <parlor/canvas.hpp>
#include <parlor/space.hpp>

#include "chopsticks/choreography.hpp"

namespace chopsticks {

using Scene = parlor::Scene<Game>;

/// By seat. One is light and one dark, so they differ without colour too.
inline constexpr std::array<parlor::Color, 2> sleeve_colors = {parlor::rgb(0xf09a3e),
                                                               parlor::rgb(0x3560b8)};

inline std::string colour_name(Seat seat) {
  return seat == Seat::first ? parlor::phrase("Orange") : parlor::phrase("Blue");
}

/// Fits the canvas to the table, whose units are about centimetres from its middle, and returns it.
parlor::Rect fit_table(parlor::Canvas& canvas, const parlor::View& view);

/// Of the mat under the hands. It takes the player's board style unless a skin would be lost on it.
parlor::Color table_color(const parlor::Palette& palette);
void draw_table(parlor::Canvas& canvas, parlor::Rect table, const parlor::Palette& palette);

/// The camera and the light over the table.
parlor::Space space_over(parlor::Rect table);

/// Adds the hands as they are at the scene's time.
void add_hands(parlor::Space& space, parlor::Canvas& canvas, const Game& game, const Scene& scene);

}  // namespace chopsticks
