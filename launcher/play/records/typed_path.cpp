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
  if (const auto path = base::path_in_file_url(text)) return *path;
  if (text != "~" && !text.starts_with("~/")) return text;
  return platform::home_folder().string().append(text.substr(1));
}

bool is_taken(const std::filesystem::path& file) {
  std::error_code unknown;
  return exists(file, unknown);
}

std::string usual_export_folder() {
  const std::string downloads = platform::downloads_folder();
  const std::string home = platform::home_folder() / "";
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
