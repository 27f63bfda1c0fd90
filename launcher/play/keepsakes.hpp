// What the coach has said about a game, kept with it so that it never says otherwise.
#pragma once

#include <optional>
#include <string>

#include "match/review.hpp"
#include "profiles/profile.hpp"

namespace parlor::play {

/// The hint for the position at the end of the line.
void keep_hint(profiles::SavedGame& saved, const Info& info, const plugin::Line& line,
               const match::Assessment& hint);
void recall_hints(const profiles::SavedGame& saved, match::Notebook& notebook);

/// About a thousand games' worth. Beyond it, the oldest games lose theirs.
inline constexpr std::size_t most_review_bytes = 2 << 20;

/// Beside a game in the history. Any other game, and a very long one, is reviewed afresh each time.
void keep_review(profiles::Profile& profile, const profiles::SavedGame& saved,
                 const match::Review& review);
/// The text of the review of just these moves, if there is one. `margin` is that of the game.
std::optional<std::string> kept_review(const profiles::Margin& margin,
                                       const profiles::SavedGame& saved);

}  // namespace parlor::play
