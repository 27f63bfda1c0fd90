// The way back to the main thread.
#pragma once

#include <deque>
#include <functional>
#include <list>
#include <mutex>
#include <thread>
#include <utility>

namespace parlor::base {

using Action = std::function<void()>;

/// Carries actions from any thread to the main one. Its destructor waits for the jobs that are
/// still running, so whatever jobs borrow must outlive the mailbox.
class Mailbox {
 public:
  /// `wake` rouses the main thread, and may be called from any.
  explicit Mailbox(Action wake) : wake_(std::move(wake)) {}

  void post(Action action);
  /// Runs what had arrived when it was called, so that no sender can keep the main thread.
  void deliver();
  /// A job is waiting or running, or its results are undelivered. For the main thread.
  bool busy() const { return open_jobs_ > 0; }

 private:
  friend class Errand;
  friend class JobThread;
  friend class Worker;

  /// Keeps the mailbox busy until `close_job`, which any thread may call.
  void open_job() { ++open_jobs_; }
  void close_job();

  Action wake_;
  std::mutex mutex_;
  std::deque<Action> waiting_;
  int open_jobs_ = 0;
  std::list<std::jthread> threads_;  ///< Of every JobThread, until it has ended.
};

}  // namespace parlor::base
