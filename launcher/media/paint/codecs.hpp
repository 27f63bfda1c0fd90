// Reads SVG and PNG, and writes PNG.
#pragma once

#include <filesystem>
#include <string_view>

#include "media/pixels.hpp"

namespace parlor::media {

/// Stretches the image over all of `into`, with colours multiplied by their opacity. False when the
/// bytes are broken, of another format, or a PNG of more than 4096 pixels a side.
bool decode_image(std::string_view bytes, Pixels into);

/// Throws std::runtime_error.
void write_png(const std::filesystem::path& file, Pixels pixels);

}  // namespace parlor::media
