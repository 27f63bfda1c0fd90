// Soft shadows on a stage's floor: outlines on a coarse grid over the screen, blurred.
#include "media/stage/shadow.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "media/stage/edges.hpp"

namespace parlor::media::stage {

void Shadows::begin(Rect box, Color color) {
  cells_per_pixel_ = across / std::max({1.0F, box.w, box.h});
  origin_ = Point{box.x, box.y} - Point{margin, margin} * (1 / cells_per_pixel_);
  color_ = color;
  budget_ = color.a == 0 ? 0 : 200 * side * side;
  cells_.assign(side * side, 0);
  spare_.resize(cells_.size());
}

void Shadows::cast(Lanes a, Lanes b, Lanes c, float opacity) {
  if (budget_ <= 0 || !(doubled_area(a, b, c) > 0)) return;
  for (Lanes* corner : {&a, &b, &c}) {
    *corner = (*corner - Lanes{origin_.x, origin_.y}) * cells_per_pixel_;
  }
  // A cell stands for the point at its top left, so the first row and column here are outside.
  const Region bounds = bounds_of(a + 1, b + 1, c + 1, {0, 0, side + 1, side + 1});
  const Region inside{bounds.left, bounds.top, bounds.right - 1, bounds.bottom - 1};
  if (inside.empty()) return;
  budget_ -= inside.area();
  const Edges edges(a, b, c);
  for (int y = inside.top; y < inside.bottom; ++y) {
    for (int x = inside.left; x < inside.right; ++x) {
      const bool outside = any(edges.at(static_cast<float>(x), static_cast<float>(y)) < 0);
      float& cell = cells_[y * side + x];
      cell = std::max(cell, outside ? 0 : opacity);
    }
  }
}

void Shadows::soften() {
  blur_and_transpose();
  blur_and_transpose();
}

/// Blurs down the columns, four at a time, with a bell curve.
void Shadows::blur_and_transpose() {
  constexpr std::array<float, 7> bell = {0.16F, 0.148F, 0.116F, 0.078F, 0.045F, 0.023F, 0.01F};
  constexpr int reach = bell.size() - 1;
  const auto four_at = [&](int x, int y) {
    const float* cell = &cells_[y * side + x];
    return Lanes{cell[0], cell[1], cell[2], cell[3]};
  };
  std::ranges::fill(spare_, 0);
  for (int y = reach; y < side - reach; ++y) {
    for (int x = 0; x < side; x += 4) {
      Lanes sum = four_at(x, y) * bell[0];
      for (int step = 1; step <= reach; ++step) {
        sum += (four_at(x, y - step) + four_at(x, y + step)) * bell[step];
      }
      for (int lane = 0; lane < 4; ++lane) spare_[(x + lane) * side + y] = sum[lane];
    }
  }
  cells_.swap(spare_);
}

float Shadows::cell_at(int pixel, float origin) const {
  const float cell = (static_cast<float>(pixel) + 0.5F - origin) * cells_per_pixel_;
  return std::min(std::max(0.0F, cell), side - 2.0F);
}

float Shadows::between_rows(int column, float row) const {
  const int above = static_cast<int>(row);
  return blend(cells_[above * side + column], cells_[(above + 1) * side + column],
               row - static_cast<float>(above));
}

Pixel Shadows::shaded(Pixel pixel, float darkness) const {
  return mix(pixel, pixel_of(color_) | 0xff000000, static_cast<int>(darkness * color_.a));
}

Pixel Shadows::darkened(Pixel pixel, int x, int y) const {
  const float row = cell_at(y, origin_.y);
  const float along = cell_at(x, origin_.x);
  const int column = static_cast<int>(along);
  return shaded(pixel, blend(between_rows(column, row), between_rows(column + 1, row),
                             along - static_cast<float>(column)));
}

void Shadows::darken(Pixels target, Region region) const {
  // Most cells are clear, so the pixels are visited cell by cell.
  std::array<int, side> starts{};
  starts.fill(region.right);
  for (int x = region.right - 1; x >= region.left; --x) {
    starts[static_cast<int>(cell_at(x, origin_.x))] = x;
  }
  for (int column = side - 2; column >= 0; --column) {
    starts[column] = std::min(starts[column], starts[column + 1]);
  }
  for (int y = region.top; y < region.bottom; ++y) {
    const float row = cell_at(y, origin_.y);
    Pixel* const pixels = target.row(y);
    float next = between_rows(0, row);
    for (int column = 0; column + 1 < side; ++column) {
      const float here = std::exchange(next, between_rows(column + 1, row));
      if (here + next == 0) continue;
      for (int x = starts[column]; x < starts[column + 1]; ++x) {
        const float share = cell_at(x, origin_.x) - static_cast<float>(column);
        pixels[x] = shaded(pixels[x], blend(here, next, share));
      }
    }
  }
}

}  // namespace parlor::media::stage
