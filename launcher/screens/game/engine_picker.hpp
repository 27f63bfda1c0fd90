// Choosing a UCI engine to play in the computer's place.
#pragma once

#include <string>
#include <vector>

#include "play/engines.hpp"
#include "play/session.hpp"
#include "screens/game/level_ladder.hpp"
#include "screens/shell/navigator.hpp"

namespace parlor::screens {

class EnginePicker {
 public:
  /// All must outlive it.
  EnginePicker(Navigator& navigator, const play::Room& room, play::Session& session)
      : navigator_(navigator), session_(session), chooser_(room) {}

  /// For the end of the ladder.
  OtherRung rung();
  /// One of the game's own levels has been chosen instead.
  void cancel() { chooser_.cancel(); }

 private:
  void offer(const std::vector<play::EngineEntry>& engines);
  void ask_for_command();
  play::EngineChooser::Tried seating();

  Navigator& navigator_;
  play::Session& session_;
  play::EngineChooser chooser_;
  std::string typed_;  ///< Kept, so that a slip can be mended.
};

}  // namespace parlor::screens
