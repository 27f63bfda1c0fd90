// Files of positions with known answers, and checking a game against them.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "plugin/game.hpp"

namespace parlor::cli {

/// The number of move sequences of one length.
struct PerftCount {
  int depth = 0;
  std::uint64_t leaves = 0;
};

/// What a timed search must find. The moves are in any spelling that the game reads.
struct Tactic {
  std::vector<std::string> best;
  std::vector<std::string> avoided;
  std::optional<int> win_in;  ///< The mover's own moves. Any win that quick will do.
};

/// A position, with what its solution, its move counts or its best move must be.
struct Problem {
  std::size_t line_number = 0;
  std::string position;
  Proof proof = Proof::none;
  int score = 0;
  std::vector<std::string> best_moves;  ///< In lower case; empty if the file does not say.
  std::vector<PerftCount> perft;        ///< In place of a solution.
  std::optional<Tactic> tactic;         ///< Likewise.
};

/// Each line is in one of these forms, apart from blank lines and those that begin with '#':
///
///     POSITION SCORE
///     POSITION; MOVE:SCORE; MOVE:SCORE; ...
///     NAME <tab> POSITION <tab> PERFT1 PERFT2 ...
///     POSITION ;D1 PERFT1 ;D2 PERFT2 ...
///     POSITION bm MOVE ...; am MOVE ...; dm MOVES; ...
///
/// Or the file is a table with tabs, whose header ends in `value` and `plies`. The columns before
/// them make the position: those whose names agree up to '_' are joined by ',', the others by '/'.
Result<std::vector<Problem>> read_problems(std::string_view text);

struct Attempt {
  std::string answer;
  std::uint64_t nodes = 0;
  std::optional<std::string> mistake;  ///< What was expected instead.
};

Attempt attempt(plugin::Game& game, const Problem& problem, const Options& options,
                SearchRequest search);

}  // namespace parlor::cli
