// Whether the system is set to look light or dark.
#pragma once

#include <cstdint>
#include <functional>
#include <stop_token>

namespace parlor::platform {

enum class SystemTheme : std::uint8_t { light, dark, high_contrast };

using ThemeNews = std::function<void(SystemTheme)>;

/// Tells the theme, and again whenever it may have changed, sleeping in between. Returns once
/// stopped, or when the system has nothing to say.
void watch_system_theme(const ThemeNews& tell, const std::stop_token& stop);

}  // namespace parlor::platform
