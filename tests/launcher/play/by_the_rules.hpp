// Answers found by trying every move, with no engine.
#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include "plugin/moves.hpp"

namespace parlor::test {

inline plugin::Line after_move(plugin::Line line, const std::string& move) {
  line.moves.push_back(move);
  return line;
}

/// Whether the seat can win within that many plies, whatever the other does.
inline bool forces_win(plugin::Game& game, const plugin::Line& line, Seat seat, int plies) {
  const plugin::Status status = plugin::known_status(game, line);
  if (status.over() || plies == 0) return Outcome{status.verdict}.won_by(seat);
  const auto wins = [&](const std::string& move) {
    return forces_win(game, after_move(line, move), seat, plies - 1);
  };
  return status.turn == seat ? std::ranges::any_of(status.legal, wins)
                             : std::ranges::all_of(status.legal, wins);
}

/// The legal moves for which `holds(line after the move, mover)`, sorted.
std::vector<std::string> moves_where(plugin::Game& game, const plugin::Line& line,
                                     const auto& holds) {
  plugin::Status status = plugin::known_status(game, line);
  std::erase_if(status.legal,
                [&](auto& move) { return !holds(after_move(line, move), status.turn); });
  std::ranges::sort(status.legal);
  return status.legal;
}

/// In both, the plies include the move.
inline std::vector<std::string> winning_moves(plugin::Game& game, const plugin::Line& line,
                                              int plies) {
  return moves_where(game, line, [&](const plugin::Line& next, Seat mover) {
    return forces_win(game, next, mover, plies - 1);
  });
}

inline std::vector<std::string> safe_moves(plugin::Game& game, const plugin::Line& line,
                                           int plies) {
  return moves_where(game, line, [&](const plugin::Line& next, Seat mover) {
    return !forces_win(game, next, other(mover), plies - 1);
  });
}

}  // namespace parlor::test
