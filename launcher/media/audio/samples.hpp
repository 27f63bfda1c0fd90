// A sound, as the device takes it.
#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace parlor::media {

inline constexpr int sample_rate = 44100;
inline constexpr int channels = 2;

/// Left and right in turn.
using Samples = std::vector<std::int16_t>;

/// Of a game's own.
inline constexpr std::chrono::seconds longest_sound{10};
inline constexpr std::size_t most_samples = longest_sound.count() * sample_rate * channels;

}  // namespace parlor::media
