#include "network/links/reactor.hpp"

#include <boost/asio/post.hpp>

namespace parlor::network {

Reactor::Reactor() : thread_([this] { context_.run(); }) { gate_->reactor = this; }

void Reactor::post(Step step) { asio::post(context_, std::move(step)); }

void Reactor::aside(std::function<Step()> work) {
  std::thread([gate = gate_, work = std::move(work)] {
    Step step = work();
    const std::scoped_lock lock(gate->mutex);
    if (gate->reactor != nullptr) gate->reactor->post(std::move(step));
  }).detach();
}

Reactor::~Reactor() {
  work_.reset();
  thread_.join();
  const std::scoped_lock lock(gate_->mutex);
  gate_->reactor = nullptr;
}

void Alarm::set(Steady::duration delay, Reactor::Step step) {
  wanted_ = std::make_shared<bool>();
  timer_.expires_after(delay);
  timer_.async_wait([wanted = std::weak_ptr(wanted_), step = std::move(step)](ErrorCode error) {
    if (!error && !wanted.expired()) step();
  });
}

void Alarm::cancel() {
  wanted_.reset();
  timer_.cancel();
}

}  // namespace parlor::network
