// What the launcher and parlor-decoder say to each other.
//
// The decoder sends one byte once it is confined. Then, for each request and the file that follows
// it, it sends a Decoding, and after `done` the pixels. The launcher knows how long each answer is,
// so there is nothing in one to parse.
#pragma once

#include <cstdint>

namespace parlor::media {

/// The descriptor with which the decoder starts.
inline constexpr int decoder_socket = 3;

enum class Medium : std::uint32_t { image };

struct DecodeRequest {
  Medium medium = Medium::image;
  std::uint32_t file_size = 0;
  std::int32_t width = 0;
  std::int32_t height = 0;
};

}  // namespace parlor::media
