// One host of a game, and the thread that calls it.
#pragma once

#include <chrono>
#include <functional>
#include <memory>
#include <optional>
#include <stop_token>

#include "base/errand.hpp"
#include "plugin/catalog/catalog.hpp"

namespace parlor::play {

/// One call at a time. The host starts with the first.
class Lane {
 public:
  using Clock = std::chrono::steady_clock;
  /// Runs on the lane's thread, and gives what the main thread is to do next.
  using Call = std::function<base::Action(plugin::Game&)>;

  /// A call that takes longer than this is slow.
  static constexpr std::chrono::seconds long_wait{1};

  explicit Lane(base::Mailbox& mailbox) : errand_(mailbox) {}
  /// Abandons the call under way, and waits for nothing.
  ~Lane();

  /// Each of these waits for at most `patience`, and takes from it the time that has passed.
  void call(const plugin::Edition& edition, Call call, Clock::duration& patience);
  void fetch(std::function<base::Action(const std::stop_token&)> work, Clock::duration& patience);

  bool under_way() const { return errand_.under_way(); }
  /// Empty until the call has returned.
  base::Action take();

  /// The call under way, or else the last one, was found to be slow.
  bool slow() const { return slow_; }
  /// When `take` must next be called, to find that out.
  std::optional<Clock::time_point> due() const;

 private:
  std::stop_source closed_;
  std::shared_ptr<plugin::Game> game_;
  base::Errand errand_;
  Clock::time_point started_at_;
  bool slow_ = false;
};

}  // namespace parlor::play
