// Where the program, its games and its user's data are.
#include "platform/paths.hpp"

#include <pwd.h>
#include <unistd.h>

#include <cstdlib>
#include <string>
#include <system_error>

#include <parlor/text.hpp>

#include "platform/files.hpp"

namespace parlor::platform {
namespace {

bool is_present(const std::filesystem::path& path) {
  std::error_code unreadable;
  return std::filesystem::exists(path, unreadable);
}

/// The XDG specification says to ignore a variable that holds a relative path.
std::filesystem::path folder_in_variable(const char* name) {
  const char* value = std::getenv(name);
  return value != nullptr && value[0] == '/' ? value : "";
}

std::filesystem::path checkout_around(std::filesystem::path folder) {
  for (; folder.has_relative_path(); folder = folder.parent_path()) {
    if (is_present(folder / "launcher/platform/paths.hpp")) return folder;
  }
  return {};
}

/// The text of a shell's "quoted string".
std::string unquoted(std::string_view text) {
  std::string plain;
  for (std::size_t at = 1; at < text.size() && text[at] != '"'; ++at) {
    if (text[at] == '\\' && at + 1 < text.size()) ++at;
    plain += text[at];
  }
  return plain;
}

/// The value in a line such as XDG_DOWNLOAD_DIR="$HOME/Downloads", or nothing.
std::string user_folder(const std::filesystem::path& list, std::string_view opening) try {
  constexpr std::size_t longest_list = 1 << 16;
  std::string value;
  for (const std::string& line : words(read_file(list, longest_list), "\n")) {
    if (trim(line).starts_with(opening)) value = unquoted(trim(line).substr(opening.size()));
  }
  return value;
} catch (const std::system_error&) {
  return {};
}

}  // namespace

std::filesystem::path executable_folder() {
  return std::filesystem::read_symlink("/proc/self/exe").parent_path();
}

std::filesystem::path home_folder() {
  if (auto home = folder_in_variable("HOME"); !home.empty()) return home;
  const passwd* account = ::getpwuid(::getuid());
  return account != nullptr ? account->pw_dir : "/";
}

std::filesystem::path data_home() {
  const auto chosen = folder_in_variable("XDG_DATA_HOME");
  return chosen.empty() ? home_folder() / ".local/share" : chosen;
}

std::filesystem::path config_home() {
  const auto chosen = folder_in_variable("XDG_CONFIG_HOME");
  return chosen.empty() ? home_folder() / ".config" : chosen;
}

std::filesystem::path downloads_folder(const std::filesystem::path& home,
                                       const std::filesystem::path& config) {
  constexpr std::string_view in_home = "$HOME/";
  const std::string named = user_folder(config / "user-dirs.dirs", "XDG_DOWNLOAD_DIR=");
  if (named.starts_with(in_home)) return home / named.substr(in_home.size());
  return named.starts_with('/') ? std::filesystem::path(named) : home / "Downloads";
}

std::filesystem::path cache_home() {
  const auto chosen = folder_in_variable("XDG_CACHE_HOME");
  return chosen.empty() ? home_folder() / ".cache" : chosen;
}

std::filesystem::path inter_folder() { return "/usr/share/fonts/opentype/inter"; }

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
