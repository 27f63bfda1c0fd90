// The set's colours in each theme.
#pragma once

#include <array>

#include <parlor/view.hpp>

namespace connect4_3d {

/// One light and one dark, so that they differ without their hues.
inline constexpr std::array<parlor::Color, 2> bead_colors = {parlor::rgb(0xffc640),
                                                             parlor::rgb(0x10a2b5)};

struct Look {
  parlor::Color base;
  parlor::Color inlay;
  parlor::Color label;
  parlor::Color peg;
  parlor::Color chosen_peg;
};

inline Look look_of(const parlor::Palette& palette) {
  using parlor::rgb;
  if (palette.theme == parlor::Theme::high_contrast) {
    return {rgb(0x202020), parlor::white.faded(0.7F), parlor::white, parlor::white, palette.accent};
  }
  const parlor::Color base =
      palette.board_or(rgb(palette.theme == parlor::Theme::dark ? 0x444d68 : 0x3a435c));
  return {base, ink_on(base).faded(0.16F), ink_on(base).faded(0.65F), rgb(0xd0d4de), rgb(0xa9abff)};
}

}  // namespace connect4_3d
