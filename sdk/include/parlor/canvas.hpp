// Draws a frame in the game's own units.
#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>
#include <string>
#include <utility>
#include <vector>

#include "parlor/frame.hpp"
#include "parlor/keyframes.hpp"
#include "parlor/view.hpp"

namespace parlor {

class Canvas {
 public:
  explicit Canvas(const View& view)
      : size_{view.width, view.height},
        palette_(view.palette),
        time_(view.time),
        selection_time_(view.selection_time) {}

  /// Makes `area`, in the game's units, fill as much of the view as it can, centred. Until then,
  /// units are logical pixels.
  void fit(Rect area) {
    unit_ = std::min(size_.x / area.w, size_.y / area.h);
    origin_ = size_ * 0.5F - area.center() * unit_;
  }
  /// Goes back to logical pixels as units.
  void use_pixels() { fit({0, 0, size_.x, size_.y}); }
  /// Logical pixels in one unit.
  float unit() const { return unit_; }
  /// A place in logical pixels, such as the view's pointer, in units.
  Point from_pixels(Point pixels) const { return (pixels - origin_) * (1 / unit_); }

  void box(Rect area, Paint paint, float radius = 0, float rotation = 0) {
    add({.form = Form::box, .box = area, .paint = paint, .radius = radius, .rotation = rotation});
  }
  void ellipse(Rect area, Paint paint, float rotation = 0) {
    add({.form = Form::ellipse, .box = area, .paint = paint, .rotation = rotation});
  }
  void circle(Point center, float radius, Paint paint) {
    ellipse(Rect::around(center, radius), paint);
  }
  void line(std::vector<Point> points, Paint paint, float width) {
    add({.form = Form::line, .paint = outline(paint, width), .points = std::move(points)});
  }
  void polygon(std::vector<Point> points, Paint paint, float rounding = 0) {
    add({.form = Form::polygon, .paint = paint, .radius = rounding, .points = std::move(points)});
  }
  /// A box with a round hole at each of `holes`, through which earlier shapes show.
  void plate(Rect area, Paint paint, float radius, std::vector<Point> holes, float hole_radius) {
    add({.form = Form::plate,
         .box = area,
         .paint = paint,
         .radius = radius,
         .hole = hole_radius,
         .points = std::move(holes)});
  }
  void star(Point center, float radius, Paint paint) {
    std::vector<Point> points;
    for (int corner = 0; corner < 10; ++corner) {
      const float angle = static_cast<float>(corner) * std::numbers::pi_v<float> / 5;
      const float reach = radius * (corner % 2 == 0 ? 0.92F : 0.42F);
      points.push_back(center + Point{std::sin(angle), -std::cos(angle)} * reach);
    }
    polygon(std::move(points), paint, radius * 0.08F);
  }
  void text(Rect area, std::string content, Color color, TextStyle style) {
    add({.form = Form::text,
         .box = area,
         .paint = color,
         .text = std::move(content),
         .style = style});
  }
  /// The label that the player's keyboard has on that key.
  void key_label(Rect area, Key key, Color color, TextStyle style) {
    add({.form = Form::text, .box = area, .paint = color, .style = style, .key = key});
  }
  /// A small picture of a key with its label.
  void keycap(Rect area, Key key) {
    box(area, palette_.surface, area.h * 0.25F);
    box(area, outline(palette_.muted.faded(0.5F), area.h * 0.045F), area.h * 0.25F);
    key_label(area, key, palette_.muted, {.size = area.h * 0.52F});
  }
  void image(Rect area, std::string asset_name, Color tint = white) {
    add({.form = Form::image, .box = area, .paint = tint, .text = std::move(asset_name)});
  }
  void clip(Rect area) { add({.form = Form::clip, .box = area}); }
  void unclip() { clip({}); }
  /// A frame has one stage at most.
  void stage(Rect area, Stage scene) {
    frame_.stage = std::move(scene);
    add({.form = Form::stage, .box = area});
  }

