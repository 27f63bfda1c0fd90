// What every game of the family gives the SDK in the same way.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "checkerboard/controls.hpp"
#include "checkerboard/editor.hpp"
#include "checkerboard/notices.hpp"
#include "checkerboard/reasons.hpp"
#include "checkerboard/view/picture.hpp"

namespace checkerboard {

/// Joins the rules `G` to the picture, the controls, the editor and the coach. `Plugin` is the
/// exported class, which derives from this one.
template <class Plugin, Checkered G, const Look& Looks>
struct Playable : G {
  using Editor = checkerboard::Editor<G, Looks>;

  static Plugin start(const parlor::Options& options) { return {{G::start(options)}}; }

  static parlor::Result<Plugin> parse(std::string_view text, const parlor::Options& options) {
    const parlor::Result<G> game = G::parse(text, options);
    if (!game) return game.refusal();
    return Plugin{{*game}};
  }

  void draw(parlor::Canvas& canvas, const parlor::Scene<Plugin>& scene) const {
    draw_game<G>(canvas, Looks, *this, parlor::scene_of<G>(scene));
  }

  parlor::Reaction react(const parlor::Event& event, const parlor::Scene<Plugin>& scene) const {
    return react_to(event, this->situation(), scene, scene.outcome);
  }

  std::string score(parlor::Seat seat) const { return score_text(this->captured_by(seat)); }

  std::optional<parlor::Reason> reason_for(const parlor::Case<typename G::Move>& asked) const {
    return reason_in<G>(*this, asked);
  }
};

}  // namespace checkerboard
