// The bytes of a text file as UTF-8, and a way to put any text between a format's delimiters.
#pragma once

#include <algorithm>
#include <charconv>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "parlor/utf8.hpp"

namespace parlor::records {
namespace detail {

/// A byte that is no part of a UTF-8 character is Windows-1252, so files joined from both read.
inline std::string from_bytes(std::string_view bytes) {
  constexpr std::u16string_view from_0x80 = u"€�‚ƒ„…†‡ˆ‰Š‹Œ�Ž��‘’“”•–—˜™š›œ�žŸ";
  static_assert(from_0x80.size() == 0x20);
  std::string text;
  text.reserve(bytes.size());
  while (!bytes.empty()) {
    const auto ascii = std::ranges::find_if(bytes, [](char c) { return (c & 0x80) != 0; });
    text.append(bytes.begin(), ascii);
    bytes = {ascii, bytes.end()};
    if (bytes.empty()) break;
    const utf8::Sequence next = utf8::take(bytes);
    if (next.code) {
      text += next.bytes;
    } else {
      const char32_t byte = static_cast<unsigned char>(next.bytes[0]);
      utf8::append(text, byte < 0xa0 ? from_0x80[byte - 0x80] : byte);
    }
  }
  return text;
}

/// UTF-16 or UTF-32.
struct WideEncoding {
  std::size_t width = 2;
  bool big_endian = false;

  char32_t unit(std::string_view bytes) const {
    char32_t code = 0;
    for (std::size_t at = 0; at < width; ++at) {
      code = code << 8 | static_cast<unsigned char>(bytes[big_endian ? at : width - 1 - at]);
    }
    return code;
  }
};

/// Known by its byte-order mark, or else by an opening that is mostly ASCII when read that way.
inline std::optional<WideEncoding> wide_encoding(std::string_view bytes) {
  for (const WideEncoding encoding : {WideEncoding{4, false}, {4, true}, {2, false}, {2, true}}) {
    const std::size_t units = std::min<std::size_t>(bytes.size() / encoding.width, 256);
    if (units > 0 && encoding.unit(bytes) == 0xfeff) return encoding;
    std::size_t ascii = 0;
    for (std::size_t at = 0; at < units; ++at) {
      const char32_t code = encoding.unit(bytes.substr(at * encoding.width));
      if (code >= '\t' && code < 0x7f) ++ascii;
    }
    if (2 * ascii > units) return encoding;
  }
  return std::nullopt;
}

inline std::string from_units(std::string_view bytes, WideEncoding encoding) {
  std::string text;
  while (bytes.size() >= encoding.width) {
    char32_t code = encoding.unit(bytes);
    bytes.remove_prefix(encoding.width);
    // A surrogate pair is 110110hhhhhhhhhh 110111llllllllll.
    if (code >> 10 == 0x36 && bytes.size() >= encoding.width &&
        encoding.unit(bytes) >> 10 == 0x37) {
      code = 0x10000 + ((code & 0x3ff) << 10 | (encoding.unit(bytes) & 0x3ff));
      bytes.remove_prefix(encoding.width);
    }
    utf8::append(text, code);
  }
  return text;
}

/// Text may hold a stray control character, but not one in every sixteen.
inline bool looks_binary(std::string_view text) {
  text = text.substr(0, 1024);
  const auto odd = [](unsigned char c) { return c < '\t' || (c > '\r' && c < ' ' && c != '\x1b'); };
  const auto count = static_cast<std::size_t>(std::ranges::count_if(text, odd));
  return count > 2 && count * 16 > text.size();
}

inline void unify_line_ends(std::string& text) {
  std::size_t kept = 0;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (text[at] == '\r' && text[at + 1] == '\n') continue;
    text[kept++] = text[at] == '\r' ? '\n' : text[at];
  }
  text.resize(kept);
}

}  // namespace detail

/// UTF-8, UTF-16, UTF-32 or Windows-1252 with any line ends, as valid UTF-8 with line feeds and no
/// NUL. Nothing when the bytes are not text.
inline std::optional<std::string> decode_text(std::string_view bytes) {
  const auto wide = detail::wide_encoding(bytes);
  std::string text = wide ? detail::from_units(bytes, *wide) : detail::from_bytes(bytes);
  if (text.starts_with("\ufeff")) text.erase(0, 3);
  // Old programs pad a file with NUL, or end it with Ctrl+Z.
  text.erase(text.find_last_not_of(std::string_view("\0\x1a", 2)) + 1);
  if (detail::looks_binary(text)) return std::nullopt;
  std::ranges::replace(text, '\0', ' ');
  detail::unify_line_ends(text);
  return text;
}

/// Writes the `reserved` characters and control characters as `\x5d`. A line feed stays as it is
/// unless it is reserved.
inline std::string escape(std::string_view text, std::string_view reserved) {
  constexpr std::string_view digits = "0123456789abcdef";
  std::string escaped;
  for (; !text.empty(); text.remove_prefix(1)) {
    const auto byte = static_cast<unsigned char>(text[0]);
    const bool control = (byte < ' ' && byte != '\n') || byte == 0x7f;
    if (control || reserved.find(text[0]) != std::string_view::npos || text.starts_with("\\x")) {
      escaped += {'\\', 'x', digits[byte >> 4], digits[byte & 0xf]};
    } else {
      escaped += text[0];
    }
  }
  return escaped;
}

/// Undoes `escape`. A backslash also protects each of the `quoted` characters, as in `\"`.
inline std::string unescape(std::string_view text, std::string_view quoted = {}) {
  std::string plain;
  while (!text.empty()) {
    unsigned char code = 0;
    const bool hex = text.size() >= 4 && text.starts_with("\\x") &&
                     std::from_chars(&text[2], &text[2] + 2, code, 16).ptr == &text[2] + 2;
    if (hex && code > 0 && code < 0x80) {
      plain += static_cast<char>(code);
      text.remove_prefix(4);
      continue;
    }
    if (text.size() > 1 && text[0] == '\\' && quoted.find(text[1]) != std::string_view::npos) {
      text.remove_prefix(1);
    }
    plain += text[0];
    text.remove_prefix(1);
  }
  return plain;
}

}  // namespace parlor::records
