// How a piece of news feels, and how that looks.
#pragma once

#include <cstdint>

#include "ui/theme.hpp"

namespace parlor::screens {

/// What the voice knows the warning under a board by.
inline constexpr const char* warning_topic = "warning";

enum class Tone : std::uint8_t { plain, good, prize, warning };

inline Color tone_color(const ui::Colors& colors, Tone tone) {
  switch (tone) {
    case Tone::good: return colors.success;
    case Tone::prize: return colors.gold;
    case Tone::warning: return colors.warning;
    default: return colors.accent;
  }
}

constexpr const char* tone_icon(Tone tone) {
  switch (tone) {
    case Tone::good: return "check";
    case Tone::prize: return "trophy";
    case Tone::warning: return "warning";
    default: return "hint";
  }
}

}  // namespace parlor::screens
