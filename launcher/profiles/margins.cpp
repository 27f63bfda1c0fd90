#include "profiles/margins.hpp"

#include <algorithm>
#include <iterator>

namespace parlor::profiles {

const Margin* Margins::find(std::uint64_t game) const {
  const auto found = by_game.find(game);
  return found == by_game.end() ? nullptr : &found->second;
}

SavedGame Margins::applied_to(SavedGame game) const {
  const Margin* margin = find(game.id);
  if (margin == nullptr || !margin->variations) return game;
  std::erase_if(game.notes, [](const Note& note) { return note.kind == Note::Kind::variation; });
  std::ranges::copy(*margin->variations, std::back_inserter(game.notes));
  std::ranges::stable_sort(game.notes, {}, &Note::ply);
  return game;
}

void Margins::join(const Margins& theirs) {
  for (const auto& [game, other] : theirs.by_game) {
    Margin& own = by_game[game];
    own.extras.insert(other.extras.begin(), other.extras.end());
    if (!other.variations) continue;
    if (!own.variations) own.variations = other.variations;
    if (own.variations == other.variations) continue;
    for (const Note& note : *other.variations) {
      if (std::ranges::count(*own.variations, note) == 0) own.variations->push_back(note);
    }
  }
}

}  // namespace parlor::profiles
