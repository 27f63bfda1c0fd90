// Draws the images that frames name, decoding each once for a size.
#include "media/paint/images.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <exception>
#include <span>

#include <parlor/assets.hpp>

#include "media/paint/codecs.hpp"
#include "platform/isolation.hpp"

namespace parlor::media {
namespace {

constexpr int largest_picture = 2048;

/// The launcher's icons are decoded at the very size. A game's may grow and shrink in every frame,
/// so they are decoded at the next power of two.
int decoded_length(float shown, const Artwork& artwork) {
  const auto length = static_cast<unsigned>(std::clamp(Region::whole(shown), 1, largest_picture));
  return static_cast<int>(artwork.trusted ? length : std::bit_ceil(length));
}

std::string fetch(const Artwork& artwork, const std::string& name) {
  try {
    return artwork.image ? artwork.image(name) : "";
  } catch (const std::exception&) {
    return "";  // The game has failed, which its next frame will report.
  }
}

/// Two neighbouring rows or columns of a picture, and the second one's weight out of 256.
struct Between {
  Between(int pixel, float start, float shown, int length) {
    const float at =
        (static_cast<float>(pixel) + 0.5F - start) * (static_cast<float>(length) / shown) - 0.5F;
    const auto fixed = static_cast<int>(std::clamp(at, 0.0F, static_cast<float>(length - 1)) * 256);
    first = fixed / 256;
    second = std::min(first + 1, length - 1);
    weight = fixed % 256;
  }

  int first;
  int second;
  std::uint32_t weight;
};

Pixel tinted_over(Pixel under, Pixel premultiplied, Color tint) {
  const std::uint32_t kept = 255 * 255 - (premultiplied >> 24) * tint.a;
  const auto part = [&](int shift, std::uint32_t filter) {
    const std::uint32_t sum =
        (under >> shift & 0xff) * kept + (premultiplied >> shift & 0xff) * filter * tint.a;
    return std::min<std::uint32_t>((sum + 255 * 255 / 2) / (255 * 255), 255) << shift;
  };
  return opaque_bits | part(16, tint.r) | part(8, tint.g) | part(0, tint.b);
}

void stretch(Pixels target, Region clip, const Picture& picture, Rect box, Color tint) {
  for (int y = clip.top; y < clip.bottom; ++y) {
    const Between rows(y, box.y, box.h, picture.height());
    for (int x = clip.left; x < clip.right; ++x) {
      const Between columns(x, box.x, box.w, picture.width());
      const auto along = [&](const Pixel* row) {
        return mix(row[columns.first], row[columns.second], columns.weight);
      };
      const Pixel sample =
          mix(along(picture.row(rows.first)), along(picture.row(rows.second)), rows.weight);
      target.row(y)[x] = tinted_over(target.row(y)[x], sample, tint);
    }
  }
}

}  // namespace

Picture Images::Album::decode(const Artwork& artwork, const std::string& name, int width,
                              int height) {
  using Clock = std::chrono::steady_clock;
  if (time_left <= Clock::duration::zero()) return {};
  const auto deadline = Clock::now() + time_left;
  const std::string& bytes = files.get(
      name, [&] { return fetch(artwork, name); }, std::mem_fn(&std::string::size));
  Picture picture = bytes.empty() ? Picture() : Picture(width, height);
  const auto work = [&] { return decode_image(bytes, picture.pixels()); };
  if (artwork.trusted) return !bytes.empty() && work() ? picture : Picture();
  const std::span pixels(picture.pixels().data, picture.pixels().bounds().area());
  const bool decoded =
      !bytes.empty() && platform::run_isolated(work, std::as_writable_bytes(pixels), deadline);
  time_left = deadline - Clock::now();
  return decoded ? picture : Picture();
}

void Images::draw(Pixels target, Region clip, const Shape& image,
                  const std::shared_ptr<const Artwork>& artwork) {
  std::erase_if(albums_, [](const auto& entry) { return entry.first.expired(); });
  Album& album = albums_[artwork];
  const int width = decoded_length(image.box.w, *artwork);
  const int height = decoded_length(image.box.h, *artwork);
  const Picture& picture = album.pictures.get(
      std::to_string(width) + 'x' + std::to_string(height) + ' ' + image.text,
      [&] { return album.decode(*artwork, image.text, width, height); },
      [](const Picture& made) { return sizeof(Pixel) * made.width() * made.height(); });
  if (picture.width() > 0) stretch(target, clip, picture, image.box, image.paint.color);
}

std::shared_ptr<const Artwork> launcher_artwork() {
  static const auto artwork = std::make_shared<const Artwork>(
      Artwork{.image =
                  [](const std::string& name) {
                    const auto bytes = asset(name + ".svg");
                    return std::string(reinterpret_cast<const char*>(bytes.data()), bytes.size());
                  },
              .trusted = true});
  return artwork;
}

}  // namespace parlor::media
