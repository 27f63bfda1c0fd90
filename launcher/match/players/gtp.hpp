// The words of the Go Text Protocol that both an engine and a referee need.
#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <string_view>

#include <parlor/text.hpp>

#include "plugin/moves.hpp"

namespace parlor::match {

constexpr std::string_view colour_of(Seat seat) { return seat == Seat::first ? "black" : "white"; }

inline std::optional<Seat> seat_of_colour(std::string_view text) {
  const std::string colour = lower(text);
  if (colour == "black" || colour == "b") return Seat::first;
  if (colour == "white" || colour == "w") return Seat::second;
  return std::nullopt;
}

constexpr std::string_view word_for(Proof proof) {
  constexpr std::array proofs = {"unproven", "win", "loss", "draw"};
  return proofs.at(static_cast<std::size_t>(proof));
}

/// The side of the square that a position's first word fills, one character to a cell.
inline std::optional<std::size_t> grid_side(std::string_view position) {
  const std::size_t cells = std::min(position.find(' '), position.size());
  std::size_t side = 3;
  while (side * side < cells) ++side;
  return side * side == cells ? std::optional(side) : std::nullopt;
}

/// GTP's `boardsize` for a game: the side of its grid, or else how many columns its targets form.
std::size_t board_size(plugin::Game& game, const Options& options);

}  // namespace parlor::match
