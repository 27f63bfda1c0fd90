// The conformance suite: what every game must do, tried through the Game interface alone.
#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "plugin/game.hpp"

namespace parlor::plugin {

struct Effort {
  std::uint64_t seed = 0;
  int games = 40;       ///< Random ones, under the presets; a quarter as many under other options.
  int positions = 200;  ///< Of those games, for the tests that cost more.
  std::chrono::milliseconds stop_time{50};  ///< Within which a search must end when told.
};

struct Breach {
  std::string what;
  Line line;  ///< Where it happens.
};

struct Conformity {
  std::string_view rule;
  std::optional<Breach> breach;
};

/// Gives a game that nothing has been asked yet. To judge how soon a remote game's searches stop,
/// its deadline for that must be longer than `stop_time`.
using GameOpener = std::function<std::unique_ptr<Game>()>;

/// Why the file cannot be shown over that box, as a phrase; nothing if it can.
using ImageJudge = std::function<std::optional<Refusal>(std::string_view file, Rect box)>;

/// Tries each rule in turn and tells `judged`. The rest are left out if random games fail.
std::vector<Conformity> check_conformance(
    const GameOpener& open, const ImageJudge& judge_image, const Effort& effort,
    const std::function<void(const Conformity&)>& judged = {});

}  // namespace parlor::plugin
