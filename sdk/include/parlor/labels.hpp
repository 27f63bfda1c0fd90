// What a target's label adds for the marks that the picture shows, in the same words in every game.
#pragma once

#include <string>
#include <string_view>

#include "parlor/phrase.hpp"

namespace parlor {

/// For what the player has picked up: "e2, white pawn, selected".
inline std::string label_selected(std::string_view label) {
  // TRANSLATORS: Spoken. {place} is a place with what is there: "e2, white pawn".
  return phrase("{place}, selected", arg<"place">(label));
}

/// For a place that the move aids mark: "e4, empty, legal move".
inline std::string label_legal(std::string_view label) {
  // TRANSLATORS: Spoken, of a place to which a move can go. {place} is such as "e4, empty".
  return phrase("{place}, legal move", arg<"place">(label));
}

}  // namespace parlor
