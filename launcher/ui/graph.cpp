#include "ui/graph.hpp"

#include <utility>

namespace parlor::ui {

void graph(Ui& ui, const std::vector<Point>& points, float base, Color above, Color below) {
  if (points.empty()) return;
  const Rect all = ui.bounds();
  std::vector<Point> area = points;
  area.push_back({points.back().x, base});
  area.push_back({points.front().x, base});
  for (const auto& [side, tint] :
       {std::pair{Rect{0, 0, all.w, base}, above}, {Rect{0, base, all.w, all.h}, below}}) {
    if (side.empty()) continue;
    ui.canvas().clip(side);
    ui.canvas().polygon(area, tint);
  }
  ui.canvas().unclip();
  ui.canvas().line(points, ui.colors().accent, stroke::bold);
}

}  // namespace parlor::ui
