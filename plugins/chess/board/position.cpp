#include "board/position.hpp"

#include <parlor/random.hpp>

namespace chess {
namespace {

/// A random number for each fact about a position. A key is the exclusive or of those that hold.
struct Zobrist {
  using BySquare = std::array<std::uint64_t, square_count>;

  std::array<BySquare, piece_count> piece;
  BySquare privilege;  ///< A castling rook or an en passant square; their ranks differ.
  std::uint64_t black_to_move;
};

constexpr Zobrist zobrist = [] {
  parlor::Random random(1);
  Zobrist made{};
  for (Zobrist::BySquare& squares : made.piece) {
    for (std::uint64_t& key : squares) key = random.next();
  }
  for (std::uint64_t& key : made.privilege) key = random.next();
  made.black_to_move = random.next();
  return made;
}();

std::uint64_t privileges_key(Bits squares) {
  std::uint64_t key = 0;
  for (const Square square : Squares{squares}) key ^= zobrist.privilege[square];
  return key;
}

}  // namespace

Position::Position(const Setup& setup) : setup_(setup) {
  for (const Square square : Squares{pieces().occupied()}) toggle_keys(pieces().at(square), square);
  key_ ^= privileges_key(setup.castling_rooks);
  if (turn() == black) key_ ^= zobrist.black_to_move;
  begin_turn(setup.en_passant);
}

Bits Position::en_passant_takers() const {
  const Bits target = setup_.en_passant;
  const Bits victim = ahead(other(turn()), target);
  const Bits beside = sideways(victim) & pieces().all(turn(), Kind::pawn);
  Bits takers = 0;
  // Two pawns leave one rank at once, which the pins do not cover.
  for (const Square from : Squares{beside}) {
    const Bits blockers = pieces().occupied() ^ bit(from) ^ victim ^ target;
    const Bits checks = pieces().attackers(other(turn()), pieces().king(turn()), blockers);
    if ((checks & ~victim) == 0) takers |= bit(from);
  }
  return takers;
}

void Position::play(Move move) {
  const Kind kind = pieces().kind_at(move.from());
  const bool progress = kind == Kind::pawn || captured_by(move) != Kind::none;
  const bool double_step = kind == Kind::pawn && gap(move.from(), move.to()) == 16;
  setup_.quiet_plies = progress ? 0 : setup_.quiet_plies + 1;
  if (turn() == black) ++setup_.move_number;
  move_pieces(move);
  lose_castling(bit(move.from()) | bit(move.to()) | (kind == Kind::king ? own_rank(turn(), 0) : 0));
  hand_over(double_step ? bit(move.from() + forward(turn())) : 0);
}

Position Position::after_passing() const {
  Position next = *this;
  next.setup_.quiet_plies = 0;
  if (turn() == black) ++next.setup_.move_number;
  next.hand_over(0);
  return next;
}

inline void Position::put(Piece piece, Square square) {
  setup_.pieces.put(piece, square);
  toggle_keys(piece, square);
}

inline Piece Position::lift(Square square) {
  const Piece piece = setup_.pieces.lift(square);
  toggle_keys(piece, square);
  return piece;
}

inline void Position::toggle_keys(Piece piece, Square square) {
  const std::uint64_t key = zobrist.piece[index(piece)][square];
  key_ ^= key;
  pawn_key_ ^= kind_of(piece) == Kind::pawn ? key : 0;
}

inline void Position::move_pieces(Move move) {
  const Piece mover = lift(move.from());
  if (move.castles()) {
    put(lift(move.to()), move.rook_landing());
  } else if (move.manner() == Manner::en_passant) {
    lift(move.to() - forward(turn()));
  } else if (pieces().at(move.to()) != Piece::none) {
    lift(move.to());
  }
  put(move.promotes() ? piece_of(turn(), move.promotion()) : mover, move.landing());
}

inline void Position::lose_castling(Bits rooks) {
  key_ ^= privileges_key(setup_.castling_rooks & rooks);
  setup_.castling_rooks &= ~rooks;
}

void Position::hand_over(Bits passed_square) {
  key_ ^= zobrist.black_to_move ^ privileges_key(setup_.en_passant);
  setup_.turn = other(turn());
  begin_turn(passed_square);
}

void Position::begin_turn(Bits passed_square) {
  const Square king = pieces().king(turn());
  const Bits opposing = pieces().all(other(turn()));
  const Bits aiming = (diagonals(king) & pieces().diagonal_sliders()) |
                      (straights(king) & pieces().straight_sliders());
  checkers_ = opposing & ((knight_attacks(king) & pieces().all(Kind::knight)) |
                          (pawn_attacks(turn(), bit(king)) & pieces().all(Kind::pawn)));
  pinned_ = 0;
  for (const Square slider : Squares{aiming & opposing}) {
    const Bits shields = between(king, slider) & pieces().occupied();
    checkers_ |= shields == 0 ? bit(slider) : 0;
    pinned_ |= several(shields) ? 0 : shields & ~opposing;
  }
  setup_.en_passant = passed_square;
  if (passed_square != 0 && en_passant_takers() == 0) setup_.en_passant = 0;
  key_ ^= privileges_key(setup_.en_passant);
}

}  // namespace chess
