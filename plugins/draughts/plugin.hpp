// Draughts as the SDK sees it: the rules, joined to the picture, the controls, the engine and PDN.
#pragma once

#include <parlor/parlor.hpp>

#include "ai/engine.hpp"
#include "checkerboard/pdn.hpp"
#include "checkerboard/playable.hpp"
#include "info.hpp"
#include "names.hpp"
#include "rules.hpp"

namespace draughts {

struct Plugin : checkerboard::Playable<Plugin, Game, look> {
  using Engine = draughts::Engine;
  using Records = checkerboard::Pdn<Game, checkerboard::Kin::draughts, about>;
  static constexpr int node_budget = 2'500'000;

  static parlor::Info info() { return about(); }
  std::string notice() const { return notice_text(*this); }
  std::string shown_name(Move move) const { return brief_name(*this, move); }
  std::string spoken_name(Move move) const { return name_in_words(*this, move); }

  /// A long shot may outlast the lines that the coach is given.
  std::optional<parlor::Reason> reason_for(const parlor::Case<Move>& asked) const {
    parlor::Case<Move> longer{with_forced_captures(board(), asked.line)};
    if (asked.mistake()) longer.better = with_forced_captures(board(), asked.better);
    return Playable::reason_for(longer);
  }

  std::vector<std::string> prizes(Seat seat, std::span<const Plugin> earlier) const {
    return prizes_for(*this, seat, std::vector<Game>(earlier.begin(), earlier.end()));
  }
};

/// The SDK calls this in place of its own, which also keeps the counts and asks for each outcome.
inline std::uint64_t perft(const Plugin& game, int depth) {
  if (depth <= 0) return 1;
  return game.outcome().over() ? 0 : count_sequences(game.board(), depth);
}

}  // namespace draughts
