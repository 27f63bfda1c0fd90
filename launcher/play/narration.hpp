// A game in words, for someone who does not see the board, and moves that are typed.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "plugin/game.hpp"

namespace parlor::play {

/// "Red, column 4". A game that has no spoken name for a move may have a target of the move's own
/// name among those that it was made from, and then that target's label serves.
std::string ply_in_words(const Info& game, const plugin::Ply& ply, std::span<const Target> targets);

/// The last move that somebody chose, with the rolls and passes that followed it.
std::string last_move_in_words(const Info& game, std::span<const plugin::Ply> plies);

std::string legal_moves_in_words(const Info& game, const plugin::Status& status,
                                 std::span<const Target> targets);

/// The labels of the targets that are not vacant. Where no label says more than its target's id,
/// the game's own notation.
std::string position_in_words(const Info& game, const plugin::Status& status,
                              std::span<const Target> targets);

/// The move, as the game prints it. The text is whatever the game reads, or a move's shown or
/// spoken name in English or the window's language, in any case.
Result<std::string> typed_move(plugin::Game& game, plugin::Line line, std::string_view text);

}  // namespace parlor::play
