// The launcher's window: shows layers and delivers input.
#pragma once

#include <chrono>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "media/paint/layer.hpp"
#include "media/text/typesetter.hpp"
#include "media/window/input.hpp"
#include "platform/screen_reader.hpp"

namespace parlor::media {

class Gallery;

enum class Renderer : std::uint8_t {
  automatic,  ///< Whatever costs least on this desktop.
  software,   ///< Never touches the GPU, where the desktop allows that.
  unseen,     ///< Paints into memory alone, and needs no display.
};

enum class Cursor : std::uint8_t { arrow, hand, text, move };

/// In the desktop's units: logical pixels at an interface scale of 1.
struct WindowSize {
  int width = 1100;
  int height = 720;

  friend constexpr bool operator==(WindowSize, WindowSize) = default;
};

inline constexpr WindowSize smallest_window{800, 520};

struct WindowOptions {
  std::string title = "Parlor";
  WindowSize size;  ///< Made smaller if the screen is.
  bool full_screen = false;
  float interface_scale = 1;
  Renderer renderer = Renderer::automatic;
};

/// There is one at a time. Only `wake` may be called from other threads.
class Window {
 public:
  /// Stays hidden until the first `present`. Throws std::runtime_error when there is no display.
  explicit Window(const WindowOptions& options = {});
  ~Window();

  /// Shows the layers, the last on top. Only what differs from the last call is painted again.
  /// Without a gallery it waits for every image.
  void present(Color background, std::span<const Layer> layers, Gallery* gallery = nullptr);
  /// Writes what was last presented as a PNG. Throws std::runtime_error.
  void screenshot(const std::filesystem::path& file) const;
  /// The time between the screen's refreshes. `present` does not wait for one: pace frames by this.
  std::chrono::microseconds frame_interval() const;

  /// In logical pixels, and never less than `smallest_window`: the scale gives way first.
  Point size() const;
  /// Native pixels in a logical one: the desktop's scale times the interface scale.
  float scale() const;
  void set_interface_scale(float scale);
  void resize(WindowSize size);
  /// The size to open with next time: the last one that was neither maximised nor full screen.
  WindowSize remembered_size() const;
  bool full_screen() const;
  void set_full_screen(bool on);
  bool minimized() const;
  bool has_keyboard() const;
  /// On the desktop, in its units. Wayland tells only the size.
  Rect place() const;

  /// What X11 calls it; 0 on any other desktop.
  std::uint64_t x11_id() const;

  void set_title(const std::string& title);
  void set_cursor(Cursor cursor);

  std::string clipboard() const;
  void set_clipboard(const std::string& text);
  /// Turns text input on, with an input method's popup beside `caret`; or off, as it is at first.
  /// Repeating a call costs nothing.
  void set_text_input(std::optional<Rect> caret);

  Typesetter& typesetter();
  /// What the player's layout prints on that key.
  std::string key_label(Key key) const;

  /// A key for which `taker` is true, as it goes down, is no input and types nothing.
  void offer_keys_to(std::function<bool(const platform::KeyStroke&)> taker);
  /// The next input, if one is waiting.
  std::optional<Input> poll();
  /// Sleeps until the next input. Gives nothing only when the timeout has passed.
  std::optional<Input> wait(std::optional<std::chrono::milliseconds> timeout = std::nullopt);
  /// Makes `wait` return an Input::Kind::wake. Calls that come close together may share one.
  void wake();

  /// These go through the queue of real events, and come back from `poll`.
  void push_click(Point position);
  /// A key by its SDL name: "Return", "R", "Ctrl+Z". False when there is no such key.
  [[nodiscard]] bool push_key(std::string_view name);
  void push_text(std::string_view text);

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace parlor::media
