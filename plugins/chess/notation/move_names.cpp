#include "notation/move_names.hpp"

#include "board/moves.hpp"
#include "board/words.hpp"

namespace chess {
namespace {

/// As little of the piece's square as tells it from others of its kind that could make the move.
std::string distinction(const Position& position, Move move) {
  const Placement& pieces = position.pieces();
  const Square from = move.from();
  Bits rivals = 0;
  for (const Move rival : legal_moves(position, pieces.all(pieces.kind_at(from)) ^ bit(from))) {
    if (rival.to() == move.to()) rivals |= bit(rival.from());
  }
  if (rivals == 0) return {};
  if ((rivals & file_bits(file_of(from))) == 0) return {file_letter(from)};
  if ((rivals & rank_bits(rank_of(from))) == 0) return {rank_digit(from)};
  return square_name(from);
}

std::string san_without_check(const Position& position, Move move) {
  if (move.castles()) return move.to() > move.from() ? "O-O" : "O-O-O";
  const Kind kind = position.pieces().kind_at(move.from());
  const bool captures = position.captured_by(move) != Kind::none;
  std::string name;
  if (kind != Kind::pawn) {
    name = capital_letter(kind) + distinction(position, move);
  } else if (captures) {
    name = file_letter(move.from());
  }
  if (captures) name += 'x';
  name += square_name(move.to());
  if (move.promotes()) name += {'=', capital_letter(move.promotion())};
  return name;
}

}  // namespace

std::string uci_name(Move move, Variant variant) {
  const bool two_steps = variant == Variant::standard && standard_castling(move.from(), move.to());
  std::string name = square_name(move.from()) + square_name(two_steps ? move.landing() : move.to());
  if (move.promotes()) name += small_letter(move.promotion());
  return name;
}

std::string san_name(const Position& position, Move move) {
  std::string name = san_without_check(position, move);
  if (const Position next = position.after(move); next.in_check()) {
    name += can_move(next) ? '+' : '#';
  }
  return name;
}

}  // namespace chess
