// Chess as the SDK sees it: the rules, joined to the picture, the controls, the engine and PGN.
#pragma once

#include <parlor/parlor.hpp>

#include "ai/engine.hpp"
#include "coach/reasons.hpp"
#include "controls.hpp"
#include "editor.hpp"
#include "info.hpp"
#include "records/records.hpp"
#include "rules.hpp"
#include "view/table.hpp"
#include "wording.hpp"

namespace chess {

struct Plugin : Game {
  using Editor = chess::Editor;
  using Records = chess::Records;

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

  std::string spoken_name(Move move) const { return spoken_move(board(), move); }
  std::string score(Seat seat) const { return lead_text(board().pieces(), seat); }
  std::string notice() const { return notice_text(*this); }

  std::optional<parlor::Reason> reason_for(const parlor::Case<Move>& asked) const {
    return reason_in(board(), asked);
  }

  std::vector<std::string> prizes(Seat seat, std::span<const Plugin> earlier) const {
    std::vector<Position> positions;
    for (const Plugin& game : earlier) positions.push_back(game.board());
    positions.push_back(board());
    return prizes_for(seat, positions);
  }
};

}  // namespace chess
