// Lists only legal moves: a check narrows the targets, and a pin keeps a piece on its line.
#include "board/moves.hpp"

#include <algorithm>

namespace chess {
namespace {

enum class Wanted : std::uint8_t { all, noisy, quiet };

template <Seat side, Wanted wanted>
class Generator {
 public:
  Generator(const Position& position, Moves& moves)
      : position_(position),
        pieces_(position.pieces()),
        moves_(moves),
        king_(pieces_.king(side)),
        occupied_(pieces_.occupied()) {}

  /// Adds the moves of the pieces on `sources`.
  void add_moves(Bits sources) {
    sources &= pieces_.all(side);
    const Bits checkers = position_.checkers();
    if (!several(checkers)) {
      const Bits answers =
          checkers == 0 ? everywhere : checkers | between(king_, first_square(checkers));
      add_men(sources & ~position_.pinned(), answers);
      for (const Square from : Squares{sources & position_.pinned()}) {
        add_men(bit(from), answers & pin_line(from));
      }
    }
    if (wanted != Wanted::quiet && position_.setup().en_passant != 0) add_en_passant(sources);
    if (holds(sources, king_)) add_king();
  }

 private:
  static constexpr Seat opponent = other(side);
  static constexpr int step = forward(side);

  Bits wanted_targets() const {
    if (wanted == Wanted::noisy) return pieces_.all(opponent);
    return wanted == Wanted::quiet ? ~occupied_ : ~pieces_.all(side);
  }

  /// What the king would see through a pinned piece, as far as the pinner.
  Bits pin_line(Square pinned) const {
    const Bits through = occupied_ ^ bit(pinned);
    if (holds(diagonals(king_), pinned)) return bishop_attacks(king_, through) & diagonals(pinned);
    const bool upright = file_of(pinned) == file_of(king_);
    return rook_attacks(king_, through) &
           (upright ? file_bits(file_of(king_)) : rank_bits(rank_of(king_)));
  }

  void add_from(Square from, Bits targets) {
    for (const Square to : Squares{targets}) moves_.add({from, to});
  }

  /// All but the king.
  void add_men(Bits sources, Bits allowed) {
    add_pawns(sources & pieces_.all(Kind::pawn), allowed);
    const Bits targets = allowed & wanted_targets();
    for (const Square from : Squares{sources & pieces_.all(Kind::knight)}) {
      add_from(from, knight_attacks(from) & targets);
    }
    for (const Square from : Squares{sources & pieces_.diagonal_sliders()}) {
      add_from(from, bishop_attacks(from, occupied_) & targets);
    }
    for (const Square from : Squares{sources & pieces_.straight_sliders()}) {
      add_from(from, rook_attacks(from, occupied_) & targets);
    }
  }

  void add_pawns(Bits pawns, Bits allowed) {
    constexpr Bits last_rank = own_rank(side, 7);
    const Bits advanced = ahead(side, pawns);
    const Bits steps = advanced & ~occupied_;
    if (wanted != Wanted::quiet) {
      const Bits prey = pieces_.all(opponent) & allowed;
      add_pawn_captures(leftward(advanced) & prey, step - 1);
      add_pawn_captures(rightward(advanced) & prey, step + 1);
    }
    for (const Square to : Squares{steps & allowed & last_rank}) {
      if (wanted != Wanted::quiet) moves_.add({to - step, to, Manner::to_queen});
      if (wanted != Wanted::noisy) add_underpromotions(to - step, to);
    }
    if (wanted == Wanted::noisy) return;
    const Bits double_steps = ahead(side, steps & own_rank(side, 2)) & ~occupied_;
    for (const Square to : Squares{steps & allowed & ~last_rank}) moves_.add({to - step, to});
    for (const Square to : Squares{double_steps & allowed}) moves_.add({to - 2 * step, to});
  }

  void add_pawn_captures(Bits targets, int stride) {
    for (const Square to : Squares{targets}) {
      if (holds(own_rank(side, 7), to)) {
        moves_.add({to - stride, to, Manner::to_queen});
        add_underpromotions(to - stride, to);
      } else {
        moves_.add({to - stride, to});
      }
    }
  }

  void add_underpromotions(Square from, Square to) {
    for (const Manner manner : {Manner::to_knight, Manner::to_rook, Manner::to_bishop}) {
      moves_.add({from, to, manner});
    }
  }

  void add_en_passant(Bits sources) {
    for (const Square from : Squares{position_.en_passant_takers() & sources}) {
      moves_.add({from, first_square(position_.setup().en_passant), Manner::en_passant});
    }
  }

  void add_king() {
    // The king is lifted, since it cannot hide from a slider behind itself.
    const Bits blockers = occupied_ ^ bit(king_);
    for (const Square to : Squares{king_attacks(king_) & wanted_targets()}) {
      if (pieces_.attackers(opponent, to, blockers) == 0) moves_.add({king_, to});
    }
    if (wanted == Wanted::noisy || position_.in_check()) return;
    for (const Square rook : Squares{position_.setup().castling_rooks & own_rank(side, 0)}) {
      const Move move(king_, rook, Manner::castling);
      if (way_is_clear(move)) moves_.add(move);
    }
  }

  bool way_is_clear(Move castling) const {
    if ((castling_way(castling) & occupied_) != 0) return false;
    // In Chess960 the rook may have been shielding the king's landing square.
    const Bits others = occupied_ ^ bit(king_) ^ bit(castling.to());
    const Bits king_way = between(king_, castling.landing()) | bit(castling.landing());
    for (const Square square : Squares{king_way}) {
      if (pieces_.attackers(opponent, square, others) != 0) return false;
    }
    return true;
  }

  const Position& position_;
  const Placement& pieces_;
  Moves& moves_;
  Square king_;
  Bits occupied_;
};

/// Flattened, since in a large unit the compiler would leave even the adding of a move as a call.
template <Wanted wanted>
[[gnu::flatten]] Moves generate(const Position& position, Bits sources = everywhere) {
  Moves moves;
  if (position.turn() == white) {
    Generator<white, wanted>(position, moves).add_moves(sources);
  } else {
    Generator<black, wanted>(position, moves).add_moves(sources);
  }
  return moves;
}

}  // namespace

Moves legal_moves(const Position& position, Bits sources) {
  return generate<Wanted::all>(position, sources);
}

Moves noisy_moves(const Position& position) { return generate<Wanted::noisy>(position); }
Moves quiet_moves(const Position& position) { return generate<Wanted::quiet>(position); }

bool can_move(const Position& position) {
  const Placement& pieces = position.pieces();
  const Bits free_pawns = pieces.all(position.turn(), Kind::pawn) & ~position.pinned();
  const bool pawn_can_step = (ahead(position.turn(), free_pawns) & ~pieces.occupied()) != 0;
  if (pawn_can_step && !position.in_check()) return true;
  const Bits king = pieces.all(Kind::king);
  return !generate<Wanted::all>(position, king).empty() ||
         !generate<Wanted::all>(position, ~king).empty();
}

bool is_legal(const Position& position, Move move) {
  if (!holds(position.pieces().all(position.turn()), move.from())) return false;
  const Moves moves = generate<Wanted::all>(position, bit(move.from()));
  return std::ranges::find(moves, move) != moves.end();
}

}  // namespace chess
