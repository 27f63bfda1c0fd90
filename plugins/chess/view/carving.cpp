#include "view/carving.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

namespace chess {
namespace {

using parlor::Point;
using Part = Carving::Part;

class Pen {
 public:
  explicit Pen(Point start) : points_{start} {}

  Pen& line(Point to) {
    points_.push_back(to);
    return *this;
  }

  /// A cubic Bézier curve, in steps that look smooth on a square of 200 pixels.
  Pen& curve(Point first, Point second, Point to) {
    const Point from = points_.back();
    const float reach = length(first - from) + length(second - first) + length(to - second);
    const int steps = 2 + static_cast<int>(1.1F * std::sqrt(reach));
    for (int step = 1; step <= steps; ++step) {
      const float at = static_cast<float>(step) / static_cast<float>(steps);
      const Point middle = blend(first, second, at);
      points_.push_back(blend(blend(blend(from, first, at), middle, at),
                              blend(middle, blend(second, to, at), at), at));
    }
    return *this;
  }

  const Contour& points() const { return points_; }

 private:
  Contour points_;
};

/// What lies between a profile that is widened by one factor, and by another. -1 mirrors it.
Contour band(const Contour& profile, float one, float another, float axis = 0) {
  Contour points;
  for (const Point point : profile) points.push_back({axis + point.x * one, point.y});
  for (const Point point : profile) points.push_back({axis + point.x * another, point.y});
  std::reverse(points.begin() + std::ssize(profile), points.end());
  return points;
}

/// A part as it comes from the lathe, by its right-hand profile from top to bottom.
Part turned(const Contour& profile, float axis = 0) {
  return {band(profile, 1, -1, axis), band(profile, 1, 0.45F, axis),
          band(profile, -0.78F, -0.5F, axis)};
}

Part ball(Point centre, float radius) {
  const int steps = 4 + static_cast<int>(radius);
  Contour profile;
  for (int step = 0; step <= steps; ++step) {
    const float angle =
        std::numbers::pi_v<float> * static_cast<float>(step) / static_cast<float>(steps);
    profile.push_back({radius * std::sin(angle), centre.y - radius * std::cos(angle)});
  }
  return turned(profile, centre.x);
}

Part collar(float top, float bottom, float reach) {
  const float bulge = 0.7F * (bottom - top);
  const float inner = reach - 0.75F * bulge;
  return turned(Pen({inner, top})
                    .curve({inner + bulge, top}, {inner + bulge, bottom}, {inner, bottom})
                    .points());
}

Part foot(float reach) {
  return turned(Pen({reach - 8, 77}).curve({reach - 2, 77}, {reach, 81}, {reach, 87}).points());
}

Carving pawn() {
  const Part stem = turned(Pen({6.5F, 50}).curve({6.5F, 62}, {11, 71}, {16, 77}).points());
  return {{stem, ball({0, 33}, 11.5F), collar(45, 50, 14), foot(23)}};
}

Carving knight() {
  const Contour head = Pen({-18, 77})
                           .curve({-19, 63}, {-3, 60}, {-1, 45})
                           .curve({-5, 50}, {-12, 50}, {-16, 53})
                           .curve({-18, 57}, {-21, 60}, {-25, 58})
                           .curve({-30, 56}, {-33, 53}, {-31, 48})
                           .curve({-27, 41}, {-22, 36}, {-19, 29})
                           .curve({-17, 25}, {-14, 23}, {-11, 21})
                           .line({-11, 12})
                           .curve({-6, 13}, {-3, 16}, {-1, 19})
                           .curve({22, 20}, {31, 46}, {22, 77})
                           .points();
  const Contour mane = Pen({-1, 19})
                           .curve({22, 20}, {31, 46}, {22, 77})
                           .line({12, 77})
                           .curve({21, 52}, {18, 27}, {-1, 19})
                           .points();
  const Contour chest =
      Pen({-14, 77}).curve({-13, 65}, {0, 62}, {3, 47}).curve({4, 63}, {-7, 67}, {-8, 77}).points();
  return {{{head, mane, chest}, foot(27)},
          {{{-13.5F, 34}, {-10.5F, 31.5F}}, {{-26, 50.5F}, {-25.6F, 50}}}};
}

Carving bishop() {
  const Part stem = turned(Pen({7, 62}).curve({7, 69}, {12, 74}, {18, 77}).points());
  const Part mitre = turned(
      Pen({0, 20}).curve({9, 26}, {17, 35}, {17, 45}).curve({17, 51}, {14, 56}, {10, 58}).points());
  return {{stem, ball({0, 14.5F}, 3.8F), mitre, collar(58, 63, 16), foot(26)},
          {{{9.5F, 29.5F}, {1, 43}}}};
}

Carving rook() {
  const Part tower = turned({{14, 38}, {17, 70}});
  const Contour battlements = {{4.5F, 18}, {4.5F, 26}, {13, 26}, {13, 18},
                               {22, 18},   {22, 32},   {15, 39}};
  const Contour shade = {{13, 18}, {22, 18}, {22, 32}, {15, 39}, {6.5F, 39}, {13, 32}};
  const Contour shine = {{-19, 18}, {-15, 18}, {-15, 32}, {-7.5F, 39}, {-11.5F, 39}, {-19, 32}};
  return {{tower, {band(battlements, 1, -1), shade, shine}, collar(69, 75, 21), foot(27)}};
}

Carving queen() {
  const Contour points = {{0, 18}, {7, 46}, {17, 23}, {18.5F, 49}, {32, 32}, {18, 69}};
  const Contour shade = {{17, 23}, {18.5F, 49}, {32, 32}, {18, 69}, {8, 69}};
  const Contour shine = {{-17, 23}, {-8, 69}, {-13, 69}};
  Carving carving{{{band(points, 1, -1), shade, shine}, collar(68, 75, 22), foot(28)}};
  for (const Point tip : {Point{0, 15}, {-17, 20}, {17, 20}, {-33, 30}, {33, 30}}) {
    carving.parts.push_back(ball(tip, 3.6F));
  }
  return carving;
}

Carving king() {
  const Contour cross = {{2.3F, 8},  {2.3F, 13.5F}, {8, 13.5F},
                         {8, 18.1F}, {2.3F, 18.1F}, {2.3F, 30}};
  const Contour arch =
      Pen({0, 42}).curve({8, 29}, {31, 27}, {31, 45}).curve({31, 55}, {21, 59}, {18, 69}).points();
  const Contour shade = Pen({19, 32.5F})
                            .curve({26, 33}, {31, 37}, {31, 45})
                            .curve({31, 55}, {21, 59}, {18, 69})
                            .line({9, 69})
                            .curve({12, 56}, {28, 46}, {19, 32.5F})
                            .points();
  const Contour shine = Pen({-20, 36})
                            .curve({-34, 43}, {-18, 56}, {-14, 69})
                            .line({-10, 69})
                            .curve({-13, 55}, {-26, 45}, {-20, 36})
                            .points();
  const Part crest = turned(
      Pen({0, 26}).curve({6, 26}, {9, 31}, {8.5F, 37}).curve({8, 47}, {2, 54}, {0, 68}).points());
  return {{{band(cross, 1, -1)},
           {band(arch, 1, -1), shade, shine},
           crest,
           collar(68, 75, 22),
           foot(28)}};
}

}  // namespace

const Carving& carving_of(Kind kind) {
  static const std::array all = {pawn(), knight(), bishop(), rook(), queen(), king()};
  return all[index(kind)];
}

}  // namespace chess
