#include "media/decoder/wave.hpp"

#include <algorithm>

#include "media/sdl.hpp"

namespace parlor::media {

std::optional<Samples> decode_wave(std::string_view bytes) {
  SDL_AudioSpec format{};
  Uint8* loaded = nullptr;
  Uint32 size = 0;
  SDL_RWops* const source = SDL_RWFromConstMem(bytes.data(), static_cast<int>(bytes.size()));
  if (SDL_LoadWAV_RW(source, 1, &format, &loaded, &size) == nullptr) return std::nullopt;
  const Owned<Uint8, SDL_FreeWAV> wave(loaded);
  const Owned<SDL_AudioStream, SDL_FreeAudioStream> stream(SDL_NewAudioStream(
      format.format, format.channels, format.freq, AUDIO_S16SYS, channels, sample_rate));
  if (!stream) return std::nullopt;
  const std::uint64_t second =
      std::uint64_t{format.channels} * format.freq * SDL_AUDIO_BITSIZE(format.format) / 8;
  const auto wanted = std::min<std::uint64_t>(size, second * (longest_sound.count() + 1));
  if (SDL_AudioStreamPut(stream.get(), wave.get(), static_cast<int>(wanted)) != 0 ||
      SDL_AudioStreamFlush(stream.get()) != 0) {
    return std::nullopt;
  }
  const int made = SDL_AudioStreamAvailable(stream.get());
  Samples samples(static_cast<std::size_t>(made) / sizeof(Samples::value_type));
  if (made > 0 && SDL_AudioStreamGet(stream.get(), samples.data(), made) != made) {
    return std::nullopt;
  }
  // Resampling pads the end.
  samples.resize(wanted * sample_rate / second * channels);
  return samples;
}

}  // namespace parlor::media
