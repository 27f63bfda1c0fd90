// The reactor's end of a link, and what both kinds have in common.
#pragma once

#include <algorithm>
#include <array>
#include <chrono>
#include <memory>
#include <optional>
#include <string>
#include <utility>

#include "base/mailbox.hpp"
#include "network/link.hpp"
#include "network/links/reactor.hpp"

namespace parlor::network {

/// For a connection to be made, and for a parcel to be acknowledged.
inline constexpr std::chrono::seconds answer_time{8};
/// For the last parcel, after a link has been destroyed.
inline constexpr std::chrono::milliseconds farewell_time{1500};

/// Before the system tests a connection.
inline std::chrono::seconds idle_time(const LinkPlan& plan) {
  return std::chrono::seconds(plan.attentive ? 10 : 120);
}

/// All of it runs on the reactor, and it lives for as long as it waits for anything.
class Carrier {
 public:
  Carrier() = default;
  Carrier(const Carrier&) = delete;
  Carrier& operator=(const Carrier&) = delete;
  virtual ~Carrier() = default;

  virtual void start() = 0;
  virtual void post(const std::string& sealed) = 0;
  /// It waits for nothing after `farewell_time`.
  virtual void close(Tidying tidying) = 0;
};

/// Takes a carrier's news to the main thread.
class Herald {
 public:
  Herald(base::Mailbox& mailbox, std::weak_ptr<LinkEvents> events)
      : mailbox_(&mailbox), events_(std::move(events)) {}

  template <class Event, class... Arguments>
  void tell(Event LinkEvents::*event, Arguments... arguments) const {
    if (events_.expired()) return;
    mailbox_->post([events = events_, event, arguments...] {
      if (const auto listener = events.lock()) ((*listener).*event)(arguments...);
    });
  }

  /// A try that fails as the last did wakes nobody.
  void tell_fault(const std::optional<LinkFault>& fault) {
    if (std::exchange(fault_, fault) != fault) tell(&LinkEvents::fault, fault);
  }

 private:
  base::Mailbox* mailbox_;
  std::weak_ptr<LinkEvents> events_;
  std::optional<LinkFault> fault_;
};

/// The waits between tries. The long ones all end together, so that many links wake Parlor once.
class Backoff {
 public:
  /// A try that costs more wake-ups is made in only one of so many `rounds`.
  explicit Backoff(int rounds = 1) : long_wait_(rounds * std::chrono::seconds{24}) {}

  Steady::duration next() {
    using std::chrono::milliseconds;
    constexpr std::array short_waits = {100, 200, 300, 400, 500, 500, 1000, 1000, 2000, 2000};
    if (tries_ < short_waits.size()) return milliseconds(short_waits[tries_++]);
    return long_wait_ - Steady::now().time_since_epoch() % long_wait_;
  }
  /// Whether a try now would be much sooner than the next.
  bool reset() { return std::exchange(tries_, 0) > 4; }

 private:
  std::chrono::seconds long_wait_;
  std::size_t tries_ = 0;
};

/// At most so many a second, after a burst of twice as many.
class RateLimit {
 public:
  explicit RateLimit(int a_second) : cost_(Steady::duration(std::chrono::seconds(1)) / a_second) {}

  /// Counts one, and gives how long to wait before the next.
  Steady::duration pause() {
    constexpr std::chrono::seconds burst{2};
    const Steady::time_point now = Steady::now();
    paid_until_ = std::max(paid_until_, now - burst) + cost_;
    return std::max<Steady::duration>(paid_until_ - now, {});
  }

 private:
  Steady::duration cost_;
  Steady::time_point paid_until_ = Steady::time_point::min();
};

}  // namespace parlor::network
