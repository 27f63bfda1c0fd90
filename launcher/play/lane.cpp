#include "play/lane.hpp"

#include <algorithm>
#include <utility>

namespace parlor::play {

Lane::~Lane() {
  closed_.request_stop();
  errand_.dispose(std::move(game_));
}

void Lane::call(const plugin::Edition& edition, Call call, Clock::duration& patience) {
  if (!game_) game_ = edition.open(closed_.get_token());
  fetch([game = game_, call = std::move(call)](const auto& /*stop*/) { return call(*game); },
        patience);
}

void Lane::fetch(std::function<base::Action(const std::stop_token&)> work,
                 Clock::duration& patience) {
  started_at_ = Clock::now();
  slow_ = false;
  errand_.start([work = std::move(work), stop = closed_.get_token()] { return work(stop); },
                patience);
  patience = std::max(patience - (Clock::now() - started_at_), {});
}

base::Action Lane::take() {
  if (!under_way()) return {};
  base::Action next = errand_.take();
  const Clock::time_point now = Clock::now();
  if (!slow_ && now - started_at_ > 2 * long_wait) {
    // Nobody came when it was due, so Parlor itself was away and the game is not to blame.
    started_at_ = now;
  } else if (!next && now - started_at_ >= long_wait) {
    slow_ = true;
  }
  return next;
}

std::optional<Lane::Clock::time_point> Lane::due() const {
  return under_way() && !slow_ ? std::optional(started_at_ + long_wait) : std::nullopt;
}

}  // namespace parlor::play
