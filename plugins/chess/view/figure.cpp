#include "view/figure.hpp"

#include <cmath>

#include "view/carving.hpp"

namespace chess {
namespace {

using parlor::Color;
using parlor::Point;
using parlor::rgb;

struct Finish {
  Color body;
  Color edge;
  Color shade;  ///< Clear for none.
  Color shine;
  Color cut;
};

Finish finish_of(Seat side, parlor::Theme theme) {
  if (theme == parlor::Theme::high_contrast) {
    const Color body = side == white ? parlor::white : parlor::black;
    return {.body = body, .edge = ink_on(body), .cut = ink_on(body)};
  }
  const Color body = side_colours[index(side)];
  if (side == white) {
    return {.body = body, .edge = rgb(0x37312b), .shade = rgb(0xe0d3b8), .cut = rgb(0x37312b)};
  }
  return {.body = body, .edge = rgb(0x0e0f12), .shine = rgb(0x646a78), .cut = rgb(0xc3c7d1)};
}

}  // namespace

void draw_figure(parlor::Canvas& canvas, const Figure& figure, parlor::Theme theme) {
  constexpr Point foot{0, 87};
  constexpr float edge_width = 2.5F;
  const float scale = figure.size * (1 + 0.1F * figure.lift) / 100;
  const Point ground = figure.centre + Point{0, 0.37F * figure.size};
  const Point stand = ground - Point{0, 0.08F * figure.lift};
  const Point across = Point{std::cos(figure.tilt), std::sin(figure.tilt)} * scale;
  const Point down{-across.y, across.x};
  const auto placed = [&](Contour contour) {
    for (Point& point : contour) point = stand + across * point.x + down * (point.y - foot.y);
    return contour;
  };

  canvas.ellipse(parlor::Rect::around(ground + Point{0, 2 * scale}, 31 * scale, 4.5F * scale),
                 soft(parlor::black.faded(0.3F), (3 + 4 * figure.lift) * scale));
  const Finish finish = finish_of(side_of(figure.piece), theme);
  const Carving& carving = carving_of(kind_of(figure.piece));
  const auto tint = [&](const Contour& area, Color colour) {
    if (!area.empty() && colour.a != 0) canvas.polygon(placed(area), colour);
  };
  for (const Carving::Part& part : carving.parts) {
    canvas.polygon(placed(part.edge), finish.edge, edge_width * scale);
    tint(part.edge, finish.body);
    tint(part.shade, finish.shade);
    tint(part.shine, finish.shine);
  }
  for (const Contour& cut : carving.cuts) canvas.line(placed(cut), finish.cut, 3.2F * scale);
}

}  // namespace chess
