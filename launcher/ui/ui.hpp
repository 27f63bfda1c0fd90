// One frame of the interface: what it draws, and the controls that take the input after it.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include <parlor/canvas.hpp>

#include "media/window/window.hpp"
#include "ui/clock.hpp"
#include "ui/controls.hpp"
#include "ui/keys.hpp"
#include "ui/layout.hpp"
#include "ui/mirror.hpp"
#include "ui/outline.hpp"
#include "ui/theme.hpp"
#include "ui/voice.hpp"

namespace parlor::ui {

/// Screens describe themselves afresh in every frame, and change things only in the actions that
/// they attach to controls. A frame is built after every input, so an action never outlives the
/// state that it was made for.
class Ui {
 public:
  Ui(media::Window& window, Voice& voice) : window_(window), voice_(voice) {}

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
  void tooltip(Rect of, std::string text) { tooltip_ = {laid_out(of), std::move(text)}; }
  /// Where the layout is mirrored, what `draw` adds moves with `area` but keeps its left and right.
  void unmirrored(Rect area, const Action& draw);
  /// Between the window's coordinates and the screens', either way.
  Input across_mirror(const Input& input) const;
  Point across_mirror(Point point) const { return mirrors_ ? mirrored(point, bounds()) : point; }

  /// Keys that work for as long as the part of the screen that offers them is drawn.
  void offer_keys(const KeyTable& keys) { keys_.insert(keys_.end(), keys.begin(), keys.end()); }
  const KeyTable& offered_keys() const { return keys_; }

  Voice& voice() { return voice_; }
  void set_title(std::string title) { title_ = std::move(title); }
  /// A control that is not drawn, for a screen reader or a script.
  void unseen(Control control);
  /// Words have been drawn there.
  void note_words(const std::string& words, Rect box);
  /// They are said whenever they change. If they have just been drawn, they are a status.
  void announce(const std::string& topic, const std::string& words);
  /// The last frame as a screen reader gets it, in the window's coordinates.
  platform::AccessibleTree accessible_tree() const;
  /// For a node of that.
  void carry_out(platform::ReaderRequest request);

 private:
  Rect laid_out(Rect box) const { return kept_ ? mirrored(box, *kept_) : box; }
  Rect in_window(Rect box) const { return mirrors_ ? mirrored(box, bounds()) : box; }
  PlacedControl placed(Control control) const;
  std::string scope() const { return std::to_string(screen_) + ' ' + title_ + '/'; }
  void flush();
  void set_clip(Rect clip);
  void draw_focus_ring();
  void draw_tooltip();

  media::Window& window_;
  Voice& voice_;
  Colors colors_;
  AnimationClock clock_;
  Controls controls_;

  Canvas canvas_{View{}};
  std::vector<media::Layer> layers_;
  Scroll* open_scroll_ = nullptr;
  Rect clip_;
  std::pair<Rect, std::string> tooltip_;
  KeyTable keys_;
  std::string title_;
  std::vector<Lettering> lettering_;  ///< Only while somebody listens.
  int screen_ = 0;
  bool mirrors_ = false;
  std::optional<Rect> kept_;  ///< The area that is being drawn unmirrored.
  bool moving_ = false;
  bool folding_ = false;
  bool reaches_folded_ = false;
};

}  // namespace parlor::ui
