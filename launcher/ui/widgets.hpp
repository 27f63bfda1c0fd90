// The ordinary controls. Each takes an id, which never changes, apart from the label that it shows.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <string>
#include <utility>
#include <vector>

#include "ui/surfaces.hpp"

namespace parlor::ui {

enum class Look : std::uint8_t {
  normal,
  primary,
  danger,
  quiet,  ///< No outline.
  icon,   ///< The icon alone, with the label as its tooltip.
};

struct Button {
  std::string id;
  std::string label;
  std::string icon;
  Look look = Look::normal;
  bool enabled = true;
  bool preferred = false;
  /// What pressing it does while disabled: it may say why it is.
  Action refuse;
};

float button_width(Ui& ui, const Button& button);
void button(Ui& ui, Rect box, const Button& spec, Action press);
/// A button of its natural width, cut from the right or left of `row`.
void button_right(Ui& ui, Rect& row, const Button& wanted, Action press);
void button_left(Ui& ui, Rect& row, const Button& wanted, Action press);

struct Segment {
  std::string id;  ///< The control's is "GROUP/ID".
  std::string label;
  bool locked = false;    ///< Shown with a padlock; choosing it still calls back.
  std::string full_name;  ///< What it is called, where the label alone would be ambiguous.
};

struct Segments {
  std::string id;
  std::string label;  ///< Of the whole group. It is not drawn.
  std::vector<Segment> options;
  std::size_t chosen = 0;  ///< An index past the end marks none.
  bool one_row = false;    ///< Its labels shrink in place of taking more rows.
};

/// From things that have an `id` and a `name`, with the one of that id chosen.
template <class Named>
Segments segments_of(std::string id, std::string label, const std::vector<Named>& things,
                     const std::string& chosen) {
  Segments segments{std::move(id), std::move(label), {}, things.size()};
  for (const Named& thing : things) {
    if (thing.id == chosen) segments.chosen = segments.options.size();
    segments.options.push_back({thing.id, thing.name});
  }
  return segments;
}

float width_in_one_row(Ui& ui, const Segments& segments);
/// One of several, cut from the top of `area`, in as many rows as the labels need.
void segmented(Ui& ui, Rect& area, const Segments& segments,
               const std::function<void(std::size_t)>& choose);

struct Toggle {
  std::string id;
  std::string label;
  bool on = false;
};

/// A label with a switch at the right.
void toggle(Ui& ui, Rect box, const Toggle& spec, const std::function<void(bool)>& set);

struct Stepper {
  std::string id;     ///< Its buttons' are "ID/less" and "ID/more".
  std::string label;  ///< It is not drawn.
  std::string value;
};

/// A value between two buttons, which give -1 and 1.
void stepper(Ui& ui, Rect box, const Stepper& spec, const std::function<void(int step)>& change);

struct Picker {
  std::string id;
  std::string label;  ///< It is not drawn.
  std::string value;
  std::string icon;
};

/// What has been chosen, on a button that opens the list to choose from.
void picker(Ui& ui, Rect box, const Picker& spec, Action open);

struct DialogFrame {
  std::string id;
  std::string title;
  float width = 0;
  float height = 0;  ///< Of the space under the title, if the window allows.
};

/// Dims what is drawn so far and opens a card with a title. Gives the space under the title. Escape
/// and a click outside call `dismiss`.
Rect dialog(Ui& ui, const DialogFrame& frame, const Action& dismiss);

}  // namespace parlor::ui
