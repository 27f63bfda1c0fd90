// The positions of one ply.
#pragma once

#include <map>

#include "../ai/node.hpp"

namespace connect4 {

/// By merged key, so that transpositions and mirror images count once.
using Layer = std::map<std::uint64_t, Game>;

/// Adds the unfinished games that are one move on from `game`.
inline void add_replies(const Game& game, Layer& layer) {
  if (game.outcome().over()) return;
  for (const Game::Move move : game.moves()) {
    const Game next = parlor::after(game, move);
    if (!next.outcome().over()) layer.emplace(merged_key(next.key()), next);
  }
}

/// Where Master first moves: as first player, and as second.
inline std::array<Layer, 2> first_layers() {
  std::array<Layer, 2> layers = {Layer{{Game{}.key(), Game{}}}, Layer{}};
  add_replies(Game{}, layers[1]);
  return layers;
}

}  // namespace connect4
