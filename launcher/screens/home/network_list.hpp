// The network games on Home, and the way into a new one.
#pragma once

#include "play/network/exchange.hpp"
#include "screens/shell/navigator.hpp"

namespace parlor::screens {

struct NetworkList {
  Navigator& navigator;
  play::Exchange& exchange;
  const play::Games& games;
  const profiles::Profile& profile;

  /// Cut from the top of `area`, unless there is none.
  void draw(ui::Ui& ui, Rect& area) const;
};

/// Asks for a code, and opens its game.
Prompt join_prompt(Navigator& navigator);

}  // namespace parlor::screens
