// The settings for network games.
#pragma once

#include "screens/shell/navigator.hpp"

namespace parlor::screens {

void draw_network_settings(ui::Ui& ui, Rect area, Navigator& navigator, profiles::Profile& profile);

}  // namespace parlor::screens
