#include "wording.hpp"

#include <array>

#include <parlor/listing.hpp>
#include <parlor/phrase.hpp>

#include "board/words.hpp"

namespace chess {
namespace {

using parlor::arg;
using parlor::phrase;
using parlor::phrase_count;

/// The draw by the fifty-move rule is announced this many plies ahead.
constexpr int warning_plies = 20;

int points_held(const Placement& pieces, Seat side) {
  int sum = 0;
  for (const Square square : Squares{pieces.all(side)}) {
    sum += points_of(pieces.kind_at(square));
  }
  return sum;
}

using From = parlor::Argument<"from">;
using To = parlor::Argument<"to">;

std::string spoken_walk(Kind kind, const From& from, const To& to) {
  switch (kind) {
    // TRANSLATORS: A spoken move.
    case Kind::pawn: return phrase("pawn from {from} to {to}", from, to);
    case Kind::knight: return phrase("knight from {from} to {to}", from, to);
    case Kind::bishop: return phrase("bishop from {from} to {to}", from, to);
    case Kind::rook: return phrase("rook from {from} to {to}", from, to);
    case Kind::queen: return phrase("queen from {from} to {to}", from, to);
    default: return phrase("king from {from} to {to}", from, to);
  }
}

std::string victim_name(Kind kind) {
  // TRANSLATORS: What a spoken move takes.
  constexpr std::array names = {phrase("pawn"), phrase("knight"), phrase("bishop"), phrase("rook"),
                                phrase("queen")};
  return names[index(kind)];
}

std::string spoken_capture(Kind kind, const From& from, Kind taken, const To& to) {
  const parlor::Argument<"victim"> victim{victim_name(taken)};
  switch (kind) {
    // TRANSLATORS: {victim} is such as "rook".
    case Kind::pawn: return phrase("pawn from {from} takes {victim} on {to}", from, victim, to);
    case Kind::knight: return phrase("knight from {from} takes {victim} on {to}", from, victim, to);
    case Kind::bishop: return phrase("bishop from {from} takes {victim} on {to}", from, victim, to);
    case Kind::rook: return phrase("rook from {from} takes {victim} on {to}", from, victim, to);
    case Kind::queen: return phrase("queen from {from} takes {victim} on {to}", from, victim, to);
    default: return phrase("king from {from} takes {victim} on {to}", from, victim, to);
  }
}

std::string spoken_promotion(Kind kind, const parlor::Argument<"move">& move) {
  switch (kind) {
    // TRANSLATORS: {move} is such as "pawn from b7 to b8".
    case Kind::knight: return phrase("{move}, becomes a knight", move);
    case Kind::bishop: return phrase("{move}, becomes a bishop", move);
    case Kind::rook: return phrase("{move}, becomes a rook", move);
    default: return phrase("{move}, becomes a queen", move);
  }
}

std::string spoken_step(const Position& position, Move move) {
  if (move.castles()) {
    // TRANSLATORS: Spoken after the side's name: "White, castles kingside".
    return move.to() > move.from() ? phrase("castles kingside") : phrase("castles queenside");
  }
  const Kind kind = position.pieces().kind_at(move.from());
  const Kind taken = position.captured_by(move);
  const From from{square_name(move.from())};
  const To to{square_name(move.to())};
  if (move.manner() == Manner::en_passant) {
    const Square passed = square_at(file_of(move.to()), rank_of(move.from()));
    return phrase("pawn from {from} to {to}, takes pawn on {square} en passant", from, to,
                  arg<"square">(square_name(passed)));
  }
  std::string words =
      taken == Kind::none ? spoken_walk(kind, from, to) : spoken_capture(kind, from, taken, to);
  return move.promotes() ? spoken_promotion(move.promotion(), {words}) : words;
}

}  // namespace

std::string square_label(const Placement& pieces, Square square) {
  const std::string name = square_name(square);
  if (!holds(pieces.occupied(), square)) return phrase("{square}, empty", arg<"square">(name));
  return parlor::listed({name, piece_name(pieces.at(square))}, parlor::ListOf::items);
}

std::string promotion_label(Kind kind) {
  switch (kind) {
    case Kind::knight: return phrase("Promote to a knight");
    case Kind::bishop: return phrase("Promote to a bishop");
    case Kind::rook: return phrase("Promote to a rook");
    default: return phrase("Promote to a queen");
  }
}

std::string piece_name(Piece piece) {
  constexpr std::array whites = {phrase("white pawn"),   phrase("white knight"),
                                 phrase("white bishop"), phrase("white rook"),
                                 phrase("white queen"),  phrase("white king")};
  constexpr std::array blacks = {phrase("black pawn"),   phrase("black knight"),
                                 phrase("black bishop"), phrase("black rook"),
                                 phrase("black queen"),  phrase("black king")};
  return (side_of(piece) == white ? whites : blacks)[index(kind_of(piece))];
}

std::string spoken_move(const Position& position, Move move) {
  const Position next = position.after(move);
  if (!next.in_check()) return spoken_step(position, move);
  const auto step = arg<"move">(spoken_step(position, move));
  return can_move(next) ? phrase("{move}, check", step) : phrase("{move}, checkmate", step);
}

int lead_in_points(const Placement& pieces, Seat side) {
  return points_held(pieces, side) - points_held(pieces, other(side));
}

std::string lead_text(const Placement& pieces, Seat side) {
  const int lead = lead_in_points(pieces, side);
  if (lead <= 0) return {};
  return phrase_count("{count} point ahead", "{count} points ahead", lead);
}

std::string notice_text(const Game& game) {
  if (game.outcome().over() || game.adjudicate().over()) return {};
  if (game.board().in_check())
    return phrase("{side} is in check.", arg<"side">(side_name(game.turn())));
  const int left = quiet_ply_limit - game.board().quiet_plies();
  if (left > warning_plies) return {};
  const int moves = (left + 1) / 2;
  return phrase_count("A draw in {count} move, unless a pawn moves or a piece is captured.",
                      "A draw in {count} moves, unless a pawn moves or a piece is captured.",
                      moves);
}

}  // namespace chess
