// Reads SVG and PNG, and writes PNG, through SDL_image.
#include "media/paint/codecs.hpp"

#include <SDL_image.h>

#include <algorithm>
#include <array>

#include "media/sdl.hpp"

namespace parlor::media {
namespace {

bool is_png(std::string_view bytes) { return bytes.starts_with("\x89PNG"); }

/// A PNG begins: | signature, 8 bytes | length, 4 | "IHDR" | width, 4 | height, 4 |, high byte
/// first.
bool is_oversized_png(std::string_view bytes) {
  const auto number_at = [&](std::size_t offset) {
    std::uint32_t number = 0;
    for (const unsigned char byte : bytes.substr(offset, 4)) number = number << 8 | byte;
    return number;
  };
  return is_png(bytes) && bytes.size() >= 24 && bytes.substr(12, 4) == "IHDR" &&
         std::max(number_at(16), number_at(20)) > largest_png;
}

/// An SVG keeps its proportions within a square of that side.
Surface load_surface(std::string_view bytes, int side) {
  const Owned<SDL_RWops, SDL_RWclose> source(
      SDL_RWFromConstMem(bytes.data(), static_cast<int>(bytes.size())));
  if (!source) return nullptr;
  const Surface loaded(is_png(bytes) ? IMG_LoadPNG_RW(source.get())
                                     : IMG_LoadSizedSVG_RW(source.get(), side, side));
  return Surface(loaded ? SDL_ConvertSurfaceFormat(loaded.get(), SDL_PIXELFORMAT_ARGB8888, 0)
                        : nullptr);
}

bool is_blank(Pixels image) {
  for (int y = 0; y < image.height; ++y) {
    const auto shows = [](Pixel pixel) { return (pixel & opaque_bits) != 0; };
    if (std::any_of(image.row(y), image.row(y) + image.width, shows)) return false;
  }
  return true;
}

Pixel times_opacity(Pixel pixel) {
  const Color color = color_of(pixel);
  const std::uint32_t alpha = pixel >> 24;
  const auto part = [&](std::uint32_t value) { return (value * alpha + 127) / 255; };
  return alpha << 24 | part(color.r) << 16 | part(color.g) << 8 | part(color.b);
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

void resample(Pixels source, Pixels into) {
  const Point step{static_cast<float>(source.width) / static_cast<float>(into.width),
                   static_cast<float>(source.height) / static_cast<float>(into.height)};
  const bool same_size = source.bounds() == into.bounds();
  for (int y = 0; y < into.height; ++y) {
    if (same_size) {
      std::transform(source.row(y), source.row(y) + source.width, into.row(y), times_opacity);
      continue;
    }
    for (int x = 0; x < into.width; ++x) {
      const Point center{(static_cast<float>(x) + 0.5F) * step.x,
                         (static_cast<float>(y) + 0.5F) * step.y};
      into.row(y)[x] = premultiplied_mean(
          source, Rect::around(center, std::max(step.x, 1.0F) / 2, std::max(step.y, 1.0F) / 2));
    }
  }
}

}  // namespace

void load_codecs() { IMG_Init(IMG_INIT_PNG); }

Decoding decode_image(std::string_view bytes, Pixels into) {
  if (is_oversized_png(bytes)) return Decoding::too_large;
  const int side = std::max(into.width, into.height);
  const Surface image = load_surface(bytes, side);
  if (!image || image->w == 0 || image->h == 0) return Decoding::broken;
  Pixels source{static_cast<Pixel*>(image->pixels), image->w, image->h, image->pitch / 4};
  if (!is_png(bytes)) {
    // Rounding can give an SVG one more row and column than were asked for; they are empty.
    source.width = std::min(source.width, side);
    source.height = std::min(source.height, side);
    // Its parser accepts a file that is cut short.
    if (bytes.find("</svg") == std::string_view::npos && is_blank(source)) return Decoding::broken;
  }
  resample(source, into);
  return Decoding::done;
}

void write_png(const std::filesystem::path& file, Pixels pixels) {
  const Surface view(SDL_CreateRGBSurfaceWithFormatFrom(
      pixels.data, pixels.width, pixels.height, 32, pixels.stride * 4, SDL_PIXELFORMAT_RGB888));
  const Surface packed(view ? SDL_ConvertSurfaceFormat(view.get(), SDL_PIXELFORMAT_RGB24, 0)
                            : nullptr);
  if (!packed || IMG_SavePNG(packed.get(), file.string().c_str()) != 0)
    throw sdl_error("cannot write " + file.string());
}

}  // namespace parlor::media
