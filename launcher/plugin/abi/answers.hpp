// One call into a game, and what the game hands to `parlor_out` during it.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include <parlor/abi.h>

#include "plugin/game.hpp"

namespace parlor::plugin {

struct Answers {
  std::optional<std::string> refusal;
  Frame frame;
  std::vector<Mesh> meshes;
  Reaction reaction;
  std::string bytes;
  std::vector<MoveNames> names;
  std::optional<Reason> reason;
};

/// For the answers that cannot wait until the call is over. Each may be empty.
struct Listeners {
  Progress finding;
  std::function<void(Record)> record;
  std::function<bool()> stopped;  ///< Any thread may ask.
};

/// The exception that is being handled, as a failure of the game that caused it.
Failure current_failure();

/// Runs `call`, which hands its argument to a function of the game. Throws Failure if the game
/// says that it is broken, lets an exception out, or gives too much.
Answers ask(const std::function<void(const parlor_out*)>& call, const Listeners& listeners = {});

}  // namespace parlor::plugin
