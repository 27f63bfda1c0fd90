// All that screens share, for as long as the window is open.
#pragma once

#include <atomic>
#include <filesystem>
#include <memory>

#include "base/worker.hpp"
#include "media/images/gallery.hpp"
#include "media/window/window.hpp"
#include "play/games.hpp"
#include "profiles/household/store.hpp"
#include "screens/shell/clipboard.hpp"
#include "screens/shell/installer.hpp"
#include "screens/shell/languages.hpp"
#include "screens/shell/live_settings.hpp"
#include "screens/shell/pictures.hpp"
#include "screens/shell/sounds.hpp"
#include "screens/shell/toasts.hpp"
#include "ui/clock.hpp"
#include "ui/voice.hpp"

namespace parlor::app {

struct AppOptions {
  std::filesystem::path saves;
  media::Renderer renderer = media::Renderer::automatic;
  platform::Clock clock = platform::now;
  /// It uses the system's file chooser and theme. A script does not, so that it repeats exactly.
  bool asks_system = false;
  screens::Languages::Wishes languages;
  bool serves_screen_readers = false;
};

/// Each member may use those before it.
struct Services {
  /// Throws std::runtime_error when there is no display.
  Services(const AppOptions& options, std::unique_ptr<plugin::Catalog> plugins);
  /// Remembers the window's size and look for the next start.
  ~Services();

  std::atomic<bool> window_open = false;  ///< The store may have news before there is a window.
  platform::Clock time;
  bool asks_system;
  profiles::Store store;
  profiles::MachineSettings machine;  ///< As they were at the start.
  media::Window window;
  screens::Clipboard clipboard{window};
  ui::AnimationClock clock;
  ui::Voice voice;
  screens::Toasts toasts;
  screens::Languages languages;
  screens::LiveSettings settings;
  std::unique_ptr<plugin::Catalog> catalog;
  base::Mailbox mailbox;  ///< Jobs may use the members before it, and no others.
  play::Games games{*catalog};
  screens::Installer installer{*catalog, mailbox, toasts};
  screens::Sounds sounds{settings, mailbox, toasts};
  screens::ImageNotices image_notices{toasts};
  screens::Pictures pictures{*catalog, mailbox, image_notices};
  media::Gallery gallery{mailbox, [this](const auto& faults) { image_notices.tell(faults); }};
};

}  // namespace parlor::app
