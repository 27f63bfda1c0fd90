// Othello as the SDK sees it: the rules, joined to the picture, the engine and the record formats.
#pragma once

#include "othello/ai/engine.hpp"
#include "othello/editor.hpp"
#include "othello/info.hpp"
#include "othello/reasons.hpp"
#include "othello/records/records.hpp"
#include "othello/rules.hpp"
#include "othello/view.hpp"
#include "parlor/parlor.hpp"

namespace othello {

struct Plugin : Game {
  using Editor = othello::Editor;
  using Engine = othello::Engine;
  using Records = othello::Records;
  static constexpr int node_budget = 5'000'000;

  static parlor::Info info() { return about(); }

  static parlor::Result<Plugin> parse(std::string_view text, const parlor::Options& options) {
    const parlor::Result<Game> game = Game::parse(text, options);
    if (!game) return game.refusal();
    return Plugin{*game};
  }

  void draw(parlor::Canvas& canvas, const parlor::Scene<Plugin>& scene) const {
    draw_game(canvas, *this, parlor::scene_of<Game>(scene));
  }

  std::string spoken_name(Move move) const { return spoken_move(*this, move); }
  std::string score(parlor::Seat seat) const { return score_text(*this, seat); }
  std::string explain() const { return result_text(*this); }

  std::optional<parlor::Reason> reason_for(const parlor::Case<Move>& asked) const {
    return reason_in(*this, asked);
  }

  std::vector<std::string> prizes(parlor::Seat seat, std::span<const Plugin> earlier) const {
    return prizes_for(*this, seat, std::vector<Game>(earlier.begin(), earlier.end()));
  }
};

}  // namespace othello
