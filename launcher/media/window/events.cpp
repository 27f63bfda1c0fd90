// SDL's queue of events, and what they mean.
#include "media/window/events.hpp"

#include <algorithm>

#include "media/window/keyboard.hpp"

namespace parlor::media {
namespace {

using Kind = Input::Kind;

/// The middle of the unit that the pointer is on.
Input pointer_input(Kind kind, const auto& event, int x, int y, float zoom) {
  return {.kind = kind,
          .position = Point{static_cast<float>(x) + 0.5F, static_cast<float>(y) + 0.5F} * zoom,
          .modifiers = modifiers_of(SDL_GetModState()),
          .finger = event.which == SDL_TOUCH_MOUSEID,
          .time = std::chrono::milliseconds(event.timestamp)};
}

std::optional<Input> button_input(const SDL_MouseButtonEvent& event, float zoom) {
  if (event.button < SDL_BUTTON_LEFT || event.button > SDL_BUTTON_X2) return std::nullopt;
  const Kind kind = event.type == SDL_MOUSEBUTTONDOWN ? Kind::pointer_down : Kind::pointer_up;
  Input input = pointer_input(kind, event, event.x, event.y, zoom);
  input.button = static_cast<MouseButton>(event.button - SDL_BUTTON_LEFT);
  input.clicks = event.clicks;
  return input;
}

Input wheel_input(const SDL_MouseWheelEvent& event, float zoom) {
  Input input = pointer_input(Kind::wheel, event, event.mouseX, event.mouseY, zoom);
  input.delta = {event.preciseX, event.preciseY};
  return input;
}

Input owned_text_input(Kind kind, char* text) {
  const Owned<char, SDL_free> owned(text);
  return {.kind = kind, .text = owned ? text : ""};
}

std::optional<Input> window_input(const SDL_WindowEvent& event) {
  switch (event.event) {
    case SDL_WINDOWEVENT_SIZE_CHANGED:
    case SDL_WINDOWEVENT_DISPLAY_CHANGED: return Input{Kind::resize};
    case SDL_WINDOWEVENT_EXPOSED: return Input{Kind::expose};
    case SDL_WINDOWEVENT_LEAVE: return Input{Kind::pointer_leave};
    case SDL_WINDOWEVENT_FOCUS_GAINED: return Input{Kind::focus_gained};
    case SDL_WINDOWEVENT_FOCUS_LOST: return Input{Kind::focus_lost};
    case SDL_WINDOWEVENT_MINIMIZED: return Input{Kind::minimized};
    case SDL_WINDOWEVENT_MAXIMIZED:
    case SDL_WINDOWEVENT_RESTORED: return Input{Kind::restored};
    default: return std::nullopt;
  }
}

}  // namespace

void EventQueue::push(SDL_Event event) {
  const std::scoped_lock lock(mutex_);
  SDL_PushEvent(&event);
  pushed_.notify_one();
}

// sdl2-compat crashes on an SDL_TEXTINPUT that is pushed, so the text goes in an event of our own.
void EventQueue::push_text(const std::string& text) {
  if (!text.empty()) push({.user = {.type = SDL_USEREVENT, .data1 = SDL_strdup(text.c_str())}});
}

void EventQueue::wake() {
  if (!waking_.exchange(true)) push({.user = {.type = SDL_USEREVENT}});
}

bool EventQueue::take(SDL_Event& event, Deadline deadline) {
  // SDL_PollEvent would stop at the events that were there when an earlier call began.
  const auto waiting = [&] {
    return SDL_PeepEvents(&event, 1, SDL_GETEVENT, SDL_FIRSTEVENT, SDL_LASTEVENT) > 0;
  };
  if (waiting()) return true;
  SDL_PumpEvents();
  if (waiting()) return true;
  if (sdl_sleeps_) {
    if (!deadline) return SDL_WaitEvent(&event) != 0;
    const auto left =
        std::chrono::ceil<std::chrono::milliseconds>(*deadline - std::chrono::steady_clock::now());
    const auto milliseconds =
        static_cast<int>(std::clamp<std::int64_t>(left.count(), 0, SDL_MAX_SINT32));
    return milliseconds > 0 && SDL_WaitEventTimeout(&event, milliseconds) != 0;
  }
  std::unique_lock lock(mutex_);
  if (deadline) return pushed_.wait_until(lock, *deadline, waiting);
  pushed_.wait(lock, waiting);
  return true;
}

std::optional<SDL_Event> EventQueue::next(Deadline deadline) {
  SDL_Event event{};
  while (!take(event, deadline)) {
    if (deadline && std::chrono::steady_clock::now() >= *deadline) return std::nullopt;
  }
  if (event.type == SDL_USEREVENT && event.user.data1 == nullptr) waking_ = false;
  return event;
}

std::optional<Input> input_of(const SDL_Event& event, float zoom) {
  switch (event.type) {
    case SDL_QUIT: return Input{Kind::quit};
    case SDL_USEREVENT:
      if (event.user.data1 == nullptr) return Input{Kind::wake};
      return owned_text_input(Kind::text, static_cast<char*>(event.user.data1));
    case SDL_WINDOWEVENT: return window_input(event.window);
    case SDL_KEYMAPCHANGED:
    case SDL_RENDER_DEVICE_RESET: return Input{Kind::expose};
    case SDL_MOUSEMOTION:
      return pointer_input(Kind::pointer_move, event.motion, event.motion.x, event.motion.y, zoom);
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP: return button_input(event.button, zoom);
    case SDL_MOUSEWHEEL: return wheel_input(event.wheel, zoom);
    case SDL_KEYDOWN: return key_input(event.key);
    case SDL_TEXTINPUT: return Input{.kind = Kind::text, .text = event.text.text};
    case SDL_TEXTEDITING: return Input{.kind = Kind::composition, .text = event.edit.text};
    case SDL_TEXTEDITING_EXT: return owned_text_input(Kind::composition, event.editExt.text);
    case SDL_DROPFILE: return owned_text_input(Kind::dropped_file, event.drop.file);
    case SDL_DROPTEXT: return owned_text_input(Kind::dropped_text, event.drop.file);
    default: return std::nullopt;
  }
}

}  // namespace parlor::media
