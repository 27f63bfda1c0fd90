// The one function that parlor-atk.so exports.
#pragma once

#include "platform/screen_reader.hpp"

/// The caller owns the answer.
extern "C" [[gnu::visibility("default")]] parlor::platform::ScreenReader* parlor_atk_bridge(
    parlor::platform::ScreenReader::Asking&& ask);
