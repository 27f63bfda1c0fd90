#include "play/faulted_move.hpp"

#include <algorithm>

#include <parlor/canvas.hpp>

namespace parlor::play {
namespace {

/// The shapes that pointing out the move adds to the game's picture. Pointing comes late in a
/// frame, so those that both begin with are passed over at once.
std::vector<Shape> pointing_shapes(const Frame& pointing, const Frame& plain) {
  constexpr std::ptrdiff_t most_compared = 2000;
  const auto [from, plain_from] = std::ranges::mismatch(pointing.shapes, plain.shapes);
  std::vector<Shape> added;
  if (!pointing.points_out || pointing.shapes.end() - from > most_compared) return added;
  std::copy_if(from, pointing.shapes.end(), std::back_inserter(added),
               [&, rest = plain_from](const Shape& shape) {
                 return shape.form < Form::image &&
                        std::find(rest, plain.shapes.end(), shape) == plain.shapes.end();
               });
  return added;
}

/// For a game that leaves pointing to Parlor.
std::vector<Shape> ring_around(const Frame& frame, const View& view) {
  constexpr float width = 5;
  constexpr float halo = 3;
  constexpr float rounding = 9;
  const auto target = std::ranges::find(frame.targets, view.pointed, &Target::id);
  if (target == frame.targets.end()) return {};
  const auto ring = [&](Paint paint) {
    return Shape{target->round ? Form::ellipse : Form::box, target->box.inset(width), paint,
                 rounding};
  };
  return {ring(outline(view.palette.surface, width + halo)),
          ring(outline(view.palette.warning, width))};
}

/// Half way along an arrow, or on the rim of a ring.
Point place_for_cross(const Shape& first) {
  if (first.points.size() > 1) return (first.points[0] + first.points[1]) * 0.5F;
  const float out = first.form == Form::ellipse ? 0.36F : 0.46F;
  return first.box.center() + Point{first.box.w * out, -first.box.h * out};
}

std::vector<Shape> cross_at(Point center, const View& view) {
  const float radius = std::clamp(std::min(view.width, view.height) / 44, 8.0F, 13.0F);
  const float arm = radius * 0.38F;
  Canvas canvas(view);
  canvas.use_pixels();
  canvas.circle(center, radius * 1.18F, view.palette.surface);
  canvas.circle(center, radius, view.palette.warning);
  for (const Point way : {Point{arm, arm}, Point{arm, -arm}}) {
    canvas.line({center - way, center + way}, view.palette.surface, radius * 0.26F);
  }
  return canvas.frame().shapes;
}

}  // namespace

Frame with_faulted_move(Frame frame, plugin::Game& game, const plugin::Line& line, View view,
                        const std::string& move) {
  view.palette.accent = view.palette.warning;
  view.marked.clear();
  view.pointed.clear();
  const Frame plain = game.draw(line, view);
  view.pointed = move;
  std::vector<Shape> added = pointing_shapes(game.draw(line, view), plain);
  if (added.empty()) added = ring_around(frame, view);
  if (added.empty()) return frame;
  frame.shapes.push_back({.form = Form::clip});
  std::ranges::copy(added, std::back_inserter(frame.shapes));
  std::ranges::copy(cross_at(place_for_cross(added.front()), view),
                    std::back_inserter(frame.shapes));
  return frame;
}

}  // namespace parlor::play
