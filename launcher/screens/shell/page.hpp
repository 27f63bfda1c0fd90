// The frame that the plainer screens share.
#pragma once

#include <string>

#include "screens/shell/navigator.hpp"
#include "ui/scroll.hpp"
#include "ui/widgets.hpp"

namespace parlor::screens {

namespace page_width {
inline constexpr float narrow = 880;
inline constexpr float usual = 960;
inline constexpr float wide = 1080;
}  // namespace page_width

struct PageAreas {
  Rect actions;  ///< The rest of the title's row, for ui::button_right.
  Rect body;
};

/// Draws Back and the title over a centred column of at most that width.
PageAreas page(Navigator& navigator, ui::Ui& ui, const std::string& title,
               float width = page_width::usual);

}  // namespace parlor::screens
