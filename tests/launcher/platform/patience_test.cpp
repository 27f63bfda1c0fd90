// Deadlines, on a clock that the test reads out.
#include "platform/patience.hpp"

#include "support/catch.hpp"

using namespace std::chrono_literals;
using parlor::platform::Patience;

namespace {

/// Waits as it is told to until the time is up, and gives how long that took.
Patience::Clock::duration sit_out(const Patience& patience, Patience::Clock::time_point now) {
  const auto began = now;
  while (const auto wait = patience.next_wait(now)) {
    if (*wait == 0s) break;
    now += *wait;
  }
  return now - began;
}

}  // namespace

TEST_CASE("patience runs out by the time that was spent waiting") {
  const Patience patience = Patience::lasting(3s);
  const auto waited = sit_out(patience, Patience::Clock::now() + 400ms);
  CHECK(waited <= 2600ms);
  CHECK(waited > 1s);
}

TEST_CASE("time for which the process was stopped costs no patience") {
  const Patience patience = Patience::lasting(3s);
  CHECK(sit_out(patience, Patience::Clock::now() + 30s) == 3s);
}

TEST_CASE("endless patience ends only when it is stopped") {
  std::stop_source stop;
  const Patience patience(stop.get_token());
  CHECK_FALSE(patience.next_wait());
  CHECK_FALSE(patience.ran_out());
  stop.request_stop();
  CHECK(patience.ran_out());
}
