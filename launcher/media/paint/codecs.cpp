// Reads SVG and PNG, and writes PNG, through SDL_image.
#include "media/paint/codecs.hpp"

#include <SDL_image.h>

#include <algorithm>
#include <array>

#include "media/sdl.hpp"

namespace parlor::media {
namespace {

constexpr std::uint32_t largest_png = 4096;

/// A PNG begins: | signature, 8 bytes | length, 4 | "IHDR" | width, 4 | height, 4 |, high byte
/// first.
bool png_is_small_enough(std::string_view bytes) {
  const auto number_at = [&](std::size_t offset) {
    std::uint32_t number = 0;
    for (const unsigned char byte : bytes.substr(offset, 4)) number = number << 8 | byte;
    return number;
  };
  return bytes.size() >= 24 && number_at(16) <= largest_png && number_at(20) <= largest_png;
}

Surface load_surface(std::string_view bytes, int width, int height) {
  const Owned<SDL_RWops, SDL_RWclose> source(
      SDL_RWFromConstMem(bytes.data(), static_cast<int>(bytes.size())));
  if (!source) return nullptr;
  if (bytes.starts_with("\x89PNG")) {
    return Surface(png_is_small_enough(bytes) ? IMG_LoadPNG_RW(source.get()) : nullptr);
  }
  // An SVG keeps its proportions within this square.
  const int side = std::max(width, height);
  return Surface(IMG_LoadSizedSVG_RW(source.get(), side, side));
}

/// The mean of `area`, in which each pixel counts by how much of it lies inside.
Pixel premultiplied_mean(Pixels source, Rect area) {
  const Region touched = Region::covering(area).overlap(source.bounds());
  std::array<float, 4> sum{};
  float total = 1e-9F;
  for (int y = touched.top; y < touched.bottom; ++y) {
    for (int x = touched.left; x < touched.right; ++x) {
      const Rect inside = area.overlap(Rect::cell(x, y));
      const Pixel pixel = source.row(y)[x];
      const Color color = color_of(pixel);
      const float weight = inside.w * inside.h * static_cast<float>(pixel >> 24) / 255;
      sum = {sum[0] + color.r * weight, sum[1] + color.g * weight, sum[2] + color.b * weight,
             sum[3] + 255 * weight};
      total += inside.w * inside.h;
    }
  }
  const auto mean = [&](int index) {
    return static_cast<std::uint8_t>(std::lround(sum[index] / total));
  };
  return pixel_of({mean(0), mean(1), mean(2), mean(3)});
}

}  // namespace

bool decode_image(std::string_view bytes, Pixels into) {
  const Surface loaded = load_surface(bytes, into.width, into.height);
  const Surface image(loaded ? SDL_ConvertSurfaceFormat(loaded.get(), SDL_PIXELFORMAT_ARGB8888, 0)
                             : nullptr);
  if (!image || image->w == 0 || image->h == 0) return false;
  const Pixels source{static_cast<Pixel*>(image->pixels), image->w, image->h, image->pitch / 4};
  // Rounding can give an SVG one more row and column than were asked for; they are empty.
  const auto ratio = [](int from, int to) {
    return from == to + 1 ? 1 : static_cast<float>(from) / static_cast<float>(to);
  };
  const Point step{ratio(source.width, into.width), ratio(source.height, into.height)};
  for (int y = 0; y < into.height; ++y) {
    for (int x = 0; x < into.width; ++x) {
      const Point center{(static_cast<float>(x) + 0.5F) * step.x,
                         (static_cast<float>(y) + 0.5F) * step.y};
      into.row(y)[x] = premultiplied_mean(
          source, Rect::around(center, std::max(step.x, 1.0F) / 2, std::max(step.y, 1.0F) / 2));
    }
  }
  return true;
}

void write_png(const std::filesystem::path& file, Pixels pixels) {
  const Surface view(SDL_CreateRGBSurfaceWithFormatFrom(
      pixels.data, pixels.width, pixels.height, 32, pixels.stride * 4, SDL_PIXELFORMAT_RGB888));
  const Surface packed(view ? SDL_ConvertSurfaceFormat(view.get(), SDL_PIXELFORMAT_RGB24, 0)
                            : nullptr);
  if (!packed || IMG_SavePNG(packed.get(), file.c_str()) != 0)
    throw sdl_error("cannot write " + file.string());
}

}  // namespace parlor::media
