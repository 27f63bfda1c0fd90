// Positions and plain searches for the Draughts tests.
#pragma once

#include <algorithm>
#include <set>
#include <string>

#include <parlor/assets.hpp>
#include <parlor/notation.hpp>

#include "ai/knowledge.hpp"
#include "rules.hpp"
#include "support/catch.hpp"

namespace draughts::test {

using Names = std::set<std::string>;

constexpr std::array variants{Variant::international, Variant::brazilian};

inline std::string rules_of(Variant variant) {
  return variant == Variant::brazilian ? "brazilian" : "international";
}

inline Game position(std::string_view fen, Variant variant = Variant::international) {
  const auto game = Game::parse(fen, {{"rules", rules_of(variant)}});
  if (!game) FAIL(game.reason());
  return *game;
}

inline Game played(Game game, std::string_view moves) {
  for (const std::string& word : parlor::words(moves)) {
    const auto move = game.read(word);
    if (!move) FAIL(word << ": " << move.reason());
    game.play(*move);
  }
  return game;
}

inline Names legal_names(const Game& game) {
  Names names;
  for (const Move move : game.moves()) names.insert(game.name(move));
  return names;
}

inline Endgames shipped_tables(Variant variant) {
  return {variant, parlor::asset(rules_of(variant) + "-endgames.bin")};
}

/// Men and kings on random squares. The game may be over.
inline Game scattered(parlor::Random& random, int own, int opposing, Variant variant) {
  Board board{.turn = random.below(2) == 0 ? white : black, .variant = variant};
  const Geometry& shape = board.geometry();
  while (count(board.occupied()) < own + opposing) {
    const Bits piece = bit(shape.cell_of(1 + static_cast<int>(random.below(shape.square_count()))));
    if ((board.occupied() & piece) != 0) continue;
    const Seat seat = count(board.own) < own ? board.turn : other(board.turn);
    (seat == board.turn ? board.own : board.opposing) |= piece;
    board.kings |= random.below(3) == 0 ? piece : piece & shape.far_rows[parlor::index(seat)];
  }
  return Game(board);
}

/// Whether the seat can force a win within so many plies, by trying every move.
inline bool forces_win(const Game& game, Seat seat, int plies) {
  if (game.outcome().over()) return game.outcome().won_by(seat);
  if (plies == 0 || game.adjudicate().over()) return false;
  const auto wins = [&](Move move) {
    return forces_win(parlor::after(game, move), seat, plies - 1);
  };
  const Moves moves = game.moves();
  return game.turn() == seat ? std::ranges::any_of(moves, wins) : std::ranges::all_of(moves, wins);
}

}  // namespace draughts::test
