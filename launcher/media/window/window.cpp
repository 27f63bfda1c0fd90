// The launcher's window: shows layers and delivers input.
#include "media/window/window.hpp"

#include <SDL_image.h>

#include <algorithm>
#include <array>
#include <utility>

#include "media/paint/codecs.hpp"
#include "media/paint/painter.hpp"
#include "media/window/desktop.hpp"
#include "media/window/events.hpp"
#include "media/window/keyboard.hpp"
#include "media/window/output.hpp"
#include "media/window/pinch.hpp"
#include "media/window/x11_id.hpp"
#include "platform/termination.hpp"

namespace parlor::media {
namespace {

using NativeWindow = Owned<SDL_Window, SDL_DestroyWindow>;

WindowSize scaled_by(WindowSize size, float scale) {
  const Region scaled = Region::nearest(
      {0, 0, static_cast<float>(size.width) * scale, static_cast<float>(size.height) * scale});
  return {scaled.width(), scaled.height()};
}

WindowSize within_limits(WindowSize size) {
  constexpr int longest = 8192;
  return {std::clamp(size.width, smallest_window.width, longest),
          std::clamp(size.height, smallest_window.height, longest)};
}

WindowSize fitted_to_screen(WindowSize size, const Desktop& desktop) {
  SDL_Rect room{};
  if (!desktop.sleeps() || SDL_GetDisplayUsableBounds(0, &room) != 0 || room.w <= 0) return size;
  return {std::min(size.width, room.w), std::min(size.height, room.h)};
}

/// On a large screen that the desktop does not scale, the interface would be lost in a corner. It
/// grows in quarters, so that it stands still while the window is dragged a little.
float growth_of(WindowSize size) {
  constexpr WindowSize roomy{1920, 1080};
  constexpr int steps = 4;
  const int quarters =
      std::min(steps * size.width / roomy.width, steps * size.height / roomy.height);
  return static_cast<float>(quarters) / steps;
}

NativeWindow create_window(const WindowOptions& options, const Desktop& desktop) {
  const auto native = [&](WindowSize size) {
    return fitted_to_screen(scaled_by(within_limits(size), desktop.scale()), desktop);
  };
  const WindowSize size = native(options.size);
  const Uint32 flags = SDL_WINDOW_HIDDEN | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI |
                       (options.full_screen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
  NativeWindow window(SDL_CreateWindow(options.title.c_str(), SDL_WINDOWPOS_CENTERED,
                                       SDL_WINDOWPOS_CENTERED, size.width, size.height, flags));
  if (!window) throw sdl_error("cannot open a window");
  const WindowSize least = native(smallest_window);
  SDL_SetWindowMinimumSize(window.get(), least.width, least.height);
  return window;
}

void set_icon(SDL_Window* window) {
  constexpr int side = 64;
  const std::string svg = launcher_artwork()->image("parlor");
  const Owned<SDL_RWops, SDL_RWclose> source(
      SDL_RWFromConstMem(svg.data(), static_cast<int>(svg.size())));
  const Surface icon(source ? IMG_LoadSizedSVG_RW(source.get(), side, side) : nullptr);
  if (icon) SDL_SetWindowIcon(window, icon.get());
}

}  // namespace

struct Window::Parts {
  explicit Parts(const WindowOptions& options)
      : desktop(options.renderer),
        window(create_window(options, desktop)),
        output(desktop.takes_pixels() &&
                       SDL_GetWindowPixelFormat(window.get()) == SDL_PIXELFORMAT_RGB888
                   ? surface_output(window.get())
                   : texture_output(window.get())),
        interface_scale(options.interface_scale),
        remembered(within_limits(options.size)) {}

  bool has(Uint32 flags) const { return (SDL_GetWindowFlags(window.get()) & flags) != 0; }

  /// In the window's own units, which the pointer uses too. They are native pixels on X11.
  WindowSize units() const {
    WindowSize size;
    SDL_GetWindowSize(window.get(), &size.width, &size.height);
    return size;
  }

  /// The window's units in one logical pixel.
  float unit() const {
    const auto [width, height] = units();
    return std::min(
        {std::max(desktop.scale(), growth_of(units())) * std::clamp(interface_scale, 0.5F, 4.0F),
         static_cast<float>(width) / smallest_window.width,
         static_cast<float>(height) / smallest_window.height});
  }

  void resized() {
    painter.forget();
    if (!has(SDL_WINDOW_FULLSCREEN | SDL_WINDOW_MAXIMIZED))
      remembered = scaled_by(units(), 1 / desktop.scale());
  }

