#include "ui/navigation.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

namespace parlor::ui {

std::optional<Point> arrow(std::string_view key) {
  if (key == "Left") return Point{-1, 0};
  if (key == "Right") return Point{1, 0};
  if (key == "Up") return Point{0, -1};
  if (key == "Down") return Point{0, 1};
  return std::nullopt;
}

std::optional<std::size_t> neighbour(std::span<const Rect> boxes, Rect from, Point direction) {
  constexpr float least_share_ahead = 0.4F;
  constexpr float least_overlap = 4;
  // Everything is turned so that the step goes along x.
  const auto turned = [&](Rect box) {
    return direction.x != 0 ? box : Rect{box.y, box.x, box.h, box.w};
  };
  const Rect here = turned(from);
  std::optional<std::size_t> best;
  float least = std::numeric_limits<float>::max();
  for (std::size_t at = 0; at < boxes.size(); ++at) {
    const Rect there = turned(boxes[at]);
    const Point step = there.center() - here.center();
    const float ahead = step.x * (direction.x + direction.y);
    if (ahead < std::max(here.w, there.w) * least_share_ahead) continue;
    const float gap = std::max(0.0F, ahead - (here.w + there.w) / 2);
    const float aside = std::max(0.0F, std::abs(step.y) - (here.h + there.h) / 2 + least_overlap);
    // Left and Right keep to the row while it lasts, but Up and Down take the very next row. That
    // way every dark square of a chequered board can be reached.
    const float detour = direction.x != 0 && aside > 0 ? 1e4F : 0;
    const float cost = gap + 4 * aside + 0.05F * length(step) + detour;
    if (cost < least) {
      least = cost;
      best = at;
    }
  }
  return best;
}

}  // namespace parlor::ui
