// What the launcher and parlor-decoder say to each other.
//
// The decoder sends one byte once it is confined. Then, for each request and the file that follows
// it, it sends a Decoding. After `done` come an image's pixels, whose number the launcher knows, or
// a sound's number of samples in four bytes and then those. Nothing else in an answer is parsed.
#pragma once

#include <cstdint>

namespace parlor::media {

enum class Medium : std::uint32_t { image, sound };

struct DecodeRequest {
  Medium medium = Medium::image;
  std::uint32_t file_size = 0;
  std::int32_t width = 0;
  std::int32_t height = 0;
};

}  // namespace parlor::media
