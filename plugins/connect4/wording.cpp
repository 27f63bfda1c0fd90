#include "wording.hpp"

#include <vector>

#include <parlor/listing.hpp>

#include "info.hpp"

namespace connect4 {

using parlor::arg;
using parlor::phrase;

std::string column_label(const Game& game, Game::Move column) {
  const auto name = arg<"column">(game.name(column));
  if (game.height(column) == 0) return phrase("Column {column}, empty", name);
  std::vector<std::string> owners;
  owners.reserve(game.height(column));
  for (int row = 0; row < game.height(column); ++row) {
    owners.emplace_back(
        colour_names[(game.discs(parlor::Seat::first) & cell_at(column, row)) != 0 ? 0 : 1]);
  }
  const auto stack = arg<"sides">(parlor::listed(owners, parlor::ListOf::items));
  if (game.is_full(column))
    return phrase("Column {column}, full, from the bottom: {sides}", name, stack);
  // TRANSLATORS: Spoken. {sides} says whose each piece is: "Yellow, Red, Red".
  return phrase("Column {column}, from the bottom: {sides}", name, stack);
}

std::string spoken_move(const Game& game, Game::Move column) {
  // TRANSLATORS: A move, as it is spoken.
  return phrase("column {column}", arg<"column">(game.name(column)));
}

}  // namespace connect4
