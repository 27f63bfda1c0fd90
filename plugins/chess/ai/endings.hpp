// What is known of endings without the network, which cannot tell one sure win from a nearer one.
#pragma once

#include <optional>

#include "ai/pawn_ending.hpp"

namespace chess {

/// The mover's score when one king is bare and the result is plain. It rises as mate comes nearer.
std::optional<int> bare_king_score(const Position& position, const PawnEnding& pawn_ending);

/// Shrinks the mover's score when the side that it favours has no pawn and too small a lead to win.
int discounted_without_pawns(const Position& position, int score);

}  // namespace chess
