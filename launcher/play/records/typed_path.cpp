#include "play/records/typed_path.hpp"

#include <algorithm>
#include <charconv>
#include <system_error>

#include <fmt/format.h>
#include <parlor/text.hpp>

#include "platform/paths.hpp"

namespace parlor::play {
namespace {

/// The path of what follows "file:" in a URL, whose host is this machine or left out.
std::string path_in_url(std::string_view rest) {
  for (const std::string_view host : {"//localhost", "//"}) {
    if (!rest.starts_with(host)) continue;
    rest.remove_prefix(host.size());
    break;
  }
  std::string path;
  while (!rest.empty()) {
    unsigned char code = 0;
    const bool escaped = rest.size() >= 3 && rest[0] == '%' &&
                         std::from_chars(&rest[1], &rest[1] + 2, code, 16).ptr == &rest[1] + 2 &&
                         code != 0;
    path += escaped ? static_cast<char>(code) : rest[0];
    rest.remove_prefix(escaped ? 3 : 1);
  }
  return path;
}

}  // namespace

std::filesystem::path typed_path(std::string_view text) {
  constexpr std::string_view scheme = "file:/";
  text = trim(text, " \t\r\n\"'");
  if (lower(text.substr(0, scheme.size())) == scheme)
    return path_in_url(text.substr(scheme.size() - 1));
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
