// Between UTF-8 and code points.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

namespace parlor::utf8 {

inline constexpr char32_t replacement = 0xfffd;

/// One code point's bytes, or a single byte that begins none.
struct Sequence {
  std::string_view bytes;
  std::optional<char32_t> code;
};

/// The sequence at the front of a text, which must not be empty.
///
///   0xxxxxxx | 110xxxxx 10xxxxxx | 1110xxxx 10xxxxxx 10xxxxxx | 11110xxx and three 10xxxxxx
constexpr Sequence leading(std::string_view text) {
  const char32_t lead = static_cast<unsigned char>(text[0]);
  if (lead < 0x80) return {text.substr(0, 1), lead};
  const Sequence broken{text.substr(0, 1), std::nullopt};
  const std::size_t length = lead < 0xe0 ? 2 : lead < 0xf0 ? 3 : 4;
  if (lead < 0xc0 || lead >= 0xf8 || text.size() < length) return broken;
  char32_t code = lead & (0x7fU >> length);
  for (const char tail : text.substr(1, length - 1)) {
    if ((tail & 0xc0) != 0x80) return broken;
    code = code << 6 | (tail & 0x3f);
  }
  const bool overlong = code < (length == 2 ? 0x80U : length == 3 ? 0x800U : 0x10000U);
  const bool surrogate = code >= 0xd800 && code < 0xe000;
  return overlong || surrogate || code > 0x10ffff ? broken : Sequence{text.substr(0, length), code};
}

/// The same, and removes it from the text.
constexpr Sequence take(std::string_view& text) {
  const Sequence taken = leading(text);
  text.remove_prefix(taken.bytes.size());
  return taken;
}

/// A surrogate, or a number beyond Unicode, is written as the replacement character.
inline void append(std::string& text, char32_t code) {
  if (code > 0x10ffff || (code >= 0xd800 && code < 0xe000)) code = replacement;
  const int tails = int{code >= 0x80} + int{code >= 0x800} + int{code >= 0x10000};
  text += static_cast<char>(tails == 0 ? code : (0xff80U >> tails) | code >> (6 * tails));
  for (int tail = tails - 1; tail >= 0; --tail) {
    text += static_cast<char>(0x80 | (code >> (6 * tail) & 0x3f));
  }
}

}  // namespace parlor::utf8
