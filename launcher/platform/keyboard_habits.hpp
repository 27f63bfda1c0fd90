// How the system's keyboards differ from a PC's.
#pragma once

namespace parlor::platform {

/// Cmd does what Ctrl does elsewhere, and the keypad has no NumLock.
#ifdef __APPLE__
inline constexpr bool has_mac_keyboard = true;
#else
inline constexpr bool has_mac_keyboard = false;
#endif

}  // namespace parlor::platform
