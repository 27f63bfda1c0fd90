// Soft shadows on a stage's floor: outlines on a coarse grid over the screen, blurred.
#include "media/stage/shadow.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <utility>

#include "media/stage/edges.hpp"

namespace parlor::media::stage {
namespace {

constexpr std::array<float, 7> shadow_bell = {0.16F, 0.148F, 0.116F, 0.078F, 0.045F, 0.023F, 0.01F};
constexpr int shadow_blur_reach = shadow_bell.size() - 1;

Pixel in_shadow(Pixel pixel, Color shadow, float darkness) {
  return mix(pixel, pixel_of(shadow) | opaque_bits, static_cast<int>(darkness * shadow.a));
}

}  // namespace

void Shadows::begin(Rect box, Color color, std::int64_t spent) {
  cells_per_pixel_ = across / std::max({1.0F, box.w, box.h});
  origin_ = Point{box.x, box.y} - Point{margin, margin} * (1 / cells_per_pixel_);
  color_ = color;
  budget_ = color.a == 0 ? 0 : std::int64_t{200} * side * side - spent;
  cells_.assign(side * side, 0);
  spare_.resize(cells_.size());
}

void Shadows::cast(Lanes a, Lanes b, Lanes c) {
  if (cost_ >= budget_ || !(doubled_area(a, b, c) > 0)) return;
  for (Lanes* corner : {&a, &b, &c}) {
    *corner = (*corner - Lanes{origin_.x, origin_.y}) * cells_per_pixel_;
  }
  // A cell stands for the point at its top left, so the first row and column here are outside.
  const Region bounds = bounds_of(a + 1, b + 1, c + 1, {0, 0, side + 1, side + 1});
  const Region inside{bounds.left, bounds.top, bounds.right - 1, bounds.bottom - 1};
  if (inside.empty()) return;
  cost_ += inside.area();
  hidden_bounds_ = hidden_bounds_.joined(inside);
  const Edges edges(a, b, c);
  std::uint8_t* const hidden = hidden_.data();
  for (int y = inside.top; y < inside.bottom; ++y) {
    for (int x = inside.left; x < inside.right; ++x) {
      const bool outside = any(edges.at(static_cast<float>(x), static_cast<float>(y)) < 0);
      hidden[y * side + x] |= outside ? 0 : 1;
    }
  }
}

Silhouette Shadows::take_silhouette() {
  const Region bounds = std::exchange(hidden_bounds_, {});
  Silhouette silhouette{.cost = std::exchange(cost_, 0) + bounds.area() / 16};
  budget_ -= silhouette.cost;
  for (int y = bounds.top; y < bounds.bottom; ++y) {
    std::uint8_t* const row = &hidden_[static_cast<std::size_t>(y) * side];
    std::uint8_t* const end = row + bounds.right;
    for (auto* from = std::find(row + bounds.left, end, 1); from != end;) {
      auto* const to = std::find(from, end, 0);
      silhouette.runs.push_back({static_cast<std::uint8_t>(y),
                                 static_cast<std::uint8_t>(from - row),
                                 static_cast<std::uint8_t>(to - row)});
      from = std::find(to, end, 1);
    }
    std::fill(row + bounds.left, end, 0);
  }
  return silhouette;
}

void Shadows::add_reach(const Silhouette& silhouette, Region clip, Tiles& to) const {
  const float cell = 1 / cells_per_pixel_;
  // A pixel takes from the cells on either side of it.
  constexpr float spread = shadow_blur_reach + 1;
  for (const auto [row, first, end] : silhouette.runs) {
    const Rect cells{origin_.x + first * cell, origin_.y + row * cell, (end - 1 - first) * cell, 0};
    to.add(Region::covering(cells.inset(-spread * cell)).overlap(clip));
  }
}

void Shadows::lay(const Silhouette& silhouette, float opacity) {
  for (const auto [row, first, end] : silhouette.runs) {
    float* const cells = &cells_[static_cast<std::size_t>(row) * side];
    for (int x = first; x < end; ++x) cells[x] = std::max(cells[x], opacity);
  }
}

void Shadows::soften() {
  blur_and_transpose();
  blur_and_transpose();
}

/// Blurs down the columns, four at a time, with a bell curve.
void Shadows::blur_and_transpose() {
  constexpr int reach = shadow_blur_reach;
  const auto four_at = [&](int x, int y) {
    const float* cell = &cells_[y * side + x];
    return Lanes{cell[0], cell[1], cell[2], cell[3]};
  };
  std::ranges::fill(spare_, 0);
  for (int y = reach; y < side - reach; ++y) {
    for (int x = 0; x < side; x += 4) {
      Lanes sum = four_at(x, y) * shadow_bell[0];
      for (int step = 1; step <= reach; ++step) {
        sum += (four_at(x, y - step) + four_at(x, y + step)) * shadow_bell[step];
      }
      for (int lane = 0; lane < 4; ++lane) spare_[(x + lane) * side + y] = sum[lane];
    }
  }
  cells_.swap(spare_);
}

float Shadows::cell_at(int pixel, int reduction, float origin) const {
  const float center = (static_cast<float>(pixel) + 0.5F) * static_cast<float>(reduction);
  const float cell = (center - origin) * cells_per_pixel_;
  return std::min(std::max(0.0F, cell), side - 2.0F);
}

float Shadows::between_rows(int column, float row) const {
  const int above = static_cast<int>(row);
  return blend(cells_[above * side + column], cells_[(above + 1) * side + column],
               row - static_cast<float>(above));
}

Pixel Shadows::darkened(Pixel pixel, int x, int y, int reduction) const {
  const float row = cell_at(y, reduction, origin_.y);
  const float along = cell_at(x, reduction, origin_.x);
  const int column = static_cast<int>(along);
  return in_shadow(pixel, color_,
                   blend(between_rows(column, row), between_rows(column + 1, row),
                         along - static_cast<float>(column)));
}

/// Each row of cells is first stretched to the region's columns, so that the loop over the pixels
/// reads its memory in order and is vectorised.
void Shadows::darken(Pixels target, Region region, int reduction) const {
  const auto width = static_cast<std::size_t>(region.width());
  std::vector<float> upper(width);
  std::vector<float> lower(width);
  std::vector<float> along(width);
  for (int x = region.left; x < region.right; ++x) {
    along[x - region.left] = cell_at(x, reduction, origin_.x);
  }
  const auto stretch_row = [&](int row, std::vector<float>& to) {
    const float* const cells = &cells_[static_cast<std::size_t>(row) * side];
    for (std::size_t at = 0; at < width; ++at) {
      const int column = static_cast<int>(along[at]);
      to[at] = blend(cells[column], cells[column + 1], along[at] - static_cast<float>(column));
    }
  };
  std::optional<int> stretched;
  std::size_t first = 0;  // Outside these columns both rows are clear, as most cells are.
  std::size_t end = 0;
  for (int y = region.top; y < region.bottom; ++y) {
    const float row = cell_at(y, reduction, origin_.y);
    const int above = static_cast<int>(row);
    if (stretched != above) {
      upper.swap(lower);
      if (stretched != above - 1) stretch_row(above, upper);
      stretch_row(above + 1, lower);
      stretched = above;
      const auto clear = [&](std::size_t at) { return upper[at] + lower[at] == 0; };
      for (first = 0; first < width && clear(first);) ++first;
      for (end = width; end > first && clear(end - 1);) --end;
    }
    Pixel* const pixels = target.row(y) + region.left;
    const float down = row - static_cast<float>(above);
    const Color color = color_;
    for (std::size_t at = first; at < end; ++at) {
      pixels[at] = in_shadow(pixels[at], color, blend(upper[at], lower[at], down));
    }
  }
}

}  // namespace parlor::media::stage
