// From a profile's settings to colours.
#pragma once

#include <string>
#include <vector>

#include "profiles/progress/prizes.hpp"
#include "profiles/settings.hpp"
#include "ui/theme.hpp"

namespace parlor::screens {

struct Swatch {
  std::string id;
  std::string name;
  Color color;
};

// Settings keep an index into each of these.

std::vector<Swatch> skin_tones();
/// The first board leaves each game its own colour. Pieces have none, and are in the order of
/// PieceStyle.
std::vector<Swatch> styles_of(profiles::Style::Kind kind);

ui::Colors colors_for(const profiles::Settings& settings);

}  // namespace parlor::screens
