#include "base/errand.hpp"

#include <condition_variable>
#include <exception>

namespace parlor::base {

struct Errand::Slip {
  std::mutex mutex;
  std::condition_variable filled;
  Action result;
  bool late = false;
};

void Errand::start(Work work, std::chrono::nanoseconds patience) {
  const auto slip = std::make_shared<Slip>();
  const bool waited_for = patience > std::chrono::nanoseconds::zero();
  slip->late = !waited_for;
  thread_.add([slip, work = std::move(work), &mailbox = mailbox_] {
    Action result;
    try {
      result = work();
    } catch (...) {
      result = [error = std::current_exception()] { std::rethrow_exception(error); };
    }
    std::unique_lock lock(slip->mutex);
    slip->result = std::exchange(result, {});
    const bool late = slip->late;
    lock.unlock();
    slip->filled.notify_one();
    if (late) mailbox.close_job();
  });
  slip_ = slip;
  std::unique_lock lock(slip->mutex);
  if (waited_for && slip->filled.wait_for(lock, patience, [&] { return bool(slip->result); })) {
    return;
  }
  slip->late = true;
  mailbox_.open_job();
}

Action Errand::take() {
  if (!slip_) return {};
  std::unique_lock lock(slip_->mutex);
  Action result = std::exchange(slip_->result, {});
  lock.unlock();
  if (result) slip_.reset();
  return result;
}

}  // namespace parlor::base
