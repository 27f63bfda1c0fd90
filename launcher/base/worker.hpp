// Work on another thread, with its results delivered on the main one.
#pragma once

#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <stop_token>
#include <thread>
#include <utility>

namespace parlor::base {

using Action = std::function<void()>;

/// Carries actions from any thread to the main one.
class Mailbox {
 public:
  /// `wake` rouses the main thread, and may be called from any.
  explicit Mailbox(Action wake) : wake_(std::move(wake)) {}

  void post(Action action);
  /// Runs what has arrived.
  void deliver();
  /// A job is waiting or running, or its results are undelivered. For the main thread.
  bool busy() const { return open_jobs_ > 0; }

 private:
  friend class Worker;

  Action wake_;
  std::mutex mutex_;
  std::deque<Action> waiting_;
  int open_jobs_ = 0;
};

/// A job's side of things.
class Job {
 public:
  Job(Mailbox& mailbox, std::stop_token stop) : mailbox_(mailbox), stop_(std::move(stop)) {}

  const std::stop_token& stop() const { return stop_; }
  /// Runs `action` on the main thread, unless the job has been cancelled by then. So the action
  /// may use whatever owns the worker, though the job itself must not.
  void post(Action action) const;

 private:
  Mailbox& mailbox_;
  std::stop_token stop_;
};

/// Runs jobs one after another. Its thread starts with the first job and sleeps between them.
class Worker {
 public:
  explicit Worker(Mailbox& mailbox) : mailbox_(mailbox) {}
  /// Cancels, and waits for the running job to return.
  ~Worker();

  /// An exception that leaves `work` is thrown again from Mailbox::deliver.
  void run(std::function<void(const Job&)> work);
  /// Stops every job given so far, without waiting. Nothing that they post will run.
  void cancel();

 private:
  void serve(const std::stop_token& closing);

  Mailbox& mailbox_;
  std::stop_source stop_;
  std::mutex mutex_;
  std::condition_variable_any arrived_;
  std::deque<Action> jobs_;
  std::jthread thread_;
};

}  // namespace parlor::base
