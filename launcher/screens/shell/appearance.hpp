// From a profile's settings to colours.
#pragma once

#include <array>
#include <string_view>

#include "profiles/settings.hpp"
#include "ui/theme.hpp"

namespace parlor::screens {

struct Swatch {
  std::string_view name;
  Color color;
};

inline constexpr std::array<Swatch, 6> skin_tones = {{{"Sand", rgb(0xe0a984)},
                                                      {"Ivory", rgb(0xf3cdb3)},
                                                      {"Honey", rgb(0xc68d5e)},
                                                      {"Chestnut", rgb(0x9a6240)},
                                                      {"Umber", rgb(0x69412b)},
                                                      {"Gold", rgb(0xf2c14e)}}};

/// The first leaves each game its own colour.
inline constexpr std::array<Swatch, 4> board_styles = {{{"Classic", {}},
                                                        {"Walnut", rgb(0x8a5a3b)},
                                                        {"Slate", rgb(0x56637a)},
                                                        {"Plum", rgb(0x77507f)}}};

/// In the order of PieceStyle.
inline constexpr std::array<std::string_view, 4> piece_styles = {"Smooth", "Ringed", "Glass",
                                                                 "Star"};

ui::Colors colors_for(const profiles::Settings& settings);

}  // namespace parlor::screens
