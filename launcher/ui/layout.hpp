// Layout by cutting pieces off rectangles.
#pragma once

#include <algorithm>

#include <parlor/geometry.hpp>

namespace parlor::ui {

/// Each takes a piece off one side of `area`, and `gap` after it.
constexpr Rect cut_top(Rect& area, float height, float gap = 0) {
  const Rect piece{area.x, area.y, area.w, height};
  area.y += height + gap;
  area.h -= height + gap;
  return piece;
}
constexpr Rect cut_bottom(Rect& area, float height, float gap = 0) {
  const Rect piece{area.x, area.bottom() - height, area.w, height};
  area.h -= height + gap;
  return piece;
}
constexpr Rect cut_left(Rect& area, float width, float gap = 0) {
  const Rect piece{area.x, area.y, width, area.h};
  area.x += width + gap;
  area.w -= width + gap;
  return piece;
}
constexpr Rect cut_right(Rect& area, float width, float gap = 0) {
  const Rect piece{area.right() - width, area.y, width, area.h};
  area.w -= width + gap;
  return piece;
}

/// A box of that size in the middle of `area`, but no larger than it.
constexpr Rect middle(Rect area, float width, float height) {
  return Rect::around(area.center(), std::min(width, area.w) / 2, std::min(height, area.h) / 2);
}

/// Equal cells, filled row by row from the top left of `area`.
struct Grid {
  Rect area;
  int columns = 1;
  float row_height = 0;
  float gap = 0;

  constexpr Rect operator[](std::size_t at) const {
    const float width =
        (area.w - gap * static_cast<float>(columns - 1)) / static_cast<float>(columns);
    const std::size_t column = at % columns;
    const std::size_t row = at / columns;
    return {area.x + static_cast<float>(column) * (width + gap),
            area.y + static_cast<float>(row) * (row_height + gap), width, row_height};
  }
  constexpr float height(std::size_t cells) const {
    const std::size_t rows = (cells + columns - 1) / columns;
    return std::max(0.0F, static_cast<float>(rows) * (row_height + gap) - gap);
  }
};

/// `area` as one row of equal columns.
constexpr Grid columns(Rect area, int count, float gap) { return {area, count, area.h, gap}; }

}  // namespace parlor::ui
