// Decodes a game's files in a process that is confined as a host is, and may crash or hang.
#pragma once

#include <chrono>
#include <filesystem>
#include <memory>
#include <stop_token>
#include <string_view>

#include <parlor/result.hpp>

#include "media/audio/samples.hpp"
#include "media/pixels.hpp"

namespace parlor::media {

struct DecoderPlan {
  std::filesystem::path program;  ///< Empty for parlor-decoder, beside the running program.
  /// For each file by itself, once the process has started.
  std::chrono::milliseconds allowance = std::chrono::seconds(5);
};

/// The process starts with the first call, and is replaced after any failure. Calls block, and one
/// thread may make them at a time.
class ConfinedDecoder {
 public:
  explicit ConfinedDecoder(DecoderPlan plan = {});
  ~ConfinedDecoder();

  /// As `decode_image`, at a size from ImageSize::of. A refusal is a phrase such as "it is
  /// too slow to decode", and means nothing if `stop` was requested.
  Result<Picture> image(std::string_view file, ImageSize size, const std::stop_token& stop = {});
  /// The same for a WAV file of at most `longest_sound`.
  Result<Samples> sound(std::string_view file, const std::stop_token& stop = {});

 private:
  class Link;

  template <class Decoded, class Talk>
  Result<Decoded> with_link(const std::stop_token& stop, Talk talk);

  DecoderPlan plan_;
  std::unique_ptr<Link> link_;
};

}  // namespace parlor::media
