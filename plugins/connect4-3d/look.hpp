// The set's colours in each theme.
#pragma once

#include <array>

#include <parlor/view.hpp>

namespace connect4_3d {

/// One light and one dark, so that they differ without their hues.
inline constexpr std::array<parlor::Color, 2> bead_colors = {parlor::rgb(0xffc640),
                                                             parlor::rgb(0x10a2b5)};

struct Look {
  parlor::Color top;  ///< Of the base, like the next four.
  parlor::Color rim;
  parlor::Color shadow;
  parlor::Color inlay;
  parlor::Color label;
  parlor::Color peg;
  parlor::Color highlight;  ///< The hovered peg, and the rod through a winning line.
};

inline Look look_of(const parlor::Palette& palette) {
  using parlor::rgb, parlor::white;
  if (palette.theme == parlor::Theme::high_contrast) {
    return {.top = parlor::black,
            .rim = white,
            .inlay = white.faded(0.7F),
            .label = white,
            .peg = white,
            .highlight = palette.accent};
  }
  const bool dark = palette.theme == parlor::Theme::dark;
  const parlor::Color top = palette.board_or(rgb(dark ? 0x30374c : 0x353d55));
  return {.top = top,
          .rim = lighter(top, dark ? 0.12F : 0.06F),
          .shadow = parlor::black.faded(0.28F),
          .inlay = ink_on(top).faded(0.16F),
          .label = ink_on(top).faded(0.7F),
          .peg = rgb(0xd0d4de),
          .highlight = rgb(0xa9abff)};
}

}  // namespace connect4_3d
