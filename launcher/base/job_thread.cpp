#include "base/job_thread.hpp"

#include <condition_variable>

namespace parlor::base {

struct JobThread::Queue {
  void serve(const std::stop_token& closing) {
    std::unique_lock lock(mutex);
    while (arrived.wait(lock, closing, [&] { return !jobs.empty(); })) {
      Action job = std::move(jobs.front());
      jobs.pop_front();
      lock.unlock();
      std::exchange(job, {})();
      lock.lock();
    }
  }

  std::mutex mutex;
  std::condition_variable_any arrived;
  std::deque<Action> jobs;
};

void JobThread::add(Action job) {
  if (!queue_) start();
  {
    const std::scoped_lock lock(queue_->mutex);
    queue_->jobs.push_back(std::move(job));
  }
  queue_->arrived.notify_one();
}

void JobThread::dispose(std::shared_ptr<void> thing) {
  // Without a thread, nothing has been done with it.
  if (queue_) add([thing = std::move(thing)] {});
}

void JobThread::start() {
  auto queue = std::make_shared<Queue>();
  const auto place = mailbox_.threads_.emplace(mailbox_.threads_.end());
  *place = std::jthread([queue, place, &mailbox = mailbox_](const std::stop_token& closing) {
    queue->serve(closing);
    mailbox.post([&mailbox, place] { mailbox.threads_.erase(place); });
  });
  closing_ = place->get_stop_source();
  queue_ = std::move(queue);
}

}  // namespace parlor::base
