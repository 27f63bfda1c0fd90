// What the shared code asks of a game, and a move as it sees one.
#pragma once

#include <algorithm>
#include <concepts>

#include "checkerboard/notation.hpp"

namespace checkerboard {

/// The rules of a game of the family. A `Way::move` is a place in `moves()`.
template <class G>
concept Checkered = parlor::Rules<G> && requires(const G game) {
  { game.setup() } -> std::same_as<Setup>;
  { game.situation() } -> std::same_as<Situation>;
};

/// A legal move, with the positions before and after it.
struct Ply {
  Situation before;
  Way way;  ///< The first of the move's, by which it is named.
  Setup after;

  parlor::Seat mover() const { return before.setup.turn; }
  bool by_king() const { return before.setup.on(way.path.front())->king; }
  bool crowns() const { return !by_king() && after.on(way.path.back())->king; }
};

template <Checkered G>
Ply ply_of(const G& game, const typename G::Move& move) {
  const auto legal = game.moves();
  Ply ply{.before = game.situation(), .after = parlor::after(game, move).setup()};
  ply.way = ply.before.first_way(std::ranges::find(legal, move) - legal.begin());
  return ply;
}

/// The legal moves that the text could mean.
template <Checkered G>
std::vector<typename G::Move> candidates_for(const G& game, std::string_view text) {
  const Situation now = game.situation();
  const auto squares = read_path(now.dialect, text);
  if (!squares) return {};
  const auto legal = game.moves();
  std::vector<typename G::Move> fitting;
  for (const std::size_t place : now.fitting_moves(*squares)) fitting.push_back(legal[place]);
  return fitting;
}

}  // namespace checkerboard
