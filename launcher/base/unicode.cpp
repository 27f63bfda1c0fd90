// Reads UTF-8 as the characters that a reader sees.
#include "base/unicode.hpp"

#include <utf8proc.h>

#include <array>
#include <cstdlib>
#include <memory>

#include <parlor/utf8.hpp>

namespace parlor::base {

std::vector<Character> characters_of(std::string_view text) {
  // Nothing written needs more, and a tower of accents would be drawn very tall.
  constexpr std::size_t longest_character = 40;
  std::vector<Character> characters;
  characters.reserve(text.size());
  utf8proc_int32_t previous = -1;
  utf8proc_int32_t state = 0;
  while (!text.empty()) {
    const utf8::Sequence next = utf8::take(text);
    const auto code = next.code ? static_cast<utf8proc_int32_t>(*next.code) : -1;
    // Plain ASCII is answered without touching the Unicode tables, which then stay on the disk.
    const bool joins = previous >= 0 && code >= 0x80 &&
                       !utf8proc_grapheme_break_stateful(previous, code, &state) &&
                       characters.back().bytes.size() < longest_character;
    if (joins) {
      std::string_view& bytes = characters.back().bytes;
      bytes = {bytes.data(), bytes.size() + next.bytes.size()};
    } else {
      state = 0;
      characters.push_back({next.bytes, next.code.value_or(utf8::replacement)});
    }
    previous = code;
  }
  return characters;
}

std::string normalised(std::string_view text, NormalForm form) {
  int options = UTF8PROC_STABLE | UTF8PROC_COMPOSE;
  if (form != NormalForm::composed) options |= UTF8PROC_COMPAT | UTF8PROC_CASEFOLD;
  if (form == NormalForm::folded_visible) options |= UTF8PROC_IGNORE;
  utf8proc_uint8_t* mapped = nullptr;
  const auto length =
      utf8proc_map(reinterpret_cast<const utf8proc_uint8_t*>(text.data()), std::ssize(text),
                   &mapped, static_cast<utf8proc_option_t>(options));
  const std::unique_ptr<utf8proc_uint8_t, void (*)(void*)> owner(mapped, std::free);
  return length < 0 ? std::string(text) : std::string(mapped, mapped + length);
}

std::string capitalised(std::string_view text) {
  std::string_view rest = text;
  const auto first = rest.empty() ? std::nullopt : utf8::take(rest).code;
  if (!first) return std::string(text);
  std::array<utf8proc_uint8_t, 4> bytes{};
  const auto length =
      utf8proc_encode_char(utf8proc_totitle(static_cast<utf8proc_int32_t>(*first)), bytes.data());
  return std::string(bytes.begin(), bytes.begin() + length).append(rest);
}

}  // namespace parlor::base
