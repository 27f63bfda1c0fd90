// How a game starts and ends.
#include "rules.hpp"

#include <parlor/chance.hpp>

#include "board/blockade.hpp"
#include "board/material.hpp"
#include "notation/fen.hpp"
#include "notation/move_names.hpp"
#include "notation/move_reader.hpp"

namespace chess {
namespace {

using parlor::phrase;

Variant variant_in(const parlor::Options& options) {
  const auto found = options.find("variant");
  return found != options.end() && found->second == "960" ? Variant::chess960 : Variant::standard;
}

}  // namespace

Game Game::start(const parlor::Options& options) {
  if (variant_in(options) == Variant::standard) return {};
  const auto number = static_cast<int>(parlor::seed_of(options) % start_count);
  return Game(Position(start_setup(number)), Variant::chess960);
}

parlor::Result<Game> Game::parse(std::string_view text, const parlor::Options& options) {
  const auto board = read_fen(text, variant_in(options));
  if (!board) return board.refusal();
  return Game(*board, variant_in(options));
}

std::string Game::position() const { return write_fen(board_, variant_); }

parlor::Outcome Game::outcome() const {
  if (can_move(board_)) return {};
  if (board_.in_check()) return parlor::Outcome::win(other(turn()), phrase("checkmate"));
  return parlor::Outcome::draw(phrase("stalemate"));
}

parlor::Outcome Game::adjudicate() const {
  if (too_little_material(board_.pieces()))
    return parlor::Outcome::draw(phrase("too little material"));
  if (board_.quiet_plies() < quiet_ply_limit) return {};
  return parlor::Outcome::draw(phrase("fifty moves without a capture or a pawn's move"));
}

parlor::Outcome Game::flag_fallen(Seat seat) const {
  if (enough_to_mate(board_.pieces(), other(seat)) && !blockaded(board_)) {
    // TRANSLATORS: Why a game was won: the opponent's time ran out.
    return parlor::Outcome::win(other(seat), phrase("time"));
  }
  return parlor::Outcome::draw(phrase("time running out against a side that could never mate"));
}

std::string Game::name(Move move) const { return uci_name(move, variant_); }
std::string Game::shown_name(Move move) const { return san_name(board_, move); }
parlor::Result<Move> Game::read(std::string_view text) const { return find_move(board_, text); }

}  // namespace chess
