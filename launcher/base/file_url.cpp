#include "base/file_url.hpp"

#include <charconv>

#include <parlor/text.hpp>

namespace parlor::base {

std::optional<std::string> path_in_file_url(std::string_view url) {
  constexpr std::string_view scheme = "file:/";
  if (lower(url.substr(0, scheme.size())) != scheme) return std::nullopt;
  std::string_view rest = url.substr(scheme.size() - 1);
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

}  // namespace parlor::base
