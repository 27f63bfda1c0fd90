// A frame as a tree for a screen reader: its controls, and the words that stand between them.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "platform/screen_reader.hpp"
#include "ui/controls.hpp"

namespace parlor::ui {

/// Words that a frame has drawn.
struct Lettering {
  std::string text;
  Rect box;
  Rect clip;
  std::size_t after = 0;  ///< How many controls had been added before it.
  bool status = false;    ///< It tells how things stand, and is announced.
};

struct Sketch {
  /// Differs from one screen to the next, so that a reader takes their nodes for others.
  std::string scope;
  std::string title;
  Rect bounds;
  std::span<const PlacedControl> controls;
  std::span<const Lettering> lettering;
  const PlacedControl* focus = nullptr;
};

/// Boxes are as the screen laid them out. Words that lie in a control become its description. A
/// node's id is the scope, then its control's id. The focus of a list or a board is on the part of
/// it that is chosen.
platform::AccessibleTree outline_of(const Sketch& sketch);

}  // namespace parlor::ui
