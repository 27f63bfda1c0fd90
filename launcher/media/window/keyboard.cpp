// What keys are called and what they mean in the player's layout. SDL's scancodes are the USB
// usages that parlor::Key holds.
#include "media/window/keyboard.hpp"

#include <array>

#include <utf8proc.h>

#include <parlor/text.hpp>

#include "base/message.hpp"
#include "platform/keyboard_habits.hpp"

namespace parlor::media {
namespace {

bool is_non_latin_letter(SDL_Keycode code) {
  return code >= 0x250 && (code & SDLK_SCANCODE_MASK) == 0;
}
bool is_digit_key(SDL_Scancode place) { return place >= SDL_SCANCODE_1 && place <= SDL_SCANCODE_0; }

SDL_Keycode typed_at(SDL_Scancode place) { return SDL_GetKeyFromScancode(place); }

/// SDL knows only what a key types without Shift, so this lists where layouts keep the sign. A
/// layout is known by what one of its other keys types.
bool is_question_key(const SDL_Keysym& key) {
  if (key.sym == SDLK_SLASH) return true;
  const SDL_Keycode letter = typed_at(SDL_SCANCODE_A);
  switch (key.scancode) {
    case SDL_SCANCODE_M: return key.sym == SDLK_COMMA;  // French
    case SDL_SCANCODE_MINUS:                            // German, Nordic, southern, Turkish
      return key.sym == U'ß' || key.sym == SDLK_PLUS || key.sym == SDLK_QUOTE ||
             key.sym == SDLK_ASTERISK;
    case SDL_SCANCODE_COMMA:  // Czech and Slovak, Hungarian
      return typed_at(SDL_SCANCODE_LEFTBRACKET) == U'ú' ||
             typed_at(SDL_SCANCODE_LEFTBRACKET) == U'ő';
    case SDL_SCANCODE_7: return letter >= 0x400 && letter < 0x500;      // Cyrillic
    case SDL_SCANCODE_SLASH: return letter >= 0x590 && letter < 0x700;  // Hebrew, Arabic
    default: return false;
  }
}

bool types_question_mark(const SDL_Keysym& key) {
  if (key.sym == SDLK_QUESTION) return true;
  if ((key.mod & KMOD_SHIFT) != 0) return is_question_key(key);
  // Brazilian laptops lack the key beside the right Shift, and use AltGr with W.
  return key.scancode == SDL_SCANCODE_W && (key.mod & (KMOD_RALT | KMOD_MODE)) != 0 &&
         typed_at(SDL_SCANCODE_SEMICOLON) == U'ç' && typed_at(SDL_SCANCODE_SLASH) == SDLK_SEMICOLON;
}

/// A Mac's keypad has no NumLock, and always types digits.
bool keypad_types_digits(const SDL_Keysym& key) {
  return (key.mod & KMOD_NUM) != 0 || platform::has_mac_keyboard;
}

/// Gives the keypad's keys the places of the main ones that do the same.
SDL_Scancode main_place(const SDL_Keysym& key) {
  // From the keypad's 1 to its 9, then its 0 and its point.
  constexpr std::array unlocked = {SDL_SCANCODE_END,    SDL_SCANCODE_DOWN,  SDL_SCANCODE_PAGEDOWN,
                                   SDL_SCANCODE_LEFT,   SDL_SCANCODE_KP_5,  SDL_SCANCODE_RIGHT,
                                   SDL_SCANCODE_HOME,   SDL_SCANCODE_UP,    SDL_SCANCODE_PAGEUP,
                                   SDL_SCANCODE_INSERT, SDL_SCANCODE_DELETE};
  const SDL_Scancode place = key.scancode;
  if (place == SDL_SCANCODE_KP_ENTER) return SDL_SCANCODE_RETURN;
  if (place < SDL_SCANCODE_KP_1 || place > SDL_SCANCODE_KP_PERIOD) return place;
  if (!keypad_types_digits(key)) return unlocked[place - SDL_SCANCODE_KP_1];
  if (place == SDL_SCANCODE_KP_PERIOD) return place;
  return static_cast<SDL_Scancode>(place - SDL_SCANCODE_KP_1 + SDL_SCANCODE_1);
}

std::string meaning_of(const SDL_Keysym& key) {
  if (types_question_mark(key)) return "?";
  if (key.scancode == SDL_SCANCODE_KP_PLUS) return "+";
  if (key.scancode == SDL_SCANCODE_KP_MINUS) return "-";
  const SDL_Scancode place = main_place(key);
  const bool by_place =
      place != key.scancode || is_digit_key(place) || is_non_latin_letter(key.sym);
  return by_place ? SDL_GetScancodeName(place) : SDL_GetKeyName(key.sym);
}

std::optional<SDL_Keymod> modifier_named(const std::string& name) {
  if (name == "ctrl") return KMOD_LCTRL;
  if (name == "shift") return KMOD_LSHIFT;
  if (name == "alt") return KMOD_LALT;
  return std::nullopt;
}

}  // namespace

Modifiers modifiers_of(unsigned mask) {
  // The right Alt key is AltGr in most layouts, and types characters.
  return {.shift = (mask & KMOD_SHIFT) != 0,
          .control = (mask & (platform::has_mac_keyboard ? KMOD_CTRL | KMOD_GUI : KMOD_CTRL)) != 0,
          .alt = (mask & KMOD_LALT) != 0};
}

Input key_input(const SDL_KeyboardEvent& event) {
  return {.kind = Input::Kind::key,
          .key = static_cast<Key>(main_place(event.keysym)),
          .text = meaning_of(event.keysym),
          .modifiers = modifiers_of(event.keysym.mod),
          .repeat = event.repeat != 0};
}

platform::KeyStroke stroke_of(const SDL_KeyboardEvent& event) {
  const SDL_Keysym& key = event.keysym;
  const auto [shift, control, alt] = modifiers_of(key.mod);
  return {.key = static_cast<Key>(key.scancode),
          .character = (key.sym & SDLK_SCANCODE_MASK) == 0 ? static_cast<char32_t>(key.sym) : 0,
          .down = event.type == SDL_KEYDOWN,
          .shift = shift,
          .control = control,
          .alt = alt,
          .caps_lock = (key.mod & KMOD_CAPS) != 0,
          .num_lock = (key.mod & KMOD_NUM) != 0,
          .time = event.timestamp};
}

std::string layout_label(Key key) {
  if (static_cast<std::uint32_t>(key) >= SDL_NUM_SCANCODES) return "";
  if (key == Key::space) return tr_in("key", "Space");
  const auto place = static_cast<SDL_Scancode>(key);
  SDL_Keycode code = typed_at(place);
  // French keyboards print the digits too, though they need Shift.
  if (is_digit_key(place) || code == SDLK_UNKNOWN) return SDL_GetScancodeName(place);
  if (code >= 0x80 && code != U'ß' && (code & SDLK_SCANCODE_MASK) == 0)
    code = utf8proc_toupper(code);
  return SDL_GetKeyName(code);
}

std::optional<SDL_Keysym> key_named(std::string_view name) {
  SDL_Keysym key{.mod = KMOD_NUM};
  for (auto plus = name.find('+'); plus != std::string_view::npos; plus = name.find('+')) {
    const auto modifier = modifier_named(lower(name.substr(0, plus)));
    if (!modifier) break;
    key.mod |= *modifier;
    name.remove_prefix(plus + 1);
  }
  const std::string rest(name);
  key.sym = SDL_GetKeyFromName(rest.c_str());
  if (key.sym == SDLK_UNKNOWN) return std::nullopt;
  key.scancode = SDL_GetScancodeFromKey(key.sym);
  if (key.scancode == SDL_SCANCODE_UNKNOWN) key.scancode = SDL_GetScancodeFromName(rest.c_str());
  return key;
}

}  // namespace parlor::media
