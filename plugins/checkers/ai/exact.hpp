// Answers that take no search: the endgame tables, and forced play that leads into them.
#pragma once

#include <optional>

#include <parlor/search/thinking.hpp>

#include "ai/endgames.hpp"
#include "rules.hpp"

namespace checkers {

/// The shortest win, the longest loss, or the drawing move that leaves most ways to go wrong.
/// A result that a draw by repetition or move count may cut short is played for, but not proven.
std::optional<parlor::Finding<Move>> exact_finding(const Endgames& tables, const Game& game,
                                                   const parlor::Thinking<Move>& thinking);

/// Writes a decisive score, or 0 for a draw, into a finding as its proof.
void prove(parlor::Finding<Move>& found, int score);

}  // namespace checkers
