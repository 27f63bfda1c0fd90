// Flattens layers into the marks that the painter compares and draws.
#include "media/paint/marks.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "base/message.hpp"
#include "media/paint/shapes.hpp"

namespace parlor::media {
namespace {

/// A layer may cost a fixed amount, and as much again as covering itself this many times.
constexpr double fixed_allowance = 3e7;
constexpr double coats_allowed = 32;
/// Shaping and drawing a letter that is in no cache, in the units of shape_cost.
constexpr double letter_cost = 3000;
constexpr float largest_text = 600;
constexpr float capital_height = 0.727F;  ///< Inter's, as a share of the text's size.

/// Every later sum and square of these stays finite.
float tamed(float value, float least = -1e6F) {
  return value > least ? std::min(value, 1e6F) : least;
}

class Flattener {
 public:
  Flattener(const Layer& layer, const Setting& setting, std::vector<Mark>& marks)
      : layer_(layer),
        setting_(setting),
        marks_(marks),
        // On a whole pixel, so that a picture is the same wherever its layer is put.
        origin_{std::round(layer.origin.x * setting.scale),
                std::round(layer.origin.y * setting.scale)},
        limit_(layer.clip == Rect{}
                   ? setting.window
                   : setting.window.overlap(Region::nearest(placed(layer.clip, {})))),
        clip_(limit_),
        allowance_(fixed_allowance + coats_allowed * static_cast<double>(limit_.area())) {}

  void add(const Shape& shape) {
    if (shape.form == Form::clip) {
      clip_ =
          shape.box.empty() ? limit_ : limit_.overlap(Region::nearest(placed(shape.box, origin_)));
    } else if (shape.form == Form::text) {
      add_text(shape);
    } else if (shape.form == Form::image || shape.form == Form::stage) {
      add_artwork(shape);
    } else {
      add_geometry(shape);
    }
  }

 private:
  Point placed(Point point, Point origin) const {
    const Point native = origin + point * setting_.scale;
    return {tamed(native.x), tamed(native.y)};
  }
  float scaled(float length) const { return tamed(length * setting_.scale, 0); }
  Rect placed(Rect area, Point origin) const {
    const Point corner = placed(Point{area.x, area.y}, origin);
    return {corner.x, corner.y, scaled(area.w), scaled(area.h)};
  }

  bool afford(double cost) {
    if (cost > allowance_) return false;
    allowance_ -= cost;
    return true;
  }

  void add_geometry(Shape shape) {
    const Paint& paint = shape.paint;
    if (paint.color.a == 0 && (paint.shading == Shading::flat || paint.end_color.a == 0)) return;
    shape.box = placed(shape.box, origin_);
    shape.rotation = tamed(shape.rotation);
    for (Point& point : shape.points) point = placed(point, origin_);
    for (float* length : {&shape.paint.stroke, &shape.paint.blur, &shape.radius, &shape.hole}) {
      *length = scaled(*length);
    }
    snap_to_pixels(shape);
    const Region bounds = shape_bounds(shape).overlap(clip_);
    if (!bounds.empty() && afford(shape_cost(shape, bounds)))
      marks_.push_back({std::move(shape), bounds});
  }

  void add_artwork(const Shape& shape) {
    if (!layer_.artwork) return;
    Mark mark{{.form = shape.form, .box = placed(shape.box, origin_)}, {}, layer_.artwork};
    Rect& box = mark.shape.box;
    if (shape.form == Form::image) {
      box = {std::round(box.x), std::round(box.y), std::round(box.w), std::round(box.h)};
      mark.shape.paint = shape.paint.color;
      mark.shape.text = shape.text;
    } else if (!std::exchange(staged_, true)) {
      mark.stage = {layer_.frame, &layer_.frame->stage};
      mark.moving = layer_.moving;
    } else {
      return;
    }
    mark.bounds = Region::covering(box).overlap(clip_);
    if (!mark.bounds.empty() && afford(8 * static_cast<double>(mark.bounds.area()))) {
      marks_.push_back(std::move(mark));
    }
  }

  /// Lines are broken in logical pixels, as the interface measured them.
  void add_text(const Shape& shape) {
    TextStyle style = shape.style;
    style.size = std::min(tamed(style.size, 0), largest_text / setting_.scale);
    const float size = scaled(style.size);
    const Rect box = placed(shape.box, origin_);
    const std::string text = shape.key == Key::none ? shape.text : setting_.key_labels(shape.key);
    const float pitch = size * line_spacing;
    float middle = style.wrap ? box.y + pitch / 2 : box.center().y;
    const auto below = [&] { return middle - pitch > static_cast<float>(clip_.bottom); };
    const auto above = [&] { return middle + pitch < static_cast<float>(clip_.top); };
    if (size < 1 || shape.paint.color.a == 0 || below() || (!style.wrap && above())) return;
    if (!afford(static_cast<double>(text.size()) * (letter_cost + 4 * size * size))) return;

    Typesetter& typesetter = setting_.typesetter;
    for (std::string& line : style.wrap
                                 ? typesetter.wrap(text, style, shape.box.w)
                                 : std::vector{typesetter.shorten(text, style, shape.box.w)}) {
      const float width = scaled(typesetter.width(line, style));
      const float share = style.align == Align::left ? 0 : style.align == Align::right ? 1 : 0.5F;
      const Rect baseline{box.x + (box.w - width) * share,
                          std::round(middle + size * capital_height / 2), width, 0};
      add_line(std::move(line), baseline, {size, style.weight}, shape.paint.color);
      middle += pitch;
    }
  }

  void add_line(std::string line, Rect baseline, TextStyle style, Color color) {
    const Rect ink{baseline.x, baseline.y - style.size * 1.2F, baseline.w, style.size * 1.7F};
    const Region bounds = Region::covering(ink.inset(-2 - style.size * 0.2F, 0)).overlap(clip_);
    if (line.empty() || bounds.empty()) return;
    marks_.push_back({{.form = Form::text,
                       .box = baseline,
                       .paint = color,
                       .text = std::move(line),
                       .style = style},
                      bounds});
  }

  const Layer& layer_;
  const Setting& setting_;
  std::vector<Mark>& marks_;
  Point origin_;
  Region limit_;
  Region clip_;
  double allowance_;
  bool staged_ = false;
};

}  // namespace

std::string us_key_label(Key key) {
  for (const char printed : std::string_view("ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789")) {
    if (key_at(printed) == key) return {printed};
  }
  return key == Key::space ? tr_in("key", "Space") : "";
}

std::vector<Mark> marks_of(std::span<const Layer> layers, const Setting& setting) {
  std::vector<Mark> marks;
  for (const Layer& layer : layers) {
    if (!layer.frame) continue;
    Flattener flattener(layer, setting, marks);
    for (const Shape& shape : layer.frame->shapes) flattener.add(shape);
  }
  return marks;
}

}  // namespace parlor::media
