// Ownership of one of a game's states.
#pragma once

#include <memory>
#include <optional>
#include <string>

#include <parlor/abi.h>

#include "plugin/game.hpp"

namespace parlor::plugin {

/// Keeps the state that it was played from alive, as the ABI promises.
class HeldState : public std::enable_shared_from_this<HeldState> {
 public:
  using Pointer = std::shared_ptr<const HeldState>;

  /// `table` must outlive the state, and `options` must be complete.
  static Result<Pointer> start(const parlor_game& table, const Options& options,
                               const std::string& position);

  HeldState(const parlor_game& table, parlor_state* own, Pointer earlier);

  Result<Pointer> play(const std::string& move) const;

  /// Checked, and asked of the game only once.
  const Status& status() const;

  const parlor_state* get() const { return own_.get(); }

 private:
  const parlor_game& table_;
  Pointer earlier_;
  std::unique_ptr<parlor_state, void (*)(parlor_state*)> own_;
  mutable std::optional<Status> status_;
};

/// Plays one of the state's own legal moves. Throws Failure if the game refuses it.
HeldState::Pointer play_legal(const HeldState& state, const std::string& move);

}  // namespace parlor::plugin
