// The JSON that commands print.
#include "cli/json.hpp"

#include <cctype>
#include <string>

#include <fmt/format.h>

namespace parlor::cli {

void print_json(const Json& json) {
  std::string text = json.dump(4);
  // Output must not change between releases, and 1.0 writes a control character as \u001B.
  for (auto at = text.find('\\'); at != std::string::npos; at = text.find('\\', at + 2)) {
    if (text[at + 1] == 'u') text[at + 5] = static_cast<char>(std::toupper(text[at + 5]));
  }
  fmt::print("{}\n", text);
}

}  // namespace parlor::cli
