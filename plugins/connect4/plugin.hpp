// Connect4 as the SDK sees it: the rules, joined to the picture, the engine and the records.
#pragma once

#include <parlor/parlor.hpp>

#include "ai/engine.hpp"
#include "info.hpp"
#include "reasons.hpp"
#include "records.hpp"
#include "rules.hpp"
#include "view.hpp"
#include "wording.hpp"

namespace connect4 {

struct Plugin : Game {
  using Records = connect4::Records;
  static constexpr int node_budget = 5'000'000;

  struct Engine : connect4::Engine {
    Engine()
        : connect4::Engine(Book(parlor::asset("book.bin")),
                           Openings(parlor::asset("openings.bin"))) {}
  };

  /// The classic evaluation of a three that is likely to decide the game.
  static constexpr float evaluation_scale = 600;

  static parlor::Info info() { return about(); }

  void draw(parlor::Canvas& canvas, const parlor::Scene<Plugin>& scene) const {
    draw_game(canvas, *this, scene, {scene.last, scene.pointed_move});
  }

  std::string spoken_name(Move column) const { return spoken_move(*this, column); }

  std::optional<parlor::Reason> reason_for(const parlor::Case<Move>& asked) const {
    return reason_in(*this, asked);
  }

  std::vector<std::string> prizes(parlor::Seat seat, std::span<const Plugin> /*earlier*/) const {
    return prizes_for(*this, seat);
  }
};

}  // namespace connect4