  /// A board's slab with its shadow.
  void board(Rect area, Color color, float radius) {
    const float depth = std::min(area.w, area.h) * 0.018F;
    box(area.moved({0, depth * 0.7F}), soft(black.faded(0.22F), depth * 1.3F), radius);
    box(area, gradient(lighter(color, 0.05F), darker(color, 0.06F)), radius);
    if (palette_.theme == Theme::high_contrast) box(area, outline(white, depth / 5), radius);
  }

  /// A round piece filling `area`, in the style that the player chose. A narrow area shows it
  /// turning over.
  void piece(Rect area, Color color, float rotation = 0) {
    const float size = std::max(area.w, area.h);
    const Color ink = ink_on(color).faded(color.a / 255.0F);
    const auto part = [&](float share) { return area.inset(area.w * share, area.h * share); };
    ellipse(area, gradient(lighter(color, 0.16F), darker(color, 0.14F)), rotation);
    switch (palette_.pieces) {
      case PieceStyle::ringed:
        for (const float share : {0.12F, 0.24F, 0.36F}) {
          ellipse(part(share), outline(ink.faded(0.2F), size * 0.025F), rotation);
        }
        break;
      case PieceStyle::glass:
        ellipse(part(0.07F), gradient(lighter(color, 0.5F), darker(color, 0.1F)), rotation);
        ellipse(part(0.17F), soft(color, size * 0.09F), rotation);
        break;
      case PieceStyle::star:
        ellipse(part(0.1F), outline(ink.faded(0.2F), size * 0.025F), rotation);
        star(area.center(), std::min(area.w, area.h) * 0.3F, ink.faded(0.16F));
        break;
      default:
        ellipse(part(0.14F), gradient(darker(color, 0.09F), lighter(color, 0.07F)), rotation);
    }
    if (palette_.theme == Theme::high_contrast) ellipse(area, outline(ink, size * 0.03F), rotation);
  }

  /// A die filling `area`, with that many pips; above nine, it shows the number.
  void die(Rect area, int face, Color color = rgb(0xfbf8f1), float rotation = 0) {
    const float size = std::min(area.w, area.h);
    const Color ink = ink_on(color).faded(color.a / 255.0F);
    const Color shadow = black.faded(0.3F * color.a / 255.0F);
    box(area.moved({0, size * 0.05F}), soft(shadow, size * 0.06F), size * 0.2F, rotation);
    box(area, gradient(color, darker(color, 0.16F)), size * 0.2F, rotation);
    box(area.inset(size * 0.05F), gradient(lighter(color, 0.3F), darker(color, 0.03F)),
        size * 0.17F, rotation);
    // A bit for each place of a 3 × 3 grid, a row to an octal digit.
    constexpr std::array<unsigned, 10> pips = {0,    0020, 0104, 0124, 0505,
                                               0525, 0555, 0575, 0757, 0777};
    if (face < 0 || face >= std::ssize(pips)) {
      return text(area, std::to_string(face), ink, {.size = size * 0.5F, .weight = Weight::bold});
    }
    const Point across = Point{std::cos(rotation), std::sin(rotation)} * (size * 0.25F);
    const Point down{-across.y, across.x};
    for (int place = 0; place < 9; ++place) {
      if ((pips[static_cast<std::size_t>(face)] >> place & 1U) == 0) continue;
      const int row = place / 3 - 1;
      const int column = place % 3 - 1;
      circle(area.center() + across * static_cast<float>(column) + down * static_cast<float>(row),
             size * 0.088F, ink);
    }
  }

  /// Shows one of the view's `marked` places, by four corners around it.
  void mark(Point center, float radius) {
    for (const auto& [color, width] :
         {std::pair{palette_.surface, 0.26F}, {palette_.warning, 0.14F}}) {
      for (const Point corner : {Point{-1, -1}, Point{1, -1}, Point{1, 1}, Point{-1, 1}}) {
        const Point tip = center + corner * radius;
        const Point arm = corner * (radius * 0.45F);
        line({tip - Point{arm.x, 0}, tip, tip - Point{0, arm.y}}, color, radius * width);
      }
    }
    frame_.marks = true;
  }

