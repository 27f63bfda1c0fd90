// The launcher's own art.
#include "media/paint/layer.hpp"

#include <parlor/assets.hpp>

namespace parlor::media {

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
