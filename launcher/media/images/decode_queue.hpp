// Decodes one artwork's images on a thread, in a confined process of their own.
#pragma once

#include <chrono>
#include <memory>
#include <vector>

#include "base/worker.hpp"
#include "media/decoder/confined_decoder.hpp"
#include "media/images/album.hpp"

namespace parlor::media {

/// For the main thread. It keeps the mailbox busy while it works, and wakes it for each image.
class DecodeQueue {
 public:
  DecodeQueue(base::Mailbox& mailbox, DecoderPlan plan);
  DecodeQueue(const DecodeQueue&) = delete;
  DecodeQueue& operator=(const DecodeQueue&) = delete;
  ~DecodeQueue();

  /// Replaces the orders that are not begun, so that sizes which have passed are never decoded.
  /// True if there was no work before, and now there is.
  bool want(std::vector<ImageOrder> orders);
  /// Until all are done, but no longer.
  void wait_until(std::chrono::steady_clock::time_point time);
  /// Hands over those that are done.
  void deliver_to(Album& album);

 private:
  struct Tray;

  std::shared_ptr<Tray> tray_;
  base::Worker worker_;
};

}  // namespace parlor::media
