// The three ways to a network game, as plain values.
#pragma once

#include <optional>
#include <string>
#include <variant>

#include "network/invitation.hpp"
#include "network/journal.hpp"
#include "play/setup.hpp"

namespace parlor::play {

struct Hosting {
  Spot spot;
  std::optional<TimeControls> clocks;
  bool starts = true;  ///< The host has the seat that is to move.
  /// Without them: the local network, and the profile's broker if it has one.
  std::optional<network::Ways> ways;
};

/// Also resumes a game that was joined with that code.
struct Joining {
  network::Invitation invitation;
  std::optional<network::Ways> ways;  ///< Likewise, but the invitation's broker comes first.
};

struct Reopening {
  std::string code;
  std::optional<network::Ways> ways;  ///< In place of those that it had.
};

using Approach = std::variant<Hosting, Joining, Reopening>;

/// With the options, the clocks and the first move that are chosen.
Hosting hosting_with(const std::string& game, const Setup& setup);

/// The terms that a host offers. May throw plugin::Failure.
Result<network::GameTerms> terms_for(plugin::Game& game, const Hosting& hosting);

}  // namespace parlor::play
