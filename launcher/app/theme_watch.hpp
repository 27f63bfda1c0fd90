// Brings the system's theme to the settings.
#pragma once

#include <thread>

#include "base/mailbox.hpp"
#include "platform/system_theme.hpp"
#include "screens/shell/live_settings.hpp"

namespace parlor::app {

/// Its thread sleeps until the system has news.
inline std::jthread watch_theme(screens::LiveSettings& settings, base::Mailbox& mailbox) {
  return std::jthread([&settings, &mailbox](const std::stop_token& stop) {
    const auto tell = [&](platform::SystemTheme system) {
      using enum platform::SystemTheme;
      const Theme plain = system == dark ? Theme::dark : Theme::light;
      const Theme theme = system == high_contrast ? Theme::high_contrast : plain;
      mailbox.post([&settings, theme] { settings.set_system_theme(theme); });
    };
    platform::watch_system_theme(tell, stop);
  });
}

}  // namespace parlor::app
