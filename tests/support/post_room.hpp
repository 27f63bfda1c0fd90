// A mailbox, and the waiting for it that a main loop would do.
#pragma once

#include <condition_variable>
#include <mutex>

#include "base/worker.hpp"

namespace parlor::test {

class PostRoom {
  std::mutex mutex_;
  std::condition_variable woken_;
  bool has_post_ = false;

 public:
  base::Mailbox mailbox{[this] {
    const std::scoped_lock lock(mutex_);
    has_post_ = true;
    woken_.notify_one();
  }};

  /// Until every job has ended, and its results have run.
  void deliver_all() {
    for (mailbox.deliver(); mailbox.busy(); mailbox.deliver()) {
      std::unique_lock lock(mutex_);
      woken_.wait(lock, [this] { return std::exchange(has_post_, false); });
    }
  }
};

}  // namespace parlor::test
