#include "base/worker.hpp"

#include <exception>

namespace parlor::base {

void Mailbox::post(Action action) {
  {
    const std::scoped_lock lock(mutex_);
    waiting_.push_back(std::move(action));
  }
  wake_();
}

void Mailbox::deliver() {
  for (;;) {
    Action next;
    {
      const std::scoped_lock lock(mutex_);
      if (waiting_.empty()) return;
      next = std::move(waiting_.front());
      waiting_.pop_front();
    }
    next();
  }
}

void Job::post(Action action) const {
  mailbox_.post([stop = stop_, action = std::move(action)] {
    if (!stop.stop_requested()) action();
  });
}

Worker::~Worker() { cancel(); }

void Worker::run(std::function<void(const Job&)> work) {
  ++mailbox_.open_jobs_;
  const std::scoped_lock lock(mutex_);
  jobs_.emplace_back([&mailbox = mailbox_, stop = stop_.get_token(), work = std::move(work)] {
    const Job job(mailbox, stop);
    try {
      if (!stop.stop_requested()) work(job);
    } catch (...) {
      job.post([error = std::current_exception()] { std::rethrow_exception(error); });
    }
    mailbox.post([&mailbox] { --mailbox.open_jobs_; });
  });
  if (!thread_.joinable()) {
    thread_ = std::jthread([this](const std::stop_token& closing) { serve(closing); });
  }
  arrived_.notify_one();
}

void Worker::cancel() { std::exchange(stop_, {}).request_stop(); }

void Worker::serve(const std::stop_token& closing) {
  std::unique_lock lock(mutex_);
  while (arrived_.wait(lock, closing, [&] { return !jobs_.empty(); })) {
    const Action job = std::move(jobs_.front());
    jobs_.pop_front();
    lock.unlock();
    job();
    lock.lock();
  }
}

}  // namespace parlor::base
