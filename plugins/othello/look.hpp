// The game's own colours.
#pragma once

#include <array>

#include "parlor/geometry.hpp"

namespace othello {

inline constexpr std::array<parlor::Color, 2> disc_colors{parlor::rgb(0x1f2228),
                                                          parlor::rgb(0xf6f4ee)};
/// Halfway between the discs in brightness, so that both show in greyscale.
inline constexpr parlor::Color felt_color = parlor::rgb(0x27895b);
inline constexpr parlor::Color mark_on_black = parlor::rgb(0xffa463);
inline constexpr parlor::Color mark_on_white = parlor::rgb(0xd9481c);
inline constexpr parlor::Color victory_color = parlor::rgb(0xffcf5c);

}  // namespace othello
