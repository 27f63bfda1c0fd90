// Someone at this screen.
#pragma once

#include "match/players/player.hpp"

namespace parlor::match {

/// A person sees the board, and acts in their own time through Referee::hear.
class Person final : public Player {
 public:
  void ask(const Match& /*match*/, Respond /*respond*/) override {}
  bool is_person() const override { return true; }
};

}  // namespace parlor::match
