// Rasterises shapes from their signed distance: far from the edge, the distance says how many
// pixels can be filled or skipped at once, and near it, how much of each is covered.
#include "media/paint/shapes.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <vector>

#include "media/paint/brush.hpp"
#include "media/paint/edge.hpp"
#include "media/paint/paths.hpp"

namespace parlor::media {
namespace {

float norm(float x, float y) { return std::sqrt(x * x + y * y); }

bool is_path(const Shape& shape) { return shape.form == Form::line || shape.form == Form::polygon; }

/// The axes of a shape that is turned about its centre.
struct Axes {
  explicit Axes(const Shape& shape)
      : center(shape.box.center()), cos(std::cos(shape.rotation)), sin(std::sin(shape.rotation)) {}

  Point local(Point point) const {
    const Point off = point - center;
    return {off.x * cos + off.y * sin, off.y * cos - off.x * sin};
  }

  Point center;
  float cos;
  float sin;
};

// A field has distance(point), which is negative inside, and clearance(point), which has the same
// sign, is no larger, and changes by at most one from a pixel to the next.

struct BoxField {
  explicit BoxField(const Shape& shape)
      : axes(shape),
        // Blurring rounds corners; a distance alone would leave creases running into them.
        radius(std::min({norm(shape.radius, shape.paint.blur), shape.box.w / 2, shape.box.h / 2})),
        core{shape.box.w / 2 - radius, shape.box.h / 2 - radius} {}

  float distance(Point point) const {
    const Point local = axes.local(point);
    const float x = std::abs(local.x) - core.x;
    const float y = std::abs(local.y) - core.y;
    return norm(std::max(x, 0.0F), std::max(y, 0.0F)) + std::min(std::max(x, y), 0.0F) - radius;
  }
  float clearance(Point point) const { return distance(point); }

  Axes axes;
  float radius;
  Point core;  ///< Half the box that is left when `radius` is taken off every side.
};

struct CircleField {
  float distance(Point point) const {
    return norm(point.x - center.x, point.y - center.y) - radius;
  }
  float clearance(Point point) const { return distance(point); }

  Point center;
  float radius = 0;
};

struct EllipseField {
  explicit EllipseField(const Shape& shape)
      : axes(shape),
        inverse{2 / std::max(shape.box.w, 0.01F), 2 / std::max(shape.box.h, 0.01F)},
        shorter(1 / std::max(inverse.x, inverse.y)) {}

  /// The ellipse's equation over its slope: exact at the edge, and close nearby.
  float distance(Point point) const {
    const Point unit = on_unit_circle(point);
    const float size = norm(unit.x, unit.y) + 1e-9F;
    const float slope = norm(unit.x * inverse.x, unit.y * inverse.y) + 1e-9F / shorter;
    return (size - 1) * size / slope;
  }
  float clearance(Point point) const {
    const Point unit = on_unit_circle(point);
    return (norm(unit.x, unit.y) - 1) * shorter;
  }
  Point on_unit_circle(Point point) const {
    const Point local = axes.local(point);
    return {local.x * inverse.x, local.y * inverse.y};
  }

  Axes axes;
  Point inverse;
  float shorter;
};

struct PlateField {
  float distance(Point point) const {
    float nearest = 1e30F;
    for (const Point hole : holes) {
      const Point off = point - hole;
      nearest = std::min(nearest, off.x * off.x + off.y * off.y);
    }
    return std::max(box.distance(point), hole_radius - std::sqrt(nearest));
  }
  float clearance(Point point) const { return distance(point); }

  BoxField box;
  float hole_radius = 0;
  std::vector<Point> holes;  ///< Those that matter to the row being drawn.
};

class Tracer {
 public:
  Tracer(Pixels target, const Shape& shape)
      : edge_(shape.paint), brush_(target, shape.paint, shape.box) {}

  template <class Field>
  void trace(const Field& field, int y, int x, int end) const {
    const float reach = edge_.reach() + 0.01F;
    int plain = x;  // Pixels from here to x are covered alike, and not yet painted.
    float covered = 0;
    while (x < end) {
      const float clearance = field.clearance(middle(x, y));
      const float slack = std::abs(clearance) - reach;
      if (slack > 0) {
        // No step leaps the edge, which reaches at least half a pixel to each side.
        covered = clearance < 0 ? inside_ : 0;
        x += 1 + Region::whole(slack);
      } else {
        brush_.fill(y, plain, x, covered);
        plain = x = sample(field, y, x, end);
      }
    }
    brush_.fill(y, plain, end, covered);
  }

  /// A stretch along which the distance does not change.
  template <class Field>
  void fill(const Field& field, int y, int x, int end) const {
    brush_.fill(y, x, end, edge_.coverage(field.distance(middle(x, y))));
  }

  float reach() const { return edge_.reach(); }

 private:
  static Point middle(int x, int y) {
    return {static_cast<float>(x) + 0.5F, static_cast<float>(y) + 0.5F};
  }

  /// Paints a few pixels from their own distances, and returns the column after them.
  template <class Field>
  int sample(const Field& field, int y, int x, int end) const {
    std::array<float, 8> coverage{};
    const int count = static_cast<int>(coverage.size());
    for (int i = 0; i < count; ++i) coverage[i] = edge_.coverage(field.distance(middle(x + i, y)));
    end = std::min(end, x + count);
    brush_.blend(y, x, end, coverage.data());
    return end;
  }

