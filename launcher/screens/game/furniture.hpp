// What the table of a local game and that of a network game both have.
#pragma once

#include <functional>
#include <optional>
#include <string>

#include "screens/shell/screen.hpp"
#include "ui/widgets.hpp"

namespace parlor::screens {

inline constexpr float tool_size = 32;
/// The width that a row gives up for one.
inline constexpr float tool_room = tool_size + ui::space::hair;

/// An icon, cut from the left of `row`.
void tool_button(ui::Ui& ui, Rect& row, ui::Button spec, Action press);

/// Looking at a game without changing it.
struct Onlooker {
  std::function<void(int plies)> step;
  Action flip;  ///< Empty where there is only one side.
  bool seated = false;
  bool has_earlier = false;
  bool has_later = false;
  bool turns = false;  ///< The board has a camera.

  /// The width of its tools.
  float width() const { return (flip ? 3.0F : 2.0F) * tool_room; }
  void draw_tools(ui::Ui& ui, Rect& row) const;
  /// The game's own keys, then `commands`, then its own.
  ui::KeyTable keys(const Info& game, const ui::KeyTable& commands) const;
};

/// In place of the board.
struct Placard {
  std::string icon;
  bool alarming = true;
  std::string words;
  std::optional<ui::Button> way_on;
  Action go_on;
};

void draw_placard(ui::Ui& ui, Rect area, const Placard& placard);

}  // namespace parlor::screens
