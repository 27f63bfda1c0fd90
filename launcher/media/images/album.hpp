// What has been decoded of one artwork's images, and what a frame still lacks.
#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <parlor/result.hpp>

#include "media/paint/layer.hpp"
#include "media/pixels.hpp"

namespace parlor::media {

/// A frame shows an image at a size.
struct ImageUse {
  std::string_view name;
  ImageSize size;
};

struct ImageOrder {
  std::string name;
  ImageSize size;
  std::shared_ptr<const std::string> file;
  bool urgent = false;  ///< There is no other size to stand in for it.

  bool same_as(const ImageOrder& other) const { return name == other.name && size == other.size; }
};

struct ImageFault {
  std::string name;
  std::string cause;            ///< A phrase such as "it is missing".
  std::size_t fingerprint = 0;  ///< Of the file, to tell games' images of one name apart.
};

/// It decodes nothing itself. An image that has failed is not ordered again, but keeps the sizes
/// that it has.
class Album {
 public:
  /// Turns to a new frame, and gives what it lacks, the urgent first.
  std::vector<ImageOrder> turn_to(std::span<const ImageUse> uses, const Artwork& artwork);
  void receive(const ImageOrder& order, Result<Picture> decoded);

  /// For one of the frame's uses: that size, or else the nearest there is, or else null.
  std::shared_ptr<const Picture> picture(ImageUse use);
  /// Whether the frame has all that it will get.
  bool complete() const;
  /// Each is given once.
  std::vector<ImageFault> take_faults() { return std::exchange(faults_, {}); }

 private:
  struct Print {
    std::shared_ptr<const Picture> picture;
    std::uint64_t used_in = 0;  ///< The number of a frame.
  };

  struct Image {
    std::map<ImageSize, Print> prints;
    std::vector<ImageSize> wanted;  ///< By the frame.
    bool coarse = false;            ///< The frame has so many sizes that they are rounded.
    bool failed = false;
    std::shared_ptr<const std::string> file;  ///< Only while it is on order.
  };

  void note(ImageUse use);
  void order(const std::string& name, Image& image, const Artwork& artwork, std::size_t& room,
             std::vector<ImageOrder>& orders);
  void fail(const std::string& name, Image& image, std::string cause);
  void drop_stale_prints();

  std::map<std::string, Image, std::less<>> images_;
  std::vector<ImageFault> faults_;
  std::uint64_t frame_ = 0;
};

}  // namespace parlor::media
