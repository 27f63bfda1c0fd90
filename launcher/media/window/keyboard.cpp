// What keys are called and what they mean in the player's layout. SDL's scancodes are the USB
// usages that parlor::Key holds.
#include "media/window/keyboard.hpp"

#include <utf8proc.h>

#include <parlor/text.hpp>

namespace parlor::media {
namespace {

bool is_non_latin_letter(SDL_Keycode code) {
  return code >= 0x250 && (code & SDLK_SCANCODE_MASK) == 0;
}
bool is_digit_key(SDL_Scancode place) { return place >= SDL_SCANCODE_1 && place <= SDL_SCANCODE_0; }

/// SDL knows only what a key types without Shift, so this lists where layouts keep the sign.
bool types_question_mark(const SDL_Keysym& key) {
  if (key.sym == SDLK_QUESTION) return true;
  if ((key.mod & KMOD_SHIFT) == 0) return false;
  const SDL_Keycode top_left = SDL_GetKeyFromScancode(SDL_SCANCODE_Q);
  const bool cyrillic = top_left >= 0x400 && top_left < 0x500;
  const bool french = key.sym == SDLK_COMMA && key.scancode == SDL_SCANCODE_M;
  const bool german_nordic_or_southern =
      key.scancode == SDL_SCANCODE_MINUS &&
      (key.sym == U'ß' || key.sym == SDLK_PLUS || key.sym == SDLK_QUOTE);
  return key.sym == SDLK_SLASH || french || german_nordic_or_southern ||
         (cyrillic && key.scancode == SDL_SCANCODE_7);
}

/// Gives the keypad's digits and Enter the places of the main ones.
SDL_Scancode main_place(SDL_Scancode place) {
  if (place == SDL_SCANCODE_KP_ENTER) return SDL_SCANCODE_RETURN;
  if (place < SDL_SCANCODE_KP_1 || place > SDL_SCANCODE_KP_0) return place;
  return static_cast<SDL_Scancode>(place - SDL_SCANCODE_KP_1 + SDL_SCANCODE_1);
}

std::string meaning_of(const SDL_Keysym& key) {
  if (types_question_mark(key)) return "?";
  const SDL_Scancode place = main_place(key.scancode);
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
          .control = (mask & KMOD_CTRL) != 0,
          .alt = (mask & KMOD_LALT) != 0};
}

Input key_input(const SDL_KeyboardEvent& event) {
  return {.kind = Input::Kind::key,
          .key = static_cast<Key>(main_place(event.keysym.scancode)),
          .text = meaning_of(event.keysym),
          .modifiers = modifiers_of(event.keysym.mod),
          .repeat = event.repeat != 0};
}

std::string layout_label(Key key) {
  if (static_cast<std::uint32_t>(key) >= SDL_NUM_SCANCODES) return "";
  const auto place = static_cast<SDL_Scancode>(key);
  SDL_Keycode code = SDL_GetKeyFromScancode(place);
  // French keyboards print the digits too, though they need Shift.
  if (is_digit_key(place) || code == SDLK_UNKNOWN) return SDL_GetScancodeName(place);
  if (code >= 0x80 && code != U'ß' && (code & SDLK_SCANCODE_MASK) == 0)
    code = utf8proc_toupper(code);
  return SDL_GetKeyName(code);
}

std::optional<SDL_Keysym> key_named(std::string_view name) {
  SDL_Keysym key{};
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
