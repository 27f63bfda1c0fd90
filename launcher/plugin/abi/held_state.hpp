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

  /// The functions that a state belongs to, and what it may say of itself.
  struct Origin {
    const parlor_game& table;  ///< Must outlive the state.
    Line::Stage stage = Line::Stage::playing;
    bool one_player = false;
    bool rolls = false;
  };

  /// `options` must be complete.
  static Result<Pointer> start(const Origin& origin, const Options& options,
                               const std::string& position);

  HeldState(const Origin& origin, parlor_state* own, Pointer earlier);

  Result<Pointer> play(const std::string& move) const;

  /// Checked, and asked of the game only once.
  const Status& status() const;

  const parlor_state* get() const { return own_.get(); }
  const Origin& origin() const { return origin_; }

 private:
  Origin origin_;
  Pointer earlier_;
  std::unique_ptr<parlor_state, void (*)(parlor_state*)> own_;
  mutable std::optional<Status> status_;
};

/// Plays one of the state's own legal moves. Throws Failure if the game refuses it.
HeldState::Pointer play_legal(const HeldState& state, const std::string& move);

}  // namespace parlor::plugin
