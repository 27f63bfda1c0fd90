// Why a move is a mistake, or good advice: shots, pieces won and kings made.
#pragma once

#include <optional>
#include <vector>

#include <parlor/coach.hpp>

#include "checkerboard/fortune.hpp"

namespace checkerboard {

/// `better` has no plies when the move is advice.
std::optional<parlor::Reason> reason_from(const Sequel& line, const Sequel& better);

template <Checkered G>
Sequel sequel_of(G game, const std::vector<typename G::Move>& moves) {
  Sequel sequel;
  for (const auto& move : moves) {
    sequel.plies.push_back(ply_of(game, move));
    game.play(move);
  }
  sequel.capture_open = game.situation().can_jump();
  sequel.ends_game = game.outcome().over();
  return sequel;
}

template <Checkered G>
std::optional<parlor::Reason> reason_in(const G& game,
                                        const parlor::Case<typename G::Move>& asked) {
  return reason_from(sequel_of(game, asked.line), sequel_of(game, asked.better));
}

}  // namespace checkerboard
