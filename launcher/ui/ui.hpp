// One frame of the interface: what it draws, and the controls that take the input after it.
#pragma once

#include <memory>
#include <string>
#include <utility>
#include <vector>

#include <parlor/canvas.hpp>

#include "media/window/window.hpp"
#include "ui/clock.hpp"
#include "ui/controls.hpp"
#include "ui/layout.hpp"
#include "ui/theme.hpp"

namespace parlor::ui {

/// Screens describe themselves afresh in every frame, and change things only in the actions that
/// they attach to controls. A frame is built after every input, so an action never outlives the
/// state that it was made for.
class Ui {
 public:
  explicit Ui(media::Window& window) : window_(window) {}

  /// `screen` tells screens apart, so that each keeps its own focus.
  void begin(const Colors& colors, AnimationClock clock, int screen);
  std::vector<media::Layer> end();

  Canvas& canvas() { return canvas_; }
  const Colors& colors() const { return colors_; }
  Controls& controls() { return controls_; }
  const Controls& controls() const { return controls_; }
  media::Window& window() { return window_; }
  media::Typesetter& typesetter() { return window_.typesetter(); }
  Rect bounds() const { return {0, 0, window_.size().x, window_.size().y}; }

  const AnimationClock& clock() const { return clock_; }
  /// From 0 to 1 over `seconds` from the time `since`, asking for frames until then.
  float animate(float since, float seconds);
  void keep_moving() { moving_ = true; }
  bool moving() const { return moving_; }

  Touch add(Control control);
  /// What `draw` adds is not shown, but a script can still click its controls by their labels. It
  /// is for controls that are folded away or in a menu, and for the former labels of others.
  /// It is called only in a frame that a script has asked to `reach_folded`.
  void folded(const Action& draw);
  void reach_folded(bool reach) { reaches_folded_ = reach; }
  /// Shows a game's frame with its origin at the corner of `area`. See Layer::moving.
  void show(std::shared_ptr<const Frame> frame, Rect area,
            std::shared_ptr<const media::Artwork> artwork, bool moving = false);
  /// Controls added so far become part of the scenery. `dismiss` answers Escape.
  void begin_modal(std::string id, Action dismiss);
  /// What `draw` adds is clipped to the scrolling area, and belongs to it.
  void within(Scroll& area, const Action& draw);
  /// Whether any of `box` can be seen, for long lists to skip the rest.
  bool visible(Rect box) const { return !box.overlap(clip_).empty(); }
  void tooltip(Rect of, std::string text) { tooltip_ = {of, std::move(text)}; }

 private:
  void flush();
  void set_clip(Rect clip);
  void draw_focus_ring();
  void draw_tooltip();

  media::Window& window_;
  Colors colors_;
  AnimationClock clock_;
  Controls controls_;

  Canvas canvas_{View{}};
  std::vector<media::Layer> layers_;
  Scroll* open_scroll_ = nullptr;
  Rect clip_;
  std::pair<Rect, std::string> tooltip_;
  bool moving_ = false;
  bool folding_ = false;
  bool reaches_folded_ = false;
};

}  // namespace parlor::ui
