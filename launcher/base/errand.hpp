// Work that is usually quick enough to wait for, and now and then is not.
#pragma once

#include <chrono>
#include <functional>
#include <memory>
#include <utility>

#include "base/job_thread.hpp"

namespace parlor::base {

/// One piece of work at a time, on a thread of its own. Work that is done in time wakes nobody.
class Errand {
 public:
  /// It gives what the main thread is to do with its result.
  using Work = std::function<Action()>;

  explicit Errand(Mailbox& mailbox) : mailbox_(mailbox), thread_(mailbox) {}

  /// Waits for at most `patience`. Work that takes longer keeps the mailbox busy, and wakes it at
  /// the end. It may outlive the errand. There must be none under way.
  void start(Work work, std::chrono::nanoseconds patience);
  /// From `start` until the result is taken.
  bool under_way() const { return slip_ != nullptr; }
  /// The result, or an empty action if there is none yet. It throws what the work threw.
  Action take();
  /// See JobThread.
  void dispose(std::shared_ptr<void> thing) { thread_.dispose(std::move(thing)); }

 private:
  struct Slip;

  Mailbox& mailbox_;
  std::shared_ptr<Slip> slip_;
  JobThread thread_;
};

}  // namespace parlor::base
