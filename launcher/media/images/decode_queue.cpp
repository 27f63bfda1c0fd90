#include "media/images/decode_queue.hpp"

#include <algorithm>
#include <condition_variable>
#include <mutex>
#include <optional>
#include <utility>

namespace parlor::media {

/// What the two threads share.
struct DecodeQueue::Tray {
  struct Done {
    ImageOrder order;
    Result<Picture> decoded;
  };

  explicit Tray(DecoderPlan plan) : decoder(std::move(plan)) {}

  void work(const base::Job& job) {
    std::unique_lock lock(mutex);
    while (!waiting.empty() && !job.stop().stop_requested()) {
      const ImageOrder order = begun.emplace(std::move(waiting.front()));
      waiting.erase(waiting.begin());
      lock.unlock();
      auto decoded = decoder.image(*order.file, order.size, job.stop());
      lock.lock();
      if (!decoded) std::erase_if(waiting, [&](auto& other) { return other.name == order.name; });
      done.push_back({order, std::move(decoded)});
      begun.reset();
      job.post([] {});  // The next frame collects it.
    }
    working = false;
    finished.notify_one();
  }

  /// The main thread cannot know of these yet.
  bool has_seen_to(const ImageOrder& order) const {
    return (begun && begun->same_as(order)) || std::ranges::any_of(done, [&](const Done& each) {
             return each.decoded ? each.order.same_as(order) : each.order.name == order.name;
           });
  }

  ConfinedDecoder decoder;  ///< For the worker alone.
  std::mutex mutex;
  std::condition_variable finished;
  std::vector<ImageOrder> waiting;
  std::optional<ImageOrder> begun;
  std::vector<Done> done;
  bool working = false;
};

DecodeQueue::DecodeQueue(base::Mailbox& mailbox, DecoderPlan plan)
    : tray_(std::make_shared<Tray>(std::move(plan))), worker_(mailbox) {}

DecodeQueue::~DecodeQueue() { worker_.dispose(std::move(tray_)); }

bool DecodeQueue::want(std::vector<ImageOrder> orders) {
  const std::scoped_lock lock(tray_->mutex);
  std::erase_if(orders, [&](const ImageOrder& order) { return tray_->has_seen_to(order); });
  tray_->waiting = std::move(orders);
  if (tray_->waiting.empty() || std::exchange(tray_->working, true)) return false;
  worker_.run([tray = tray_](const base::Job& job) { tray->work(job); });
  return true;
}

void DecodeQueue::wait_until(std::chrono::steady_clock::time_point time) {
  std::unique_lock lock(tray_->mutex);
  tray_->finished.wait_until(lock, time, [&] { return !tray_->working; });
}

void DecodeQueue::deliver_to(Album& album) {
  std::unique_lock lock(tray_->mutex);
  std::vector<Tray::Done> done = std::exchange(tray_->done, {});
  lock.unlock();
  for (auto& [order, decoded] : done) album.receive(order, std::move(decoded));
}

}  // namespace parlor::media
