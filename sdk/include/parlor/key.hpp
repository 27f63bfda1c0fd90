// Keys by physical position.
#pragma once

#include <cstdint>

namespace parlor {

/// A USB HID usage, which names a key's place whatever the layout prints on it.
enum class Key : std::uint32_t { none = 0, space = 44 };

/// The key where a US keyboard has this capital letter, digit or space.
constexpr Key key_at(char us) {
  if (us >= 'A' && us <= 'Z') return static_cast<Key>(4 + us - 'A');
  if (us >= '1' && us <= '9') return static_cast<Key>(30 + us - '1');
  if (us == '0') return static_cast<Key>(39);
  return us == ' ' ? Key::space : Key::none;
}

}  // namespace parlor
