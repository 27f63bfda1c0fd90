// An area whose content may be higher than it is.
#pragma once

#include <functional>

#include "ui/scroll_state.hpp"
#include "ui/ui.hpp"

namespace parlor::ui {

/// `draw` fills the rectangle that it is given from the top, and returns the height it used. Leave
/// `space::small` free around `window` for focus rings and shadows, and to the right for the scroll
/// bar.
void scroll(Ui& ui, Scroll& state, Rect window, const std::function<float(Rect)>& draw);

}  // namespace parlor::ui
