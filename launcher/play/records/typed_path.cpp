#include "play/records/typed_path.hpp"

#include <algorithm>
#include <system_error>

#include <fmt/format.h>
#include <parlor/text.hpp>

#include "base/file_url.hpp"
#include "platform/paths.hpp"

namespace parlor::play {

std::filesystem::path typed_path(std::string_view text) {
  text = trim(text, " \t\r\n\"'");
  if (const auto path = base::path_in_file_url(text)) {
    // On Windows a drive follows the slash.
    const std::filesystem::path rest = path->substr(path->empty() ? 0 : 1);
    return rest.has_root_name() ? rest : std::filesystem::path(*path);
  }
  const bool in_home =
      text.starts_with('~') &&
      (text.size() == 1 || text[1] == '/' || text[1] == std::filesystem::path::preferred_separator);
  if (!in_home) return text;
  return platform::home_folder().string().append(text.substr(1));
}

bool is_taken(const std::filesystem::path& file) {
  std::error_code unknown;
  return exists(file, unknown);
}

std::string usual_export_folder() {
  const std::string downloads = platform::downloads_folder().string();
  const std::string home = (platform::home_folder() / "").string();
  std::error_code missing;
  if (!is_directory(std::filesystem::path(downloads), missing)) return "~";
  return downloads.starts_with(home) ? "~/" + downloads.substr(home.size()) : downloads;
}

std::string free_file_name(std::string name, std::string_view ending) {
  const auto forbidden = [](char letter) {
    return std::string_view(R"(./\:*?"<>|)").find(letter) != std::string_view::npos;
  };
  std::ranges::replace_if(name, forbidden, '_');
  std::string file = fmt::format("~/{}{}", name, ending);
  for (int number = 2; is_taken(typed_path(file)); ++number) {
    file = fmt::format("~/{} {}{}", name, number, ending);
  }
  return file;
}

}  // namespace parlor::play
