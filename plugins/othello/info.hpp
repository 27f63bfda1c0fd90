// What the launcher says about the game: its card, its pages, its moves, its scores and its prizes.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "othello/rules.hpp"
#include "parlor/info.hpp"

namespace othello {

parlor::Info about();

/// "12 discs".
std::string score_text(const Game& game, parlor::Seat seat);
/// "13 discs to 0", for a finished game.
std::string result_text(const Game& game);
/// "d3, flipping 2 discs", or "pass".
std::string spoken_move(const Game& game, Move move);

/// The ids of the prizes that `seat` has earned in a finished game.
std::vector<std::string> prizes_for(const Game& game, parlor::Seat seat,
                                    std::span<const Game> earlier);

}  // namespace othello