  /// Marks the pointed move with a ring, the same in every game.
  void point_out(Point center, float radius) {
    circle(center, radius, outline(palette_.surface, radius * 0.3F));
    circle(center, radius, outline(palette_.accent, radius * 0.18F));
    frame_.points_out = true;
  }
  /// Marks the pointed move with an arrow along `route`, which has at least two points.
  void point_out(std::vector<Point> route, float width) {
    const Point tip = route.back();
    const Point step = tip - route[route.size() - 2];
    const Point ahead = step * (width / std::max(length(step), 1e-6F));
    const Point aside{-ahead.y * 1.3F, ahead.x * 1.3F};
    const Point base = route.back() = tip - ahead * 2;
    for (const auto& [color, edge] :
         {std::pair{palette_.surface, 0.4F}, {palette_.accent, 0.15F}}) {
      line(route, color, width * (0.7F + 2 * edge));
      polygon({tip, base + aside, base - aside}, color, width * edge);
    }
    frame_.points_out = true;
  }

  /// List every target in every frame, playable or not, so that a wrong click gets its reason.
  void target(Target added) {
    added.box = to_pixels(added.box);
    if (added.label.empty()) added.label = added.id;
    frame_.targets.push_back(std::move(added));
  }

  /// List every button in every frame, enabled or not, so that the board keeps its size.
  void button(GameButton added) {
    if (added.label.empty()) added.label = added.id;
    frame_.buttons.push_back(std::move(added));
  }

  /// Says that the game shows the steps of a half-made move itself. See steps.hpp.
  void own_steps() { own_steps_ = true; }
  bool has_own_steps() const { return own_steps_; }

  /// List the last move's sounds in every frame; each plays once, `time` seconds after the move.
  void sound(Cue cue, float time = 0, float volume = 1) {
    frame_.sounds.push_back({cue, time, volume});
  }
  /// The same for a WAV asset of the game's own.
  void sound(std::string asset_name, float time = 0, float volume = 1) {
    frame_.clips.push_back({std::move(asset_name), time, volume});
  }

  /// From 0 to 1 over `seconds`, starting `delay` after the last move. Asks for frames until 1.
  float animate(float seconds = 0.25F, float delay = 0) { return run(time_ - delay, seconds); }
  /// The same since the selection changed.
  float animate_selection(float seconds = 0.15F) { return run(selection_time_, seconds); }
  /// Where a track that began with the last move has got to.
  template <class T>
  T animate(const Track<T>& track) {
    run(time_, track.duration());
    return track.at(time_);
  }

  /// Adds a shape that is given in units.
  void add(Shape shape) {
    shape.box = to_pixels(shape.box);
    for (Point& point : shape.points) point = origin_ + point * unit_;
    for (float* size : {&shape.paint.stroke, &shape.paint.blur, &shape.radius, &shape.hole}) {
      *size *= unit_;
    }
    if (shape.form == Form::text) shape.style.size *= unit_;
    frame_.shapes.push_back(std::move(shape));
  }

  Frame& frame() { return frame_; }

 private:
  Rect to_pixels(Rect area) const {
    const Point corner = origin_ + Point{area.x, area.y} * unit_;
    return {corner.x, corner.y, std::max(area.w, 0.0F) * unit_, std::max(area.h, 0.0F) * unit_};
  }

  float run(float time, float seconds) {
    if (time >= seconds) return 1;
    frame_.again = true;
    return time > 0 ? time / seconds : 0;
  }

  Point size_;
  Palette palette_;
  float time_;
  float selection_time_;
  Point origin_;
  float unit_ = 1;
  bool own_steps_ = false;
  Frame frame_;
};

}  // namespace parlor
