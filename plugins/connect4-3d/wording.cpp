#include "wording.hpp"

#include <vector>

#include <parlor/listing.hpp>

#include "info.hpp"

namespace connect4_3d {

using parlor::arg;
using parlor::phrase;

std::string peg_label(const Game& game, Game::Move peg) {
  const auto name = arg<"peg">(Game::name(peg));
  if (game.height(peg) == 0) return phrase("Peg {peg}, empty", name);
  std::vector<std::string> owners;
  owners.reserve(game.height(peg));
  for (int level = 0; level < game.height(peg); ++level) {
    const Places place = only(peg + level * peg_count);
    owners.emplace_back(
        colour_names[(game.beads(parlor::Seat::first).places & place) != 0 ? 0 : 1]);
  }
  const auto stack = arg<"sides">(parlor::listed(owners, parlor::ListOf::items));
  if (game.height(peg) == side)
    return phrase("Peg {peg}, full, from the bottom: {sides}", name, stack);
  // TRANSLATORS: Spoken. {sides} says whose each piece is: "Amber, Teal, Teal".
  return phrase("Peg {peg}, from the bottom: {sides}", name, stack);
}

std::string spoken_move(const Game& game, Game::Move peg) {
  // TRANSLATORS: A move, as it is spoken. The bead lands on {level}, from 1 at the bottom to 4.
  return phrase("peg {peg}, level {level}", arg<"peg">(Game::name(peg)),
                arg<"level">(game.height(peg) + 1));
}

}  // namespace connect4_3d
