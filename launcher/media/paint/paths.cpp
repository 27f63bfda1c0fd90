// Rasterises lines and polygons a row at a time, measuring distances only beside their segments.
#include "media/paint/paths.hpp"

#include <algorithm>
#include <cmath>
#include <utility>
#include <vector>

#include "media/paint/brush.hpp"
#include "media/paint/edge.hpp"

namespace parlor::media {
namespace {

struct PathSegment {
  Point top;
  Point bottom;
  int winding = 1;  ///< 1 when the path runs down it, -1 when up.

  /// Where it is at that height, or its nearer end. Not for a level segment.
  float x_at(float y) const {
    return blend(top.x, bottom.x, std::clamp((y - top.y) / (bottom.y - top.y), 0.0F, 1.0F));
  }
  /// Left and right ends of the part between two heights.
  std::pair<float, float> between(float from, float to) const {
    const bool level = bottom.y - top.y < 1e-3F;
    const float first = level ? top.x : x_at(from);
    const float second = level ? bottom.x : x_at(to);
    return {std::min(first, second), std::max(first, second)};
  }
};

std::vector<PathSegment> segments_of(const Shape& path) {
  const std::size_t corners = path.points.size();
  const bool closed = path.form == Form::polygon || corners < 2;
  std::vector<PathSegment> segments;
  for (std::size_t i = 0; i < (closed ? corners : corners - 1); ++i) {
    const Point from = path.points[i];
    const Point to = path.points[(i + 1) % corners];
    segments.push_back(from.y <= to.y ? PathSegment{from, to, 1} : PathSegment{to, from, -1});
  }
  return segments;
}

float growth_of(const Shape& path) { return path.form == Form::polygon ? path.radius : 0; }

class PathScanner {
 public:
  PathScanner(Pixels target, Region clip, const Shape& path)
      : clip_(clip),
        closed_(path.form == Form::polygon),
        growth_(growth_of(path)),
        edge_(path.paint),
        reach_(edge_.reach() + growth_ + 0.5F),
        brush_(target, path.paint, extent_of(path.points).inset(-growth_)),
        segments_(segments_of(path)),
        row_(clip.width()) {}

  void draw_row(int y) {
    const float middle = static_cast<float>(y) + 0.5F;
    std::ranges::fill(row_, reach_ * reach_);
    crossings_.clear();
    for (const PathSegment& segment : segments_) {
      if (middle < segment.top.y - reach_ || middle > segment.bottom.y + reach_) continue;
      measure(segment, middle);
      if (closed_ && segment.top.y <= middle && middle < segment.bottom.y) {
        crossings_.emplace_back(column(segment.x_at(middle) + 0.5F), segment.winding);
      }
    }
    std::ranges::sort(crossings_);
    int from = clip_.left;
    int winding = 0;
    for (const auto& [to, turn] : crossings_) {
      paint(y, std::exchange(from, to), to, winding != 0 ? -1 : 1);
      winding += turn;
    }
    paint(y, from, clip_.right, 1);
  }

 private:
  int column(float x) const {
    return std::clamp(Region::whole(std::floor(x)), clip_.left, clip_.right);
  }
  float& at(int x) { return row_[x - clip_.left]; }

  /// Lowers the squared distances of the pixels near the segment.
  void measure(const PathSegment& segment, float y) {
    const auto [left, right] = segment.between(y - reach_, y + reach_);
    const Point along = segment.bottom - segment.top;
    const float per_length = 1 / std::max(along.x * along.x + along.y * along.y, 1e-6F);
    const float down = y - segment.top.y;
    const float start = segment.top.x - 0.5F;
    for (int x = column(left - reach_), end = column(right + reach_ + 1); x < end; ++x) {
      const float across = static_cast<float>(x) - start;
      const float projected = (across * along.x + down * along.y) * per_length;
      const float share = std::min(std::max(projected, 0.0F), 1.0F);
      const Point off = Point{across, down} - along * share;
      at(x) = std::min(at(x), off.x * off.x + off.y * off.y);
    }
  }

  /// A stretch that is all outside the polygon, with `side` 1, or all inside it, with -1.
  void paint(int y, int x, int end, float side) {
    const float far = reach_ * reach_;
    while (x < end) {
      const int plain = x;
      while (x < end && at(x) >= far) ++x;
      brush_.fill(y, plain, x, edge_.coverage(side * reach_ - growth_));
      const int near = x;
      for (; x < end && at(x) < far; ++x) at(x) = edge_.coverage(side * std::sqrt(at(x)) - growth_);
      if (near < x) brush_.blend(y, near, x, &at(near));
    }
  }

  Region clip_;
  bool closed_;
  float growth_;
  Edge edge_;
  float reach_;
  Brush brush_;
  std::vector<PathSegment> segments_;
  std::vector<float> row_;  ///< Squared distances, which `paint` turns into coverage.
  std::vector<std::pair<int, int>> crossings_;  ///< Column and winding.
};

}  // namespace

Rect extent_of(std::span<const Point> points) {
  if (points.empty()) return {};
  const auto [left, right] = std::ranges::minmax(points, {}, &Point::x);
  const auto [top, bottom] = std::ranges::minmax(points, {}, &Point::y);
  return {left.x, top.y, right.x - left.x, bottom.y - top.y};
}

double path_cost(const Shape& path, Region clip) {
  constexpr double row_overhead = 30;
  const double width = 2 * (Edge(path.paint).reach() + growth_of(path) + 1);
  double cost = 4.0 * static_cast<double>(clip.area());
  for (const PathSegment& segment : segments_of(path)) {
    const Point span = segment.bottom - segment.top;
    const double rows = std::min<double>(span.y + width, clip.height());
    const double run = std::abs(span.x) * std::min(1.0, width / (span.y + 1e-3)) + width;
    cost += clip.height() + rows * (std::min<double>(run, clip.width()) + row_overhead);
  }
  return cost;
}

void draw_path(Pixels target, Region clip, const Shape& path) {
  if (path.form == Form::line && path.paint.stroke <= 0) return;
  PathScanner scanner(target, clip, path);
  for (int y = clip.top; y < clip.bottom; ++y) scanner.draw_row(y);
}

}  // namespace parlor::media
