// Connect4 3D as the SDK sees it: the rules, joined to the picture and the evaluation.
#pragma once

#include <parlor/parlor.hpp>

#include "evaluation.hpp"
#include "info.hpp"
#include "parts.hpp"
#include "reasons.hpp"
#include "rules.hpp"
#include "view.hpp"
#include "wording.hpp"

namespace connect4_3d {

struct Plugin : Game {
  static constexpr float evaluation_scale = 100;
  static constexpr int node_budget = 5'000'000;

  static parlor::Info info() { return about(); }
  static std::vector<parlor::Mesh> meshes() { return part_meshes(); }

  int evaluate() const { return evaluation_of(*this); }
  bool quiet() const { return is_quiet(*this); }

  void draw(parlor::Canvas& canvas, const parlor::Scene<Plugin>& scene) const {
    draw_game(canvas, *this, parlor::scene_of<Game>(scene));
  }

  static parlor::Reaction react(const parlor::Event& event, const parlor::Scene<Plugin>& scene) {
    return react_to(event, scene);
  }

  std::string spoken_name(Move peg) const { return spoken_move(*this, peg); }

  std::optional<parlor::Reason> reason_for(const parlor::Case<Move>& asked) const {
    return reason_in(*this, asked);
  }

  std::vector<std::string> prizes(parlor::Seat seat, std::span<const Plugin> /*earlier*/) const {
    return prizes_for(*this, seat);
  }
};

}  // namespace connect4_3d
