// One font file, through SDL_ttf.
#include "media/text/face.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <span>
#include <utility>

namespace parlor::media {
namespace {

constexpr int ruler_size = 500;
/// Emoji are drawn at this size, or the nearest that their font has, and then shrunk.
constexpr int emoji_size = 128;

// SDL_ttf takes whole points. At 72 / 8 dots to the inch, a point is an eighth of a pixel.
constexpr int points_per_pixel = 8;
constexpr unsigned dots_per_inch = 72 / points_per_pixel;

void set_script(TTF_Font* font, const Word& word) {
  const auto letter = [&](int shift) { return static_cast<char>(word.script >> shift); };
  const std::array<char, 5> name = {letter(24), letter(16), letter(8), letter(0)};
  TTF_SetFontScriptName(font, name.data());
  TTF_SetFontDirection(font, word.right_to_left ? TTF_DIRECTION_RTL : TTF_DIRECTION_LTR);
}

/// Each colour counts by how opaque it is.
Pixel mean_of(const SDL_Surface& surface, Region part) {
  std::array<std::uint64_t, 4> sums{};
  for (int y = part.top; y < part.bottom; ++y) {
    const auto* row =
        static_cast<const Pixel*>(surface.pixels) + std::ptrdiff_t{y} * surface.pitch / 4;
    for (const Pixel pixel : std::span(row + part.left, row + part.right)) {
      const std::uint64_t opacity = pixel >> 24;
      for (std::size_t at = 0; at < 3; ++at) sums[at] += (pixel >> 8 * at & 0xff) * opacity;
      sums[3] += opacity;
    }
  }
  if (sums[3] == 0) return 0;
  auto mean = static_cast<Pixel>(sums[3] / part.area()) << 24;
  for (std::size_t at = 0; at < 3; ++at) mean |= static_cast<Pixel>(sums[at] / sums[3]) << 8 * at;
  return mean;
}

}  // namespace

Face::Face(platform::FontFile file)
    : file_(std::move(file)),
      ruler_(TTF_OpenFontIndex(file_.path.c_str(), file_.colour ? emoji_size : ruler_size,
                               file_.index)) {
  if (ruler_) TTF_SetFontHinting(ruler_.get(), TTF_HINTING_NONE);
}

bool Face::has(char32_t character) const {
  return TTF_GlyphIsProvided32(ruler_.get(), character) != 0;
}

float Face::width(const Word& word) {
  set_script(ruler_.get(), word);
  int width = 0;
  TTF_SizeUTF8(ruler_.get(), word.text.c_str(), &width, nullptr);
  return static_cast<float>(width) / ruler_em();
}

float Face::ruler_em() const {
  constexpr float emoji_ascent = 0.93F;
  return file_.colour ? static_cast<float>(TTF_FontAscent(ruler_.get())) / emoji_ascent
                      : ruler_size;
}

Mask Face::render_in_colour(const Word& word, float size) {
  set_script(ruler_.get(), word);
  const Surface drawn(
      TTF_RenderUTF8_Blended(ruler_.get(), word.text.c_str(), {128, 128, 128, 255}));
  if (!drawn) return {};
  const auto scaled = [scale = size / ruler_em()](int length) {
    return std::max(1, static_cast<int>(std::lround(static_cast<float>(length) * scale)));
  };
  Mask mask{scaled(drawn->w), scaled(drawn->h), scaled(TTF_FontAscent(ruler_.get()))};
  for (int y = 0; y < mask.height; ++y) {
    for (int x = 0; x < mask.width; ++x) {
      const int left = x * drawn->w / mask.width;
      const int top = y * drawn->h / mask.height;
      const Pixel mean =
          mean_of(*drawn, {left, top, std::max(left + 1, (x + 1) * drawn->w / mask.width),
                           std::max(top + 1, (y + 1) * drawn->h / mask.height)});
      mask.coverage.push_back(static_cast<std::uint8_t>(mean >> 24));
      mask.colours.push_back(mean | opaque_bits);
    }
  }
  return mask;
}

Mask Face::render(const Word& word, float size) {
  if (file_.colour) return render_in_colour(word, size);
  if (!pen_) {
    pen_.reset(TTF_OpenFontIndex(file_.path.c_str(), ruler_size, file_.index));
    if (!pen_) return {};
    // Sharp level strokes, with letters placed to a fraction of a pixel along the line.
    TTF_SetFontHinting(pen_.get(), TTF_HINTING_LIGHT_SUBPIXEL);
  }
  const int points = static_cast<int>(std::lround(size * points_per_pixel));
  if (TTF_SetFontSizeDPI(pen_.get(), points, dots_per_inch, dots_per_inch) != 0) return {};
  set_script(pen_.get(), word);
  // In a shaded surface, a pixel's palette index is its coverage.
  const Surface drawn(
      TTF_RenderUTF8_Shaded(pen_.get(), word.text.c_str(), {255, 255, 255, 255}, {0, 0, 0, 255}));
  if (!drawn) return {};
  Mask mask{drawn->w, drawn->h, TTF_FontAscent(pen_.get()), {}};
  mask.coverage.reserve(static_cast<std::size_t>(mask.width) * mask.height);
  for (int y = 0; y < mask.height; ++y) {
    const auto* row = static_cast<const std::uint8_t*>(drawn->pixels) + y * drawn->pitch;
    mask.coverage.insert(mask.coverage.end(), row, row + mask.width);
  }
  return mask;
}

}  // namespace parlor::media
