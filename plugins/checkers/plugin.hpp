// Checkers as the SDK sees it: the rules, joined to the picture, the controls, the engine and PDN.
#pragma once

#include <parlor/parlor.hpp>

#include "ai/engine.hpp"
#include "controls.hpp"
#include "editor.hpp"
#include "info.hpp"
#include "reasons.hpp"
#include "records/pdn.hpp"
#include "rules.hpp"
#include "view/table.hpp"

namespace checkers {

struct Plugin : Game {
  using Editor = checkers::Editor;
  using Engine = checkers::Engine;
  using Records = checkers::Records;
  static constexpr int node_budget = 5'000'000;

  static parlor::Info info() { return about(); }
  static Plugin start(const parlor::Options& options) { return {Game::start(options)}; }

  static parlor::Result<Plugin> parse(std::string_view text, const parlor::Options& options) {
    const parlor::Result<Game> game = Game::parse(text, options);
    if (!game) return game.refusal();
    return Plugin{*game};
  }

  void draw(parlor::Canvas& canvas, const parlor::Scene<Plugin>& scene) const {
    draw_game(canvas, *this, parlor::scene_of<Game>(scene));
  }

  parlor::Reaction react(const parlor::Event& event, const parlor::Scene<Plugin>& scene) const {
    return react_to(event, *this, parlor::scene_of<Game>(scene));
  }

  std::string score(Seat seat) const { return score_text(*this, seat); }
  std::string notice() const { return notice_text(*this); }

  std::optional<parlor::Reason> reason_for(const parlor::Case<Move>& asked) const {
    return reason_in(*this, asked);
  }

  std::vector<std::string> prizes(Seat seat, std::span<const Plugin> earlier) const {
    return prizes_for(*this, seat, std::vector<Game>(earlier.begin(), earlier.end()));
  }
};

}  // namespace checkers
