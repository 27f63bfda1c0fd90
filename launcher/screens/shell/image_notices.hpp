// Tells the player which of a game's images cannot be shown.
#pragma once

#include <cstddef>
#include <set>
#include <span>
#include <string>
#include <utility>

#include "media/images/album.hpp"
#include "screens/shell/toasts.hpp"

namespace parlor::screens {

/// An image is named once, whether it fails on a card, on a page or on the board.
class ImageNotices {
 public:
  explicit ImageNotices(Toasts& toasts) : toasts_(toasts) {}

  /// `game` is its name, or empty for the game in view.
  void tell(std::span<const media::ImageFault> faults, const std::string& game = {});

 private:
  Toasts& toasts_;
  std::set<std::pair<std::string, std::size_t>> told_;
};

}  // namespace parlor::screens
