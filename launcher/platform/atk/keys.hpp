// A key as X11 would report it, which is what readers know their own keys by.
#pragma once

#include <atk/atk.h>

#include <string>

#include "platform/screen_reader.hpp"

namespace parlor::platform::atk {

/// `text` gets what the event's string points to.
AtkKeyEventStruct key_event(const KeyStroke& stroke, std::string& text);

}  // namespace parlor::platform::atk
