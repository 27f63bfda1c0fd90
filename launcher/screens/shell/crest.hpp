// A profile's colour and emblem.
#pragma once

#include <vector>

#include "profiles/profile_info.hpp"
#include "screens/shell/appearance.hpp"
#include "ui/ui.hpp"

namespace parlor::screens {

std::vector<Swatch> crest_colours();
/// The first, whose id is empty, is the first character of the name.
std::vector<Choice> crest_emblems();

/// Their colour's id. One who has not chosen has a colour that goes with their name.
std::string crest_colour_of(const profiles::ProfileInfo& who);

/// A round picture.
void draw_crest(ui::Ui& ui, Rect box, const profiles::ProfileInfo& who);

}  // namespace parlor::screens
