// A possible position, and how a move changes it.
#pragma once

#include <cstdint>

#include "board/move.hpp"
#include "board/setup.hpp"

namespace chess {

/// Fifty moves each without a capture or a pawn's move are a draw.
constexpr int quiet_ply_limit = 100;

class Position {
 public:
  /// The setup must be possible. Its en passant square is dropped unless that capture is legal.
  explicit Position(const Setup& setup = start_setup());

  const Setup& setup() const { return setup_; }
  const Placement& pieces() const { return setup_.pieces; }
  Seat turn() const { return setup_.turn; }
  int quiet_plies() const { return setup_.quiet_plies; }

  /// Equal for positions that the repetition rule counts as the same.
  std::uint64_t key() const { return key_; }
  std::uint64_t pawn_key() const { return pawn_key_; }

  Bits checkers() const { return checkers_; }
  bool in_check() const { return checkers_ != 0; }

  /// The mover's pieces that shield its king.
  Bits pinned() const { return pinned_; }

  /// The mover's pawns that may take en passant.
  Bits en_passant_takers() const;

  Kind captured_by(Move move) const {
    if (move.manner() == Manner::en_passant) return Kind::pawn;
    return move.castles() ? Kind::none : pieces().kind_at(move.to());
  }

  /// Whether the move captures or makes a queen.
  bool noisy(Move move) const {
    return captured_by(move) != Kind::none || move.manner() == Manner::to_queen;
  }

  /// The move must be legal.
  void play(Move move);

  Position after(Move move) const {
    Position next = *this;
    next.play(move);
    return next;
  }

  /// The position if the mover, who must not be in check, could pass. Nothing before a pass counts
  /// towards a draw.
  Position after_passing() const;

 private:
  void put(Piece piece, Square square);
  Piece lift(Square square);
  void toggle_keys(Piece piece, Square square);
  void move_pieces(Move move);
  void lose_castling(Bits rooks);
  void hand_over(Bits passed_square);
  void begin_turn(Bits passed_square);

  Setup setup_;
  std::uint64_t key_ = 0;
  std::uint64_t pawn_key_ = 0;
  Bits checkers_ = 0;
  Bits pinned_ = 0;
};

}  // namespace chess
