// One game's card on Home.
#pragma once

#include "play/games.hpp"
#include "screens/shell/navigator.hpp"
#include "screens/shell/pictures.hpp"

namespace parlor::screens {

/// The height of all that is under a card's picture.
inline constexpr float card_words = 100;

struct GameCard {
  Navigator& navigator;
  Pictures& pictures;
  profiles::Profile& profile;
  const plugin::Entry& game;

  /// With a game under way it shows that game, and opens it.
  void draw(ui::Ui& ui, Rect box) const;
};

}  // namespace parlor::screens
