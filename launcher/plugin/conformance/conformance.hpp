// The conformance suite: what every game must do, tried through the Game interface alone.
#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "plugin/game.hpp"

namespace parlor::plugin {

struct Effort {
  std::uint64_t seed = 0;
  int games = 40;       ///< Random ones, under the presets; a quarter as many under other options.
  int positions = 200;  ///< Of those games, for the tests that cost more.
  std::chrono::milliseconds stop_time{50};    ///< Within which a search must end when told.
  std::chrono::milliseconds slow_move{1500};  ///< Beyond which a star level is named as slow.
};

struct Gesture {
  View view;
  Event event;
};

struct AskingInsight {};

/// What a game was asked about a position, if more than its status.
using Question =
    std::variant<std::monostate, View, Gesture, SearchRequest, Case<std::string>, AskingInsight>;

struct Breach {
  std::string what;
  Line line;  ///< Where it happens.
  Question question;
};

struct Conformity {
  std::string_view rule;
  std::optional<Breach> breach;
  std::vector<Breach> warnings;  ///< What is allowed, and probably a mistake.
};

/// What the suite needs of the layers above it.
struct Facilities {
  /// Gives a game that nothing has been asked yet. To judge how soon a remote game's searches stop,
  /// its deadline for that must be longer than `stop_time`.
  std::function<std::unique_ptr<Game>()> open;
  /// Why the file cannot be shown over that box, as a phrase; nothing if it can.
  std::function<std::optional<Refusal>(std::string_view file, Rect box)> judge_image;
  std::function<std::optional<Refusal>(std::string_view file)> judge_sound;
  /// What a search is told of a game's seed.
  std::function<std::uint64_t(std::uint64_t)> seed_for_searches = std::identity();
  /// Told often, with the share of the rule that has been tried.
  std::function<void(std::string_view rule, float share)> advanced = [](auto, auto) {};
  std::function<void(const Conformity&)> judged = [](const Conformity&) {};
};

/// Tries in turn each rule that concerns the game. The rest are left out if random games fail.
std::vector<Conformity> check_conformance(const Facilities& facilities, const Effort& effort);

}  // namespace parlor::plugin
