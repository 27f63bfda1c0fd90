#include "base/worker.hpp"

#include <exception>

namespace parlor::base {

void Job::post(Action action) const {
  mailbox_.post([stop = stop_, action = std::move(action)] {
    if (!stop.stop_requested()) action();
  });
}

void Worker::run(std::function<void(const Job&)> work) {
  thread_.add([&mailbox = mailbox_, stop = stop_.get_token(), work = std::move(work)] {
    const Job job(mailbox, stop);
    Action report;
    try {
      if (!stop.stop_requested()) work(job);
    } catch (...) {
      report = [error = std::current_exception()] { std::rethrow_exception(error); };
    }
    // Only now has this thread let go of the exception.
    if (report) job.post(std::move(report));
    mailbox.close_job();
  });
  mailbox_.open_job();
}

}  // namespace parlor::base