  std::optional<Input> pinch_of(const SDL_TouchFingerEvent& event) {
    const auto logical = [zoom = 1 / unit()](int x, int y) {
      return Point{static_cast<float>(x), static_cast<float>(y)} * zoom;
    };
    const Point size = logical(units().width, units().height);
    if (SDL_GetTouchDeviceType(event.touchId) <= SDL_TOUCH_DEVICE_DIRECT) {
      return pinch.follow(event, size);
    }
    SDL_Point pointer{};
    SDL_GetMouseState(&pointer.x, &pointer.y);
    return pinch.follow(event, size, logical(pointer.x, pointer.y));
  }

  /// On a monitor of another scale, the window keeps the size that it seems to have.
  void follow_monitor() {
    if (!desktop.follow(SDL_GetWindowDisplayIndex(window.get()))) return;
    const WindowSize least = scaled_by(smallest_window, desktop.scale());
    const WindowSize size = scaled_by(remembered, desktop.scale());
    SDL_SetWindowMinimumSize(window.get(), least.width, least.height);
    if (!has(SDL_WINDOW_FULLSCREEN | SDL_WINDOW_MAXIMIZED))
      SDL_SetWindowSize(window.get(), size.width, size.height);
    painter.forget();
  }

  /// The text that a key types comes as the event after it.
  bool is_taken(const SDL_Event& event) {
    if (event.type == SDL_TEXTINPUT) return std::exchange(key_taken, false);
    if (event.type != SDL_KEYDOWN && event.type != SDL_KEYUP) return false;
    key_taken = key_taker(stroke_of(event.key));
    return key_taken;
  }

  std::optional<Input> next(EventQueue::Deadline deadline) {
    while (const auto event = queue.next(deadline)) {
      if (event->type == SDL_WINDOWEVENT) follow_monitor();
      if (key_taker && is_taken(*event)) continue;
      auto input = is_finger(*event) ? pinch_of(event->tfinger) : input_of(*event, 1 / unit());
      if (!input) continue;
      if (input->kind == Input::Kind::expose) exposed = true;
      if (input->kind == Input::Kind::resize) resized();
      return input;
    }
    return std::nullopt;
  }

