// Making text from a game or a file safe to keep and to show.
#include "base/text.hpp"

#include <algorithm>

#include <parlor/utf8.hpp>

namespace parlor::base {
namespace {

constexpr std::string_view replacement_bytes = "\xef\xbf\xbd";

bool is_character(const utf8::Sequence& sequence) { return sequence.code.value_or(0) != 0; }

}  // namespace

bool is_text(std::string_view bytes) {
  const auto is_ascii = [](unsigned char byte) { return byte != 0 && byte < 0x80; };
  bytes.remove_prefix(std::ranges::find_if_not(bytes, is_ascii) - bytes.begin());
  while (!bytes.empty()) {
    if (!is_character(utf8::take(bytes))) return false;
  }
  return true;
}

std::string repaired(std::string_view bytes, std::size_t most) {
  std::string text;
  while (!bytes.empty() && text.size() < most) {
    const utf8::Sequence next = utf8::take(bytes);
    text += is_character(next) ? next.bytes : replacement_bytes;
  }
  return bytes.empty() ? text : text + "…";
}

std::string printable(std::string_view bytes) {
  std::string text;
  while (!bytes.empty()) {
    const utf8::Sequence next = utf8::take(bytes);
    const char32_t code = next.code.value_or(0);
    if (code == '\n' || code == '\t' || code == '\r') {
      text += ' ';
    } else {
      text += is_control(code) ? replacement_bytes : next.bytes;
    }
  }
  return text;
}

}  // namespace parlor::base
