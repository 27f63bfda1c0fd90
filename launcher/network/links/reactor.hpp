// The thread on which every socket lives.
#pragma once

// Boost.Asio 1.74 needs <utility> first.
#include <chrono>
#include <functional>
#include <memory>
#include <mutex>
#include <optional>
#include <thread>
#include <utility>

// Keeps that order.
#include <boost/asio/executor_work_guard.hpp>
#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/steady_timer.hpp>

namespace parlor::network {

namespace asio = boost::asio;
using ErrorCode = boost::system::error_code;
using Steady = std::chrono::steady_clock;

class Reactor {
 public:
  using Step = std::function<void()>;

  Reactor();
  Reactor(const Reactor&) = delete;
  Reactor& operator=(const Reactor&) = delete;
  /// Returns once nothing is left to wait for.
  ~Reactor();

  asio::io_context& context() { return context_; }
  void post(Step step);
  /// For a call that can block for minutes. `work` has a thread that nobody waits for, so it must
  /// own all that it uses. The step that it gives is run here, unless the reactor has gone.
  void aside(std::function<Step()> work);

 private:
  struct Gate {
    std::mutex mutex;
    Reactor* reactor = nullptr;
  };

  asio::io_context context_{1};
  asio::executor_work_guard<asio::io_context::executor_type> work_{context_.get_executor()};
  std::shared_ptr<Gate> gate_ = std::make_shared<Gate>();
  std::thread thread_;
};

/// One thing to be done later. It is not done once it has been cancelled or replaced, even if its
/// time had come. What it holds stays alive until then.
class Alarm {
 public:
  explicit Alarm(asio::io_context& context) : timer_(context) {}

  void set(Steady::duration delay, Reactor::Step step);
  void cancel();

 private:
  asio::steady_timer timer_;
  std::shared_ptr<bool> wanted_;
};

}  // namespace parlor::network
