// Where the program's games and its user's data are, on any system.
#include "platform/paths.hpp"

#include <system_error>

namespace parlor::platform {
namespace {

bool is_present(const std::filesystem::path& path) {
  std::error_code unreadable;
  return std::filesystem::exists(path, unreadable);
}

std::filesystem::path checkout_around(std::filesystem::path folder) {
  for (; folder.has_relative_path(); folder = folder.parent_path()) {
    if (is_present(folder / "launcher/platform/paths.hpp")) return folder;
  }
  return {};
}

}  // namespace

Folders find_folders(const std::filesystem::path& programs, const std::filesystem::path& data) {
  const auto prefix = programs.parent_path();
  const auto installed_plugins = prefix / "lib/parlor/plugins";
  const bool installed = is_present(installed_plugins);
  const auto checkout = installed ? std::filesystem::path() : checkout_around(prefix);
  const auto own = checkout.empty() ? data / "parlor" : checkout;
  return {.programs = programs,
          .bundled_plugins = installed ? installed_plugins : prefix / "plugins",
          .user_plugins = own / "plugins",
          .saves = own / "saves",
          .checkout = checkout};
}

}  // namespace parlor::platform
