// Making text from a game or a file safe to keep and to show.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace parlor::base {

/// Unicode's category Cc, which will never gain a member.
constexpr bool is_control(char32_t code) { return code < ' ' || (code >= 0x7f && code < 0xa0); }

/// Whether it is well-formed UTF-8 without NUL.
bool is_text(std::string_view bytes);

/// With U+FFFD for each byte that `is_text` objects to, and cut after about `most` bytes.
std::string repaired(std::string_view bytes, std::size_t most = std::string::npos);

/// Repaired, on one line, and without the control characters that a terminal would obey.
std::string printable(std::string_view bytes);

}  // namespace parlor::base
