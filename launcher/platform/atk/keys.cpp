#include "platform/atk/keys.hpp"

#include <linux/input-event-codes.h>

#include <algorithm>
#include <array>

#include <parlor/utf8.hpp>

namespace parlor::platform::atk {
namespace {

/// Linux's codes for the keys that type, from USB's usage 4 on. Zero is one of the named keys.
constexpr std::uint32_t first_typing_usage = 4;
// clang-format off
constexpr std::array typing_codes = {
    KEY_A, KEY_B, KEY_C, KEY_D, KEY_E, KEY_F, KEY_G, KEY_H, KEY_I, KEY_J, KEY_K, KEY_L, KEY_M,
    KEY_N, KEY_O, KEY_P, KEY_Q, KEY_R, KEY_S, KEY_T, KEY_U, KEY_V, KEY_W, KEY_X, KEY_Y, KEY_Z,
    KEY_1, KEY_2, KEY_3, KEY_4, KEY_5, KEY_6, KEY_7, KEY_8, KEY_9, KEY_0, 0, 0, 0, 0, 0,
    KEY_MINUS, KEY_EQUAL, KEY_LEFTBRACE, KEY_RIGHTBRACE, KEY_BACKSLASH, KEY_BACKSLASH,
    KEY_SEMICOLON, KEY_APOSTROPHE, KEY_GRAVE, KEY_COMMA, KEY_DOT, KEY_SLASH};
// clang-format on

struct NamedKey {
  std::uint32_t usage;
  int code;
  guint symbol;
  const char* name;
};

constexpr std::array<NamedKey, 52> named_keys = {{
    {40, KEY_ENTER, 0xff0d, "Return"},
    {41, KEY_ESC, 0xff1b, "Escape"},
    {42, KEY_BACKSPACE, 0xff08, "BackSpace"},
    {43, KEY_TAB, 0xff09, "Tab"},
    {44, KEY_SPACE, 0x20, "space"},
    {57, KEY_CAPSLOCK, 0xffe5, "Caps_Lock"},
    {58, KEY_F1, 0xffbe, "F1"},
    {59, KEY_F2, 0xffbf, "F2"},
    {60, KEY_F3, 0xffc0, "F3"},
    {61, KEY_F4, 0xffc1, "F4"},
    {62, KEY_F5, 0xffc2, "F5"},
    {63, KEY_F6, 0xffc3, "F6"},
    {64, KEY_F7, 0xffc4, "F7"},
    {65, KEY_F8, 0xffc5, "F8"},
    {66, KEY_F9, 0xffc6, "F9"},
    {67, KEY_F10, 0xffc7, "F10"},
    {68, KEY_F11, 0xffc8, "F11"},
    {69, KEY_F12, 0xffc9, "F12"},
    {73, KEY_INSERT, 0xff63, "Insert"},
    {74, KEY_HOME, 0xff50, "Home"},
    {75, KEY_PAGEUP, 0xff55, "Page_Up"},
    {76, KEY_DELETE, 0xffff, "Delete"},
    {77, KEY_END, 0xff57, "End"},
    {78, KEY_PAGEDOWN, 0xff56, "Page_Down"},
    {79, KEY_RIGHT, 0xff53, "Right"},
    {80, KEY_LEFT, 0xff51, "Left"},
    {81, KEY_DOWN, 0xff54, "Down"},
    {82, KEY_UP, 0xff52, "Up"},
    {83, KEY_NUMLOCK, 0xff7f, "Num_Lock"},
    {84, KEY_KPSLASH, 0xffaf, "KP_Divide"},
    {85, KEY_KPASTERISK, 0xffaa, "KP_Multiply"},
    {86, KEY_KPMINUS, 0xffad, "KP_Subtract"},
    {87, KEY_KPPLUS, 0xffab, "KP_Add"},
    {88, KEY_KPENTER, 0xff8d, "KP_Enter"},
    {89, KEY_KP1, 0xff9c, "KP_End"},
    {90, KEY_KP2, 0xff99, "KP_Down"},
    {91, KEY_KP3, 0xff9b, "KP_Next"},
    {92, KEY_KP4, 0xff96, "KP_Left"},
    {93, KEY_KP5, 0xff9d, "KP_Begin"},
    {94, KEY_KP6, 0xff98, "KP_Right"},
    {95, KEY_KP7, 0xff95, "KP_Home"},
    {96, KEY_KP8, 0xff97, "KP_Up"},
    {97, KEY_KP9, 0xff9a, "KP_Page_Up"},
    {98, KEY_KP0, 0xff9e, "KP_Insert"},
    {99, KEY_KPDOT, 0xff9f, "KP_Delete"},
    {224, KEY_LEFTCTRL, 0xffe3, "Control_L"},
    {225, KEY_LEFTSHIFT, 0xffe1, "Shift_L"},
    {226, KEY_LEFTALT, 0xffe9, "Alt_L"},
    {227, KEY_LEFTMETA, 0xffeb, "Super_L"},
    {228, KEY_RIGHTCTRL, 0xffe4, "Control_R"},
    {229, KEY_RIGHTSHIFT, 0xffe2, "Shift_R"},
    {230, KEY_RIGHTALT, 0xffea, "Alt_R"},
}};

guint modifier_mask(const KeyStroke& stroke) {
  const std::array bits = {stroke.shift, stroke.caps_lock, stroke.control, stroke.alt,
                           stroke.num_lock};
  guint mask = 0;
  for (std::size_t bit = 0; bit < bits.size(); ++bit) mask |= (bits[bit] ? 1U : 0U) << bit;
  return mask;
}

}  // namespace

AtkKeyEventStruct key_event(const KeyStroke& stroke, std::string& text) {
  constexpr int x11_offset = 8;
  constexpr guint unicode_symbols = 0x1000000;
  const auto usage = static_cast<std::uint32_t>(stroke.key);
  int code = 0;
  guint symbol = 0;
  if (const auto* named = std::ranges::find(named_keys, usage, &NamedKey::usage);
      named != named_keys.end()) {
    code = named->code;
    symbol = named->symbol;
    text = named->name;
  } else {
    if (usage - first_typing_usage < typing_codes.size()) {
      code = typing_codes[usage - first_typing_usage];
    }
    const gunichar typed =
        stroke.shift != stroke.caps_lock ? g_unichar_toupper(stroke.character) : stroke.character;
    symbol = typed < 0x100 ? typed : unicode_symbols + typed;
    if (typed != 0) utf8::append(text, typed);
  }
  return {.type = stroke.down ? ATK_KEY_EVENT_PRESS : ATK_KEY_EVENT_RELEASE,
          .state = modifier_mask(stroke),
          .keyval = symbol,
          .length = static_cast<gint>(text.size()),
          .string = text.data(),
          .keycode = static_cast<guint16>(code + x11_offset),
          .timestamp = stroke.time};
}

}  // namespace parlor::platform::atk
