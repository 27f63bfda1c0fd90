#include "media/images/album.hpp"

#include <algorithm>
#include <bit>
#include <exception>
#include <functional>
#include <utility>

#include "base/message.hpp"

namespace parlor::media {
namespace {

/// The one beyond this is named as a fault, and further ones are left out.
constexpr std::size_t most_images = 4096;
/// Of one image in one frame. Beyond this they are rounded up to powers of two.
constexpr std::size_t most_exact_sizes = 8;
/// For the files and pixels of one frame, and for pixels that are kept from earlier ones.
constexpr std::size_t frame_memory = 256 << 20;
constexpr std::size_t spare_memory = 16 << 20;
/// What a print counts for at least, so that tiny ones cannot pile up.
constexpr std::size_t least_print_memory = 16 << 10;

ImageSize rounded_up(ImageSize size) {
  const auto up = [](int length) {
    return static_cast<int>(std::bit_ceil(static_cast<unsigned>(length)));
  };
  return {up(size.width), up(size.height)};
}

std::string file_of(const Artwork& artwork, const std::string& name) {
  try {
    return artwork.image ? artwork.image(name) : "";
  } catch (const std::exception&) {
    return "";
  }
}

void add_size(std::vector<ImageSize>& sizes, ImageSize size) {
  if (std::ranges::find(sizes, size) == sizes.end()) sizes.push_back(size);
}

}  // namespace

std::vector<ImageOrder> Album::turn_to(std::span<const ImageUse> uses, const Artwork& artwork) {
  drop_stale_prints();
  ++frame_;
  for (auto& [name, image] : images_) {
    image.wanted.clear();
    image.coarse = false;
  }
  for (const ImageUse use : uses) note(use);
  std::vector<ImageOrder> orders;
  std::size_t room = frame_memory;
  for (auto& [name, image] : images_) order(name, image, artwork, room, orders);
  std::ranges::stable_partition(orders, &ImageOrder::urgent);
  return orders;
}

void Album::note(ImageUse use) {
  auto found = images_.find(use.name);
  if (found == images_.end()) {
    if (images_.size() > most_images) return;
    found = images_.emplace(use.name, Image{}).first;
    if (images_.size() > most_images) fail(found->first, found->second, tr("there are too many"));
  }
  Image& image = found->second;
  add_size(image.wanted, image.coarse ? rounded_up(use.size) : use.size);
  if (image.coarse || image.wanted.size() <= most_exact_sizes) return;
  image.coarse = true;
  for (const ImageSize size : std::exchange(image.wanted, {})) {
    add_size(image.wanted, rounded_up(size));
  }
}

void Album::order(const std::string& name, Image& image, const Artwork& artwork, std::size_t& room,
                  std::vector<ImageOrder>& orders) {
  std::size_t needed = 0;
  std::vector<ImageSize> lacking;
  for (const ImageSize size : image.wanted) {
    needed += size.bytes();
    if (!image.prints.contains(size)) lacking.push_back(size);
  }
  if (image.failed) return;
  if (lacking.empty()) {
    image.file.reset();
  } else {
    if (!image.file) image.file = std::make_shared<const std::string>(file_of(artwork, name));
    if (image.file->empty()) return fail(name, image, tr("it is missing"));
    needed += image.file->size();
    if (needed > room) return fail(name, image, tr("there is no room for so many large pictures"));
  }
  room -= std::min(needed, room);
  for (const ImageSize size : lacking) {
    orders.push_back({name, size, image.file, image.prints.empty()});
  }
}

void Album::receive(const ImageOrder& order, Result<Picture> decoded) {
  Image& image = images_[order.name];
  if (decoded) {
    image.prints[order.size] = {std::make_shared<const Picture>(std::move(*decoded)), frame_};
  } else if (!image.failed) {
    image.file = order.file;
    fail(order.name, image, decoded.reason());
  }
}

void Album::fail(const std::string& name, Image& image, std::string cause) {
  image.failed = true;
  const auto file = std::exchange(image.file, nullptr);
  faults_.push_back({name, std::move(cause), file ? std::hash<std::string>{}(*file) : 0});
}

std::shared_ptr<const Picture> Album::picture(ImageUse use) {
  const auto found = images_.find(use.name);
  if (found == images_.end() || found->second.prints.empty()) return nullptr;
  Image& image = found->second;
  auto print = image.prints.lower_bound(image.coarse ? rounded_up(use.size) : use.size);
  if (print == image.prints.end()) --print;
  print->second.used_in = frame_;
  return print->second.picture;
}

bool Album::complete() const {
  return std::ranges::all_of(images_, [](const auto& entry) {
    const Image& image = entry.second;
    return image.failed || std::ranges::all_of(image.wanted, [&](ImageSize size) {
             return image.prints.contains(size);
           });
  });
}

/// Keeps those of the last frame, and the latest of the others that fit in the spare memory.
void Album::drop_stale_prints() {
  std::map<std::uint64_t, std::size_t, std::greater<>> memory_by_frame;
  for (const auto& [name, image] : images_) {
    for (const auto& [size, print] : image.prints) {
      if (print.used_in == frame_) continue;
      memory_by_frame[print.used_in] += std::max(size.bytes(), least_print_memory);
    }
  }
  std::size_t kept = 0;
  const auto too_old = std::ranges::find_if(
      memory_by_frame, [&](const auto& entry) { return (kept += entry.second) > spare_memory; });
  if (too_old == memory_by_frame.end()) return;
  for (auto& [name, image] : images_) {
    std::erase_if(image.prints,
                  [&](const auto& entry) { return entry.second.used_in <= too_old->first; });
  }
}

}  // namespace parlor::media