  Desktop desktop;
  NativeWindow window;
  std::unique_ptr<Output> output;
  float interface_scale;
  WindowSize remembered;
  Painter painter{layout_label};
  Pixels presented;
  bool exposed = false;  ///< The desktop has lost its copy of the picture.
  std::optional<Rect> text_caret;
  Pinch pinch;
  std::function<bool(const platform::KeyStroke&)> key_taker;
  bool key_taken = false;
  Cursor cursor = Cursor::arrow;
  Owned<SDL_Cursor, SDL_FreeCursor> native_cursor;
  EventQueue queue{desktop.sleeps()};
  platform::TerminationWatch termination{[this] { queue.push({.type = SDL_QUIT}); }};
};

Window::Window(const WindowOptions& options) {
  try {
    parts_ = std::make_unique<Parts>(options);
  } catch (const std::runtime_error&) {
    // SDL cannot draw on Wayland without EGL, and finds that out only after it has chosen it.
    if (options.renderer != Renderer::automatic || SDL_getenv("WAYLAND_DISPLAY") == nullptr) throw;
    WindowOptions through_x11 = options;
    through_x11.renderer = Renderer::software;
    parts_ = std::make_unique<Parts>(through_x11);
  }
  SDL_StopTextInput();
  set_icon(parts_->window.get());
}

Window::~Window() = default;

void Window::present(Color background, std::span<const Layer> layers, Gallery* gallery) {
  const bool first = parts_->presented.data == nullptr;
  parts_->presented = parts_->output->acquire();
  auto changed = parts_->painter.paint(parts_->presented, scale(), background, layers, gallery);
  if (first) SDL_ShowWindow(parts_->window.get());
  if (std::exchange(parts_->exposed, false)) changed = {parts_->presented.bounds()};
  if (!changed.empty()) parts_->output->show(changed);
}

void Window::screenshot(const std::filesystem::path& file) const {
  if (parts_->presented.data == nullptr) throw std::runtime_error("nothing has been drawn yet");
  write_png(file, parts_->presented);
}

std::chrono::microseconds Window::frame_interval() const {
  SDL_DisplayMode mode{};
  SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(parts_->window.get()), &mode);
  return std::chrono::microseconds(1'000'000 / std::clamp(mode.refresh_rate, 60, 120));
}

Point Window::size() const {
  const auto [width, height] = parts_->units();
  const float unit = parts_->unit();
  return {std::max<float>(static_cast<float>(width) / unit, smallest_window.width),
          std::max<float>(static_cast<float>(height) / unit, smallest_window.height)};
}

float Window::scale() const {
  return parts_->unit() * (static_cast<float>(parts_->output->bounds().width()) /
                           static_cast<float>(parts_->units().width));
}

void Window::set_interface_scale(float scale) { parts_->interface_scale = scale; }

void Window::resize(WindowSize size) {
  const auto [width, height] = scaled_by(within_limits(size), parts_->desktop.scale());
  SDL_SetWindowSize(parts_->window.get(), width, height);
  parts_->resized();
}

WindowSize Window::remembered_size() const { return parts_->remembered; }
bool Window::full_screen() const { return parts_->has(SDL_WINDOW_FULLSCREEN); }
bool Window::minimized() const { return parts_->has(SDL_WINDOW_MINIMIZED); }

void Window::set_full_screen(bool on) {
  SDL_SetWindowFullscreen(parts_->window.get(), on ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
  parts_->painter.forget();
}

std::uint64_t Window::x11_id() const { return x11_id_of(parts_->window.get()); }

void Window::set_title(const std::string& title) {
  if (title != SDL_GetWindowTitle(parts_->window.get()))
    SDL_SetWindowTitle(parts_->window.get(), title.c_str());
}

void Window::set_cursor(Cursor cursor) {
  constexpr std::array shapes = {SDL_SYSTEM_CURSOR_ARROW, SDL_SYSTEM_CURSOR_HAND,
                                 SDL_SYSTEM_CURSOR_IBEAM, SDL_SYSTEM_CURSOR_SIZEALL};
  if (std::exchange(parts_->cursor, cursor) == cursor) return;
  Owned<SDL_Cursor, SDL_FreeCursor> native(
      SDL_CreateSystemCursor(shapes.at(static_cast<std::size_t>(cursor))));
  if (!native) return;
  SDL_SetCursor(native.get());
  parts_->native_cursor = std::move(native);
}

std::string Window::clipboard() const {
  const Owned<char, SDL_free> text(SDL_GetClipboardText());
  return text ? text.get() : "";
}

void Window::set_clipboard(const std::string& text) { SDL_SetClipboardText(text.c_str()); }

void Window::set_text_input(std::optional<Rect> caret) {
  const auto earlier = std::exchange(parts_->text_caret, caret);
  if (caret == earlier) return;
  if (!caret) return SDL_StopTextInput();
  if (!earlier) SDL_StartTextInput();
  const float unit = parts_->unit();
  const Region place =
      Region::covering({caret->x * unit, caret->y * unit, caret->w * unit, caret->h * unit});
  const SDL_Rect rect{place.left, place.top, place.width(), place.height()};
  SDL_SetTextInputRect(&rect);
}

Typesetter& Window::typesetter() { return parts_->painter.typesetter(); }
std::string Window::key_label(Key key) const { return layout_label(key); }

bool Window::has_keyboard() const { return parts_->has(SDL_WINDOW_INPUT_FOCUS); }

Rect Window::place() const {
  SDL_Point corner{};
  SDL_GetWindowPosition(parts_->window.get(), &corner.x, &corner.y);
  const auto [width, height] = parts_->units();
  return {static_cast<float>(corner.x), static_cast<float>(corner.y), static_cast<float>(width),
          static_cast<float>(height)};
}

void Window::offer_keys_to(std::function<bool(const platform::KeyStroke&)> taker) {
  parts_->key_taker = std::move(taker);
}

std::optional<Input> Window::poll() { return wait(std::chrono::milliseconds(0)); }

std::optional<Input> Window::wait(std::optional<std::chrono::milliseconds> timeout) {
  if (!timeout) return parts_->next(std::nullopt);
  return parts_->next(std::chrono::steady_clock::now() + *timeout);
}

void Window::wake() { parts_->queue.wake(); }

void Window::push_click(Point position) {
  const Point place = position * parts_->unit();
  const int x = Region::whole(place.x);
  const int y = Region::whole(place.y);
  parts_->queue.push({.motion = {.type = SDL_MOUSEMOTION, .x = x, .y = y}});
  for (const Uint32 type : {SDL_MOUSEBUTTONDOWN, SDL_MOUSEBUTTONUP}) {
    parts_->queue.push(
        {.button = {.type = type, .button = SDL_BUTTON_LEFT, .clicks = 1, .x = x, .y = y}});
  }
}

bool Window::push_key(std::string_view name) {
  const auto key = key_named(name);
  if (key) parts_->queue.push({.key = {.type = SDL_KEYDOWN, .state = SDL_PRESSED, .keysym = *key}});
  return key.has_value();
}

void Window::push_text(std::string_view text) { parts_->queue.push_text(std::string(text)); }

}  // namespace parlor::media
