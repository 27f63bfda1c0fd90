// What a launcher may support beyond version 1.0, and how a game asks.
#pragma once

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

#include "parlor/abi.h"

namespace parlor {

/// For `supported` and `Info::needs`.
namespace feature {
inline constexpr const char* chance = PARLOR_FEATURE_CHANCE;
inline constexpr const char* seed = PARLOR_FEATURE_SEED;
inline constexpr const char* one_player = PARLOR_FEATURE_ONE_PLAYER;
inline constexpr const char* buttons = PARLOR_FEATURE_BUTTONS;
inline constexpr const char* sounds = PARLOR_FEATURE_SOUNDS;
inline constexpr const char* clock = PARLOR_FEATURE_CLOCK;
inline constexpr const char* lessons = PARLOR_FEATURE_LESSONS;
inline constexpr const char* names = PARLOR_NAMES;
inline constexpr const char* coach = PARLOR_COACH;
inline constexpr const char* editor = PARLOR_EDITOR;
inline constexpr const char* languages = PARLOR_LANGUAGES;
}  // namespace feature

namespace detail {
/// Set once, by the launcher's greeting, before any other call.
inline std::vector<std::string>& launcher_features() {
  static std::vector<std::string> features;
  return features;
}
}  // namespace detail

/// Whether the launcher that has loaded the game has a feature. Parlor 1.0 has none of them, and
/// neither has a test that loads no launcher.
inline bool supported(std::string_view name) {
  const auto& all = detail::launcher_features();
  return std::find(all.begin(), all.end(), name) != all.end();
}

}  // namespace parlor
