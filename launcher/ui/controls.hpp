// The controls of the last frame: which has the focus, which the pointer, and who gets an input.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "platform/screen_reader.hpp"
#include "ui/control.hpp"
#include "ui/scroll_state.hpp"
#include "ui/swipe.hpp"

namespace parlor::ui {

struct PlacedControl : Control {
  Rect clip;
  Scroll* scroll = nullptr;  ///< The area that it lies in, if any.
  bool unseen = false;       ///< It is there only for a screen reader.
};

/// Draws nothing, and needs no window.
class Controls {
 public:
  // Building a frame

  /// `screen` tells screens apart, so that each keeps its own focus.
  void begin(int screen);
  Touch add(PlacedControl control);
  /// One that is out of sight and out of reach, for all but a script.
  void add_folded(Control control) { folded_.push_back(std::move(control)); }
  /// One that only a screen reader finds. Its id must be its own.
  void add_unseen(PlacedControl control);
  /// An area is added after those inside it.
  void add_scroll(Scroll& area) { scrolls_.push_back(&area); }
  /// Controls added so far become part of the scenery. `dismiss` answers Escape.
  void begin_modal(std::string id, Action dismiss);
  /// A text field has the focus, with its caret there.
  void want_text(Rect caret) { caret_ = caret; }
  void end();
  /// Which control has the focus and which the pointer is known only when all are there. If the
  /// frame showed the wrong one, it should be built again.
  bool unsettled() const { return unsettled_; }
  /// The same for a control that has only now found out how much room it needs.
  void lay_out_again() { outgrown_ = true; }

  // Between frames

  /// Whether a control used the input.
  bool handle(const Input& input);
  void focus(const std::string& id) { focus_[scope()] = id; }

  /// Does what a screen reader asks of the control with the request's id.
  void carry_out(const platform::ReaderRequest& request);
  /// From now on some control always has the focus, and shows it.
  void keep_focus() { keeps_focus_ = keyboard_ = true; }

  bool in_modal() const { return !modal_.empty(); }
  /// A button is down, on a control, and the pointer is in the window.
  bool dragging() const { return !held_.empty() && pointer_; }
  /// The keyboard was used last.
  bool by_keyboard() const { return keyboard_; }
  const std::optional<Rect>& caret() const { return caret_; }
  const PlacedControl* focused() const;
  const PlacedControl* under_pointer() const;

  const std::vector<PlacedControl>& all() const { return controls_; }
  /// The semantic tree, each parent before its children.
  std::vector<Element> elements() const;
  /// What pressing the folded control with that label does; empty if there is none.
  Action folded_action(const std::string& label) const;
  /// Where to click the control with that id, scrolling it into view.
  std::optional<Point> locate(const std::string& id);

 private:
  using Scope = std::pair<int, std::string>;

  Scope scope() const { return {screen_, modal_}; }
  const PlacedControl* find(const std::string& id) const;
  bool handle_finger(const Input& input);
  Scroll* area_to_swipe(Point place);
  bool handle_pinch(const Input& input);
  bool handle_pointer(const Input& input);
  void press_pointer(const PlacedControl* pressed);
  bool handle_wheel(const Input& input);
  bool handle_key(const Input& input);
  bool move_focus(const Input& input);
  bool scroll_by_key(const Input& input);

  int screen_ = 0;
  std::vector<PlacedControl> controls_;
  std::vector<Control> folded_;
  std::vector<Scroll*> scrolls_;
  std::string modal_;
  Action dismiss_;
  std::optional<Rect> caret_;
  bool unsettled_ = false;
  bool outgrown_ = false;

  std::optional<Point> pointer_;
  std::string hovered_;
  std::string held_;
  std::optional<Swipe> swipe_;
  Scope pressed_in_;
  std::map<Scope, std::string> focus_;
  /// The scope and the focused control's id when the last frame ended.
  Scope shown_in_;
  std::string shown_focus_;
  bool keyboard_ = false;
  bool keeps_focus_ = false;
};

}  // namespace parlor::ui
