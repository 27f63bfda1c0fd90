// Checkers as the SDK sees it: the rules, joined to the picture, the controls, the engine and PDN.
#pragma once

#include <parlor/parlor.hpp>

#include "ai/engine.hpp"
#include "checkerboard/pdn.hpp"
#include "checkerboard/playable.hpp"
#include "checkerboard/speech.hpp"
#include "info.hpp"
#include "rules.hpp"

namespace checkers {

struct Plugin : checkerboard::Playable<Plugin, Game, look> {
  using Engine = checkers::Engine;
  using Records = checkerboard::Pdn<Game, checkerboard::Kin::checkers, about>;
  static constexpr int node_budget = 5'000'000;

  static parlor::Info info() { return about(); }
  std::string notice() const { return notice_text(*this); }
  std::string spoken_name(Move move) const {
    return checkerboard::in_words(checkerboard::ply_of<Game>(*this, move));
  }

  std::vector<std::string> prizes(Seat seat, std::span<const Plugin> earlier) const {
    return prizes_for(*this, seat, std::vector<Game>(earlier.begin(), earlier.end()));
  }
};

}  // namespace checkers