  Edge edge_;
  Brush brush_;
  float inside_ = edge_.coverage(-2 * edge_.reach());
};

template <class Field>
void draw_field(const Tracer& tracer, Region clip, const Field& field) {
  for (int y = clip.top; y < clip.bottom; ++y) tracer.trace(field, y, clip.left, clip.right);
}

/// Between an upright box's corners, only the row decides the coverage.
void draw_upright_box(const Tracer& tracer, Region clip, const Shape& shape) {
  const BoxField field(shape);
  const float margin = std::max(field.radius, tracer.reach()) + 1;
  const Region straight = Region::nearest(shape.box.inset(margin, 0));
  const int left = std::clamp(straight.left, clip.left, clip.right);
  const int right = std::clamp(straight.right, left, clip.right);
  for (int y = clip.top; y < clip.bottom; ++y) {
    tracer.trace(field, y, clip.left, left);
    tracer.fill(field, y, left, right);
    tracer.trace(field, y, right, clip.right);
  }
}

void draw_plate(const Tracer& tracer, Region clip, const Shape& shape) {
  PlateField field{BoxField(shape), shape.hole, {}};
  const float reach = shape.hole + tracer.reach() + 1;
  for (int y = clip.top; y < clip.bottom; ++y) {
    field.holes.clear();
    for (const Point hole : shape.points) {
      if (shape.hole > 0 && std::abs(hole.y - static_cast<float>(y)) < reach) {
        field.holes.push_back(hole);
      }
    }
    tracer.trace(field, y, clip.left, clip.right);
  }
}

/// At least one pixel, so that a hairline never vanishes.
float whole_width(float width) { return width > 0 ? std::max(1.0F, std::round(width)) : 0; }

void snap_box(Shape& shape) {
  if (shape.box.empty()) return;
  shape.paint.stroke = whole_width(shape.paint.stroke);
  const float half = shape.paint.stroke / 2;
  const auto snap = [half](float edge) { return std::round(edge - half) + half; };
  const Point corner{snap(shape.box.x), snap(shape.box.y)};
  shape.box = {corner.x, corner.y, std::max(snap(shape.box.right()) - corner.x, 1.0F),
               std::max(snap(shape.box.bottom()) - corner.y, 1.0F)};
}

void snap_line(Shape& shape) {
  Point& from = shape.points.front();
  Point& to = shape.points.back();
  if ((from.x == to.x) == (from.y == to.y)) return;
  shape.paint.stroke = whole_width(shape.paint.stroke);
  const float half = shape.paint.stroke / 2;
  float Point::*const across = from.x == to.x ? &Point::x : &Point::y;
  from.*across = to.*across = std::round(from.*across - half) + half;
}

}  // namespace

void snap_to_pixels(Shape& shape) {
  if (shape.paint.blur > 0 || shape.rotation != 0) return;
  if (shape.form == Form::box || shape.form == Form::plate) snap_box(shape);
  if (shape.form == Form::line && shape.points.size() == 2) snap_line(shape);
}

Region shape_bounds(const Shape& shape) {
  const float reach = Edge(shape.paint).reach() - 0.5F;
  if (is_path(shape)) {
    if (shape.points.empty()) return {};
    return Region::covering(extent_of(shape.points).inset(-reach - shape.radius - 0.5F));
  }
  if (shape.box.empty()) return {};
  if (shape.rotation == 0) return Region::covering(shape.box.inset(-reach));
  const float cos = std::abs(std::cos(shape.rotation));
  const float sin = std::abs(std::sin(shape.rotation));
  const Point half = Point{shape.box.w, shape.box.h} * 0.5F;
  const Rect turned =
      Rect::around(shape.box.center(), half.x * cos + half.y * sin, half.x * sin + half.y * cos);
  return Region::covering(turned.inset(-reach - 0.5F));
}

double shape_cost(const Shape& shape, Region clip) {
  if (is_path(shape)) return path_cost(shape, clip);
  constexpr double row_overhead = 60;
  const double edge = 2.0 * Edge(shape.paint).reach() * (clip.width() + clip.height()) * 2;
  const auto area = static_cast<double>(clip.area());
  double cost = area + 3 * std::min(edge, area) + row_overhead * clip.height();
  if (shape.form == Form::plate) {
    const double rows =
        std::min<double>(2 * (shape.hole + Edge(shape.paint).reach() + 1), clip.height());
    cost += static_cast<double>(shape.points.size()) * (rows * clip.width() / 4 + clip.height());
  }
  return cost;
}

void draw_shape(Pixels target, Region clip, const Shape& shape) {
  clip = clip.overlap(shape_bounds(shape));
  if (clip.empty()) return;
  if (is_path(shape)) return draw_path(target, clip, shape);
  const Tracer tracer(target, shape);
  if (shape.form == Form::plate) {
    draw_plate(tracer, clip, shape);
  } else if (shape.form == Form::ellipse && std::abs(shape.box.w - shape.box.h) < 0.01F) {
    draw_field(tracer, clip, CircleField{shape.box.center(), shape.box.w / 2});
  } else if (shape.form == Form::ellipse) {
    draw_field(tracer, clip, EllipseField(shape));
  } else if (shape.rotation == 0) {
    draw_upright_box(tracer, clip, shape);
  } else {
    draw_field(tracer, clip, BoxField(shape));
  }
}

}  // namespace parlor::media
