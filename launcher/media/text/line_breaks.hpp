// Where a text may be broken into lines.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

namespace parlor::media {

enum class Breaking : std::uint8_t {
  between_words,  ///< At spaces, and wherever Unicode allows in the scripts that have none.
  inside_words,   ///< Also after a hyphen, a dash or a slash, which would part "one-star".
};

/// Text that stays on one line, with the spaces before it, or else one character that ends a line.
struct Run {
  std::string_view text;
  bool ends_line = false;
};

/// One after another, they make up the text.
std::vector<Run> runs_of(std::string_view text, Breaking breaking);

}  // namespace parlor::media
