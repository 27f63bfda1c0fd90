// Makes a narrow path UTF-8. GCC 12 writes one so, but reads it with `mbrtowc`, which knows no
// UTF-8 in the C library of Windows. The linker sends those calls here.
#include <algorithm>
#include <array>
#include <cstring>
#include <cwchar>
#include <utility>

#include "platform/windows/system.hpp"

namespace parlor::platform {
namespace {

std::size_t bytes_after(unsigned char lead) {
  return lead >= 0xf0 ? 3 : lead >= 0xe0 ? 2 : lead >= 0xc0 ? 1 : 0;
}

/// Gives the bytes that it has read. A surrogate pair takes two calls: the first leaves the last
/// byte unread, and the second half in `held`.
std::size_t read_unit(std::string_view text, wchar_t& unit, wchar_t& held) {
  if (held != 0) {
    unit = std::exchange(held, 0);
    return 1;
  }
  const std::size_t size = std::min(text.size(), 1 + bytes_after(text[0]));
  std::array<wchar_t, 2> units{};
  const int count = ::MultiByteToWideChar(CP_UTF8, MB_ERR_INVALID_CHARS, text.data(),
                                          static_cast<int>(size), units.data(), units.size());
  unit = count > 0 ? units[0] : L'\ufffd';
  held = count == 2 ? units[1] : 0;
  return count == 0 ? 1 : size + 1 - count;
}

}  // namespace

extern "C" std::size_t __wrap_mbrtowc(wchar_t* out, const char* text, std::size_t size,
                                      std::mbstate_t* state) {
  if (text == nullptr) return 0;
  if (size == 0) return static_cast<std::size_t>(-2);
  wchar_t unit = 0;
  wchar_t held = 0;
  if (state != nullptr) std::memcpy(&held, state, sizeof held);
  const std::size_t read = read_unit({text, size}, unit, held);
  if (state != nullptr) std::memcpy(state, &held, sizeof held);
  if (out != nullptr) *out = unit;
  return unit == 0 ? 0 : read;
}

}  // namespace parlor::platform
