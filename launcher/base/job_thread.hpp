// A thread that nobody waits for.
#pragma once

#include <memory>
#include <stop_token>

#include "base/mailbox.hpp"

namespace parlor::base {

/// Runs jobs one after another. Its thread starts with the first job and sleeps between them.
class JobThread {
 public:
  explicit JobThread(Mailbox& mailbox) : mailbox_(mailbox) {}
  JobThread(const JobThread&) = delete;
  JobThread& operator=(const JobThread&) = delete;
  /// Returns at once. The thread finishes its jobs, and the mailbox joins it.
  ~JobThread() { closing_.request_stop(); }

  /// The job must not throw. It is destroyed on the thread.
  void add(Action job);
  /// Lets go of something that may be slow to destroy, such as a process, after the jobs so far.
  void dispose(std::shared_ptr<void> thing);

 private:
  struct Queue;

  void start();

  Mailbox& mailbox_;
  std::shared_ptr<Queue> queue_;
  std::stop_source closing_{std::nostopstate};
};

}  // namespace parlor::base
