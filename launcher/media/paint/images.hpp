// Draws the images that frames name.
#pragma once

#include <chrono>
#include <map>
#include <memory>
#include <string>

#include "media/cache.hpp"
#include "media/paint/layer.hpp"
#include "media/pixels.hpp"

namespace parlor::media {

/// An image that is missing, broken or too slow to decode draws nothing.
class Images {
 public:
  /// `image.box` is on whole native pixels, and `clip` inside both it and the target.
  void draw(Pixels target, Region clip, const Shape& image,
            const std::shared_ptr<const Artwork>& artwork);

 private:
  /// What has been fetched and decoded for one artwork.
  struct Album {
    Cache<std::string> files{8 << 20};
    Cache<Picture> pictures{32 << 20};
    /// What a game's images may still take, all together.
    std::chrono::steady_clock::duration time_left = std::chrono::seconds(2);

    Picture decode(const Artwork& artwork, const std::string& name, int width, int height);
  };

  std::map<std::weak_ptr<const Artwork>, Album, std::owner_less<>> albums_;
};

}  // namespace parlor::media
