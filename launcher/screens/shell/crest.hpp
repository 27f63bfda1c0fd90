// A profile's colour and emblem.
#pragma once

#include "profiles/profile_info.hpp"
#include "ui/surfaces.hpp"

namespace parlor::screens {

inline void draw_crest(ui::Ui& ui, Rect box, const profiles::ProfileInfo& who) {
  ui::avatar(ui, box, who.name);
}

}  // namespace parlor::screens
