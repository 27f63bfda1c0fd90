// An outside engine takes the computer's seat as one more level, whose id holds its name.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace parlor::profiles {

inline constexpr std::string_view engine_level_prefix = "uci:";

inline std::string level_for_engine(std::string_view name) {
  return std::string(engine_level_prefix).append(name);
}

/// The engine's name, unless the level is one of a game's own.
inline std::optional<std::string> engine_of(std::string_view level) {
  if (!level.starts_with(engine_level_prefix)) return std::nullopt;
  return std::string(level.substr(engine_level_prefix.size()));
}

}  // namespace parlor::profiles
