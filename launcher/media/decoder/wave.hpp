// Reads WAV files.
#pragma once

#include <optional>
#include <string_view>

#include "media/audio/samples.hpp"

namespace parlor::media {

/// Nothing if it is broken. One that is too long comes back cut short, but still too long. Only the
/// launcher's own files may be decoded in its process: see ConfinedDecoder.
std::optional<Samples> decode_wave(std::string_view bytes);

}  // namespace parlor::media
