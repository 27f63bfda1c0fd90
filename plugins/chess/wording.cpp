#include "wording.hpp"

#include <parlor/text.hpp>

#include "board/words.hpp"

namespace chess {
namespace {

/// The draw by the fifty-move rule is announced this many plies ahead.
constexpr int warning_plies = 20;

int points_held(const Placement& pieces, Seat side) {
  int sum = 0;
  for (const Square square : Squares{pieces.all(side)}) {
    sum += points_of(pieces.kind_at(square));
  }
  return sum;
}

std::string spoken_step(const Position& position, Move move) {
  if (move.castles()) return move.to() > move.from() ? "castles kingside" : "castles queenside";
  const Kind taken = position.captured_by(move);
  std::string words = kind_name(position.pieces().kind_at(move.from())) + " from " +
                      square_name(move.from()) +
                      (taken == Kind::none ? " to " : " takes " + kind_name(taken) + " on ") +
                      square_name(move.to());
  if (move.manner() == Manner::en_passant) words += ", en passant";
  if (move.promotes()) words += ", becomes a " + kind_name(move.promotion());
  return words;
}

}  // namespace

std::string piece_on(const Placement& pieces, Square square) {
  return kind_name(pieces.kind_at(square)) + " on " + square_name(square);
}

std::string piece_name(Piece piece) {
  return parlor::lower(side_name(side_of(piece))) + " " + kind_name(kind_of(piece));
}

std::string spoken_move(const Position& position, Move move) {
  const Position next = position.after(move);
  if (!next.in_check()) return spoken_step(position, move);
  return spoken_step(position, move) + (can_move(next) ? ", check" : ", checkmate");
}

int lead_in_points(const Placement& pieces, Seat side) {
  return points_held(pieces, side) - points_held(pieces, other(side));
}

std::string lead_text(const Placement& pieces, Seat side) {
  const int lead = lead_in_points(pieces, side);
  if (lead <= 0) return {};
  return std::to_string(lead) + (lead == 1 ? " point ahead" : " points ahead");
}

std::string notice_text(const Game& game) {
  if (game.outcome().over() || game.adjudicate().over()) return {};
  if (game.board().in_check()) return side_name(game.turn()) + " is in check.";
  const int left = quiet_ply_limit - game.board().quiet_plies();
  if (left > warning_plies) return {};
  const int moves = (left + 1) / 2;
  return "A draw in " + std::to_string(moves) + (moves == 1 ? " move" : " moves") +
         ", unless a pawn moves or a piece is captured.";
}

}  // namespace chess
