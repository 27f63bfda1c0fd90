// Finds the pixels for the images that frames name.
#pragma once

#include <chrono>
#include <functional>
#include <map>
#include <memory>
#include <span>
#include <stop_token>
#include <vector>

#include "base/mailbox.hpp"
#include "media/decoder/confined_decoder.hpp"
#include "media/images/album.hpp"
#include "media/paint/marks.hpp"

namespace parlor::media {

/// A game's images get a thread and a process when the first is drawn, and keep them for as long as
/// its artwork lives. So one game's images neither hold up nor meet another's.
class Gallery {
 public:
  using FaultListener = std::function<void(const std::vector<ImageFault>&)>;

  /// One that waits for every image, and draws nothing for those that fail.
  Gallery();
  /// One that waits for less than a frame, and wakes the mailbox when there is more to show. The
  /// faults of a frame come through the mailbox together.
  Gallery(base::Mailbox& mailbox, FaultListener listener, DecoderPlan plan = {});
  ~Gallery();

  /// Gives each image among the marks its picture, or another size of it, or none yet.
  void furnish(std::span<Mark> marks);
  /// Lets go of all that belonged to artworks which have gone.
  void drop_unused();

  /// The last marks lacked something that is on its way, or a fault is yet to be told.
  bool waiting() const { return incomplete_ || untold_ > 0; }

 private:
  struct Wall;

  void decode(Wall& wall, const Artwork& artwork, std::vector<ImageOrder> orders,
              std::chrono::steady_clock::time_point deadline);
  void tell(std::vector<ImageFault> faults);

  base::Mailbox* mailbox_ = nullptr;
  FaultListener listener_;
  DecoderPlan plan_;
  std::map<std::weak_ptr<const Artwork>, std::unique_ptr<Wall>, std::owner_less<>> walls_;
  bool incomplete_ = false;
  int untold_ = 0;
};

/// Decodes the frame's images into the artwork now, on the caller's thread, so that the frame is
/// whole when it is first painted at that scale.
std::vector<ImageFault> decode_ahead(Artwork& artwork, const Frame& frame, float scale,
                                     const std::stop_token& stop);

}  // namespace parlor::media
