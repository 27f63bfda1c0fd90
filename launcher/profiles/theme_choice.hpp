// Following the system's theme, in a form that version 1.0 reads too.
#pragma once

#include "profiles/settings.hpp"

namespace parlor::profiles {

// The stored theme is always one to show, and an extra says that it came from the system. The extra
// repeats it: 1.0 keeps extras, so a theme that is chosen there no longer agrees, and stands.

inline constexpr const char* system_theme_extra = "system-theme";

/// Of Settings or MachineSettings.
template <class Stored>
bool follows_system(const Stored& settings) {
  const auto found = settings.extras.find(system_theme_extra);
  return found != settings.extras.end() &&
         found->second == std::to_string(static_cast<int>(settings.theme));
}

/// `present` is the system's theme now.
template <class Stored>
Stored following_system(Stored settings, Theme present = Theme::light) {
  settings.theme = present;
  settings.extras[system_theme_extra] = std::to_string(static_cast<int>(present));
  return settings;
}

template <class Stored>
Stored with_theme(Stored settings, Theme theme) {
  settings.theme = theme;
  settings.extras.erase(system_theme_extra);
  return settings;
}

}  // namespace parlor::profiles
