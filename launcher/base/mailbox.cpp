#include "base/mailbox.hpp"

namespace parlor::base {

void Mailbox::post(Action action) {
  {
    const std::scoped_lock lock(mutex_);
    waiting_.push_back(std::move(action));
  }
  wake_();
}

void Mailbox::deliver() {
  std::unique_lock lock(mutex_);
  for (std::size_t left = waiting_.size(); left > 0 && !waiting_.empty(); --left) {
    Action next = std::move(waiting_.front());
    waiting_.pop_front();
    lock.unlock();
    try {
      std::exchange(next, {})();
    } catch (...) {
      wake_();  // for those behind it
      throw;
    }
    lock.lock();
  }
}

void Mailbox::close_job() {
  post([this] { --open_jobs_; });
}

}  // namespace parlor::base
