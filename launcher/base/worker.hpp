// Work on another thread, with its results delivered on the main one.
#pragma once

#include <functional>
#include <memory>
#include <stop_token>
#include <utility>

#include "base/job_thread.hpp"

namespace parlor::base {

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

/// Runs jobs one after another. No call waits for one.
class Worker {
 public:
  explicit Worker(Mailbox& mailbox) : mailbox_(mailbox), thread_(mailbox) {}
  /// Cancels. The running job may outlive the worker.
  ~Worker() { stop_.request_stop(); }

  /// An exception that leaves `work` is thrown again from Mailbox::deliver.
  void run(std::function<void(const Job&)> work);
  /// Stops every job given so far. Nothing that they post will run.
  void cancel() { std::exchange(stop_, {}).request_stop(); }
  /// See JobThread.
  void dispose(std::shared_ptr<void> thing) { thread_.dispose(std::move(thing)); }

 private:
  Mailbox& mailbox_;
  std::stop_source stop_;
  JobThread thread_;
};

}  // namespace parlor::base
