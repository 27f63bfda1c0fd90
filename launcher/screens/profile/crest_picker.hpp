// Choosing a profile's colour and emblem.
#pragma once

#include <functional>

#include "profiles/profile_info.hpp"
#include "ui/ui.hpp"

namespace parlor::screens {

/// A card, cut from the top of `area`.
void draw_crest_picker(ui::Ui& ui, Rect& area, const profiles::ProfileInfo& who,
                       const std::function<void(const profiles::Crest&)>& choose);

}  // namespace parlor::screens
