// Chopsticks as the SDK sees it: the rules, joined to the picture, the controls and the engine.
#pragma once

#include <parlor/parlor.hpp>

#include "chopsticks/controls.hpp"
#include "chopsticks/editor.hpp"
#include "chopsticks/engine.hpp"
#include "chopsticks/hand/model.hpp"
#include "chopsticks/info.hpp"
#include "chopsticks/reasons.hpp"
#include "chopsticks/rules.hpp"
#include "chopsticks/view.hpp"
#include "chopsticks/wording.hpp"

namespace chopsticks {

struct Plugin : Game {
  using Editor = chopsticks::Editor;
  using Engine = chopsticks::Engine;
  static constexpr int node_budget = 5'000'000;

  static parlor::Info info() { return about(); }
  static std::vector<parlor::Mesh> meshes() { return hand_meshes(); }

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

  std::string shown_name(const Move& move) const { return shown_text(*this, move); }
  std::string spoken_name(const Move& move) const { return spoken_text(*this, move); }

  std::string score(Seat seat) const { return score_text(*this, seat); }

  std::optional<parlor::Reason> reason_for(const parlor::Case<Move>& asked) const {
    return reason_in(*this, asked);
  }

  std::vector<std::string> prizes(parlor::Seat seat, std::span<const Plugin> earlier) const {
    return prizes_for(*this, seat, std::vector<Game>(earlier.begin(), earlier.end()));
  }
};

}  // namespace chopsticks
