// Reads SVG and PNG, and writes PNG.
#pragma once

#include <cstdint>
#include <filesystem>
#include <string_view>

#include "media/pixels.hpp"

namespace parlor::media {

/// The most pixels on a side of a PNG. An SVG has no size of its own.
inline constexpr std::uint32_t largest_png = 4096;

enum class Decoding : std::uint8_t { done, broken, too_large };

/// For a process that is about to give up its right to load libraries.
void load_codecs();

/// Stretches the SVG or PNG over all of `into`, with colours multiplied by their opacity. Only the
/// launcher's own files may be decoded in its process: see ConfinedDecoder.
Decoding decode_image(std::string_view bytes, Pixels into);

/// Throws std::runtime_error.
void write_png(const std::filesystem::path& file, Pixels pixels);

}  // namespace parlor::media
