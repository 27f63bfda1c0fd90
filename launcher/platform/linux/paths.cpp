// The usual folders of Linux.
#include "platform/paths.hpp"

#include <string>
#include <system_error>

#include <parlor/text.hpp>

#include "platform/files.hpp"
#include "platform/posix/system.hpp"

namespace parlor::platform {
namespace {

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

// Debian's place. Elsewhere fontconfig finds it.
std::filesystem::path inter_folder() { return "/usr/share/fonts/opentype/inter"; }

}  // namespace parlor::platform
