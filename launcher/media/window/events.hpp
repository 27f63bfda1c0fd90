// SDL's queue of events, and what they mean.
#pragma once

#include <atomic>
#include <chrono>
#include <condition_variable>
#include <mutex>
#include <optional>
#include <string>

#include "media/sdl.hpp"
#include "media/window/input.hpp"

namespace parlor::media {

/// Any thread may push and wake.
class EventQueue {
 public:
  using Deadline = std::optional<std::chrono::steady_clock::time_point>;

  /// See Desktop::sleeps.
  explicit EventQueue(bool sdl_sleeps) : sdl_sleeps_(sdl_sleeps) {}

  void push(SDL_Event event);
  /// As if it were typed.
  void push_text(const std::string& text);
  void wake();
  /// Nothing once the deadline has passed and no event waits.
  std::optional<SDL_Event> next(Deadline deadline);

 private:
  bool take(SDL_Event& event, Deadline deadline);

  bool sdl_sleeps_;
  std::atomic<bool> waking_ = false;
  std::mutex mutex_;
  std::condition_variable pushed_;
};

/// Nothing for an event that the launcher has no use for. `zoom` is the number of logical pixels in
/// one of the window's units. Frees any text that the event owns.
std::optional<Input> input_of(const SDL_Event& event, float zoom);

}  // namespace parlor::media
