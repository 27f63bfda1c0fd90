// Where the program, its games and its user's data are.
#pragma once

#include <filesystem>

namespace parlor::platform {

/// None of these need exist yet.
struct Folders {
  std::filesystem::path programs;         ///< Holds parlor and parlor-host.
  std::filesystem::path bundled_plugins;  ///< BUILD/plugins, or PREFIX/lib/parlor/plugins.
  std::filesystem::path user_plugins;     ///< Where games are dropped in.
  std::filesystem::path saves;
  std::filesystem::path checkout;  ///< The source tree that holds this build, or empty.
};

std::filesystem::path executable_folder();

// What follows is as on Linux. Windows has AppData's Roaming for data and settings and its Local
// for caches, and macOS has Library's Application Support and Caches.

/// $HOME, or the account's home folder where that is not set.
std::filesystem::path home_folder();

/// $XDG_DATA_HOME, or ~/.local/share.
std::filesystem::path data_home();

/// $XDG_CONFIG_HOME, or ~/.config.
std::filesystem::path config_home();

/// $XDG_CACHE_HOME, or ~/.cache.
std::filesystem::path cache_home();

/// The desktop's folder for downloads, by whatever name `config`/user-dirs.dirs gives it, or else
/// `home`/Downloads. It may not be there.
std::filesystem::path downloads_folder(const std::filesystem::path& home = home_folder(),
                                       const std::filesystem::path& config = config_home());

/// Where the system's package, or Parlor's own, puts the typeface Inter. It may not be there.
std::filesystem::path inter_folder();

/// A build anywhere inside a checkout keeps its data in the checkout's saves/ and plugins/. Any
/// other copy, installed or not, keeps them under `data`/parlor.
Folders find_folders(const std::filesystem::path& programs = executable_folder(),
                     const std::filesystem::path& data = data_home());

}  // namespace parlor::platform
