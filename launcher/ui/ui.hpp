// One frame of the interface: what it draws, and the controls that take the input after it.
#pragma once

#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include <parlor/canvas.hpp>

#include "media/window/window.hpp"
#include "ui/layout.hpp"
#include "ui/theme.hpp"

namespace parlor::ui {

using Action = std::function<void()>;
using media::Input;

/// Whether the input is this key, with or without Ctrl as asked, and without Alt.
bool is_key(const Input& input, std::string_view name, bool control = false);

/// Seconds of animation. It stands still while nothing moves.
struct AnimationClock {
  float now = 0;
  bool on = true;  ///< When animations are off, whatever has begun has also ended.

  float since(float then) const { return on ? now - then : settled; }
};

/// Where a scrolling area stands. The screen keeps it between frames.
struct Scroll {
  float offset = 0;
  float goal = 0;  ///< Where `offset` is gliding to.
  float content = 0;
  float moved_at = 0;
  Rect window;

  /// Brings `box`, in the window's present coordinates, into view.
  void reveal(Rect box);
  void jump(float to);
  float limit() const { return std::max(0.0F, content - window.h); }
};

struct Control {
  std::string label;  ///< What a person or a script calls it; empty if neither needs to.
  Rect box;
  Action press;  ///< On a click, Enter or Space.
  /// Gets keys and text while focused, and the pointer while over it or held on it. Returns whether
  /// it used the input. A control that has this takes the focus when clicked.
  std::function<bool(const Input&)> input;
  std::string id;  ///< Needed only when the label changes. Repeats are told apart by order.
  bool focusable = true;
  bool preferred = false;  ///< Has the focus until the player moves it.
  bool ring = true;        ///< Gets the focus ring, unless it shows its focus itself.
  float radius = control_radius;
  media::Cursor cursor = media::Cursor::hand;
};

struct ControlState {
  bool hovered = false;
  bool pressed = false;
  bool focused = false;
  bool keyboard = false;  ///< Focused, and the keyboard was used last: the focus should show.
};

/// Screens describe themselves afresh in every frame, and change things only in the actions that
/// they attach to controls. A frame is built after every input, so an action never outlives the
/// state that it was made for.
class Ui {
 public:
  explicit Ui(media::Window& window) : window_(window) {}

  /// `screen` tells screens apart, so that each keeps its own focus.
  void begin(const Colors& colors, AnimationClock clock, int screen);
  std::vector<media::Layer> end();
  /// Which control has the focus and which the pointer is known only when all are there. If the
  /// frame showed the wrong one, it should be built again.
  bool unsettled() const { return unsettled_; }

  Canvas& canvas() { return canvas_; }
  const Colors& colors() const { return colors_; }
  media::Window& window() { return window_; }
  media::Typesetter& typesetter() { return window_.typesetter(); }
  Rect bounds() const { return {0, 0, window_.size().x, window_.size().y}; }

  const AnimationClock& clock() const { return clock_; }
  /// From 0 to 1 over `seconds` from the time `since`, asking for frames until then.
  float animate(float since, float seconds);
  void keep_moving() { moving_ = true; }
  bool moving() const { return moving_; }

  ControlState add(Control control);
  /// Shows a game's frame with its origin at the corner of `area`.
  void show(std::shared_ptr<const Frame> frame, Rect area,
            std::shared_ptr<const media::Artwork> artwork);
  /// Controls added so far become part of the scenery. `dismiss` answers Escape.
  void begin_modal(const std::string& name, Action dismiss);
  bool in_modal() const { return !modal_.empty(); }
  /// `draw` fills the rectangle that it is given from the top, and returns the height it used.
  /// Leave `space::small` free around `window` for focus rings and shadows, and to the right for
  /// the scroll bar.
  void scroll(Scroll& state, Rect window, const std::function<float(Rect)>& draw);
  /// Whether any of `box` can be seen, for long lists to skip the rest.
  bool visible(Rect box) const { return !box.overlap(clip_).empty(); }
  void tooltip(Rect of, std::string text) { tooltip_ = {of, std::move(text)}; }
  /// Turns text input on for as long as frames ask for it.
  void want_text(Rect caret) { caret_ = caret; }

  /// Whether a control used the input.
  bool handle(const Input& input);
  /// Moves the focus to the control with that id or label.
  void focus(const std::string& id) { focus_[scope()] = id; }

  std::vector<std::string> labels() const;
  /// Where to click the control with that label, scrolling it into view. Build a frame first.
  std::optional<Point> locate(const std::string& label);

 private:
  struct Placed : Control {
    Rect clip;
    Scroll* scroll = nullptr;
  };
  using Scope = std::pair<int, std::string>;

  Scope scope() const { return {screen_, modal_}; }
  void flush();
  void set_clip(Rect clip);
  void draw_scroll_bar(Scroll& state);
  void draw_overlays();
  const Placed* find(const std::string& id) const;
  const Placed* focused() const;
  const Placed* under_pointer() const;
  bool handle_pointer(const Input& input);
  bool handle_wheel(const Input& input);
  bool handle_key(const Input& input);
  bool move_focus(const Input& input);
  bool scroll_by_key(const Input& input);

  media::Window& window_;
  Colors colors_;
  AnimationClock clock_;
  int screen_ = 0;

  Canvas canvas_{View{}};
  std::vector<media::Layer> layers_;
  std::vector<Placed> controls_;
  std::vector<Scroll*> scrolls_;
  Scroll* open_scroll_ = nullptr;
  Rect clip_;
  std::string modal_;
  Action dismiss_;
  std::pair<Rect, std::string> tooltip_;
  std::optional<Rect> caret_;
  bool moving_ = false;
  bool unsettled_ = false;

  std::optional<Point> pointer_;
  std::string hovered_;
  std::string held_;
  Scope pressed_in_;
  std::map<Scope, std::string> focus_;
  std::string shown_focus_;  ///< The focused control's id when the last frame ended.
  bool keyboard_ = false;
};

}  // namespace parlor::ui
