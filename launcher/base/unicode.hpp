// Reads UTF-8 as the characters that a reader sees.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace parlor::base {

/// A letter with its accents, or anything else that a caret steps over in one go.
struct Character {
  std::string_view bytes;
  char32_t base = 0;  ///< Its first code point; the replacement character for a broken byte.
};

std::vector<Character> characters_of(std::string_view text);

enum class NormalForm : std::uint8_t {
  composed,
  folded,          ///< Without differences of case or of form, for comparing what has been typed.
  folded_visible,  ///< And without the characters that do not show.
};

/// Text that is not UTF-8 stays as it is.
std::string normalised(std::string_view text, NormalForm form);

/// With its first letter as a capital, where its script has those.
std::string capitalised(std::string_view text);

}  // namespace parlor::base
