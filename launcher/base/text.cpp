// Making text from a game or a file safe to keep and to show.
#include "base/text.hpp"

#include <utf8proc.h>

namespace parlor::base {
namespace {

constexpr std::string_view replacement_bytes = "\xef\xbf\xbd";

struct Decoded {
  utf8proc_int32_t code = 0;  ///< 0 for NUL and for a byte that begins no character.
  std::string_view bytes;
};

Decoded take_character(std::string_view& rest) {
  utf8proc_int32_t code = static_cast<unsigned char>(rest.front());
  utf8proc_ssize_t size = 1;
  if (code >= 0x80) {
    size = utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(rest.data()),
                            static_cast<utf8proc_ssize_t>(rest.size()), &code);
  }
  const Decoded taken =
      size > 0 ? Decoded{code, rest.substr(0, size)} : Decoded{0, rest.substr(0, 1)};
  rest.remove_prefix(taken.bytes.size());
  return taken;
}

}  // namespace

bool is_text(std::string_view bytes) {
  while (!bytes.empty()) {
    if (take_character(bytes).code == 0) return false;
  }
  return true;
}

std::string repaired(std::string_view bytes, std::size_t most) {
  std::string text;
  while (!bytes.empty() && text.size() < most) {
    const Decoded next = take_character(bytes);
    text += next.code == 0 ? replacement_bytes : next.bytes;
  }
  return bytes.empty() ? text : text + "…";
}

std::string printable(std::string_view bytes) {
  std::string text;
  while (!bytes.empty()) {
    const Decoded next = take_character(bytes);
    if (next.code == '\n' || next.code == '\t' || next.code == '\r') {
      text += ' ';
    } else {
      const bool control = utf8proc_category(next.code) == UTF8PROC_CATEGORY_CC;
      text += control ? replacement_bytes : next.bytes;
    }
  }
  return text;
}

}  // namespace parlor::base
