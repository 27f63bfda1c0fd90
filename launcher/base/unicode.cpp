// Reads UTF-8 as the characters that a reader sees.
#include "base/unicode.hpp"

#include <utf8proc.h>

namespace parlor::base {

std::vector<Character> characters_of(std::string_view text) {
  // Nothing written needs more, and a tower of accents would be drawn very tall.
  constexpr std::size_t longest_character = 40;
  std::vector<Character> characters;
  characters.reserve(text.size());
  utf8proc_int32_t previous = -1;
  utf8proc_int32_t state = 0;
  while (!text.empty()) {
    utf8proc_int32_t code = static_cast<unsigned char>(text.front());
    std::size_t size = 1;
    if (code >= 0x80) {
      const auto* bytes = reinterpret_cast<const utf8proc_uint8_t*>(text.data());
      size = std::max<utf8proc_ssize_t>(utf8proc_iterate(bytes, std::ssize(text), &code), 1);
    }
    // Plain ASCII is answered without touching the Unicode tables, which then stay on the disk.
    const bool joins = previous >= 0 && code >= 0x80 &&
                       !utf8proc_grapheme_break_stateful(previous, code, &state) &&
                       characters.back().bytes.size() < longest_character;
    if (joins) {
      std::string_view& bytes = characters.back().bytes;
      bytes = {bytes.data(), bytes.size() + size};
    } else {
      state = 0;
      characters.push_back(
          {text.substr(0, size), code < 0 ? replacement_character : static_cast<char32_t>(code)});
    }
    previous = code;
    text.remove_prefix(size);
  }
  return characters;
}

}  // namespace parlor::base
