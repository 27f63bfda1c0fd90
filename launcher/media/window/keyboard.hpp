// What keys are called and what they mean in the player's layout.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "media/sdl.hpp"
#include "media/window/input.hpp"
#include "platform/screen_reader.hpp"

namespace parlor::media {

Modifiers modifiers_of(unsigned mask);
Input key_input(const SDL_KeyboardEvent& event);
platform::KeyStroke stroke_of(const SDL_KeyboardEvent& event);
std::string layout_label(Key key);

/// The key for a name such as "Return" or "Ctrl+Z". NumLock is on, so "Keypad 4" is a digit.
std::optional<SDL_Keysym> key_named(std::string_view name);

}  // namespace parlor::media
