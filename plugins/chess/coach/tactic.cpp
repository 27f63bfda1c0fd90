#include "coach/tactic.hpp"

#include <algorithm>

#include "board/moves.hpp"

namespace chess {
namespace {

using Idea = Tactic::Idea;

/// A line, seen just after its first move.
class Strike {
 public:
  Strike(const Position& position, std::span<const Move> line)
      : before_(position.pieces()),
        after_(position.after(line.front())),
        line_(line),
        side_(position.turn()),
        striker_(line.front().landing()) {}

  std::optional<Tactic> capture(int profit) const {
    if (profit <= 0) return std::nullopt;
    if (recapturable()) return Tactic{Idea::cheaper_piece, striker_, striker_};
    const Bits defenders = pieces().attackers(other(side_), striker_, pieces().occupied());
    const Bits pinned = defenders & after_.pinned();
    if (pinned == 0) return Tactic{Idea::undefended, striker_, striker_};
    return Tactic{Idea::pinned_defender, striker_, first_square(pinned)};
  }

  bool recapturable() const {
    return std::ranges::count(legal_moves(after_), striker_, &Move::to) > 0;
  }

  std::optional<Tactic> fork(int least) const {
    Bits prey = 0;
    for (const Square square : Squares{targets_of(striker_)}) {
      const bool defended = pieces().attackers(other(side_), square, pieces().occupied()) != 0;
      if (!defended || rank(square) > rank(striker_)) prey |= bit(square);
    }
    for (const Square victim : Squares{prey}) {
      if (!falls(victim, 2, least) || !several(prey)) continue;
      const Square decoy = dearest(prey & ~bit(victim));
      if (rank(decoy) < std::min(rank(victim), points_of(Kind::knight))) continue;
      return rank(decoy) > rank(victim) ? Tactic{Idea::fork, decoy, victim}
                                        : Tactic{Idea::fork, victim, decoy};
    }
    return std::nullopt;
  }

  /// A pin counts if the move makes it, or attacks the pinned piece.
  std::optional<Tactic> pin_or_skewer(int least) const {
    for (const Square slider : Squares{sliders()}) {
      const Bits fronts =
          targets_of(slider) & (slider == striker_ ? everywhere : targets_of(striker_));
      for (const Square front : Squares{fronts}) {
        const Bits hidden = targets_of(slider, bit(front)) & ~targets_of(slider);
        if (hidden == 0) continue;
        const Square back = first_square(hidden);
        if (rank(back) > rank(front)) {
          if (falls(front, 4, least) || taken_by(slider, back, least)) {
            return Tactic{Idea::pin, front, back};
          }
        } else if (slider == striker_ && line_[1].from() == front &&
                   taken_by(slider, back, least)) {
          return Tactic{Idea::skewer, front, back};
        }
      }
    }
    return std::nullopt;
  }

  std::optional<Tactic> discovery(int least) const {
    for (const Square slider : Squares{sliders() & ~bit(striker_)}) {
      const Bits earlier = attacks_of(pieces().at(slider), slider, before_.occupied());
      for (const Square target : Squares{targets_of(slider) & ~earlier}) {
        if (!holds(between(slider, target), line_.front().from())) continue;
        const bool distracts = rank(target) > rank(slider) && line_[2].from() == striker_ &&
                               taken_by(striker_, line_[2].to(), least);
        if (distracts || taken_by(slider, target, least)) {
          return Tactic{Idea::discovery, target, slider};
        }
      }
    }
    return std::nullopt;
  }

 private:
  const Placement& pieces() const { return after_.pieces(); }
  bool is_king(Square square) const { return pieces().kind_at(square) == Kind::king; }
  Bits sliders() const {
    return pieces().all(side_) & (pieces().diagonal_sliders() | pieces().straight_sliders());
  }

  /// A piece's points, the king's being the most.
  int rank(Square square) const {
    return is_king(square) ? 1 + points_of(Kind::queen) : points_of(pieces().kind_at(square));
  }

  Square dearest(Bits set) const {
    Square best = first_square(set);
    for (const Square square : Squares{set}) best = rank(square) > rank(best) ? square : best;
    return best;
  }

  /// The opposing pieces that a piece attacks, when it can see through those of `clear`.
  Bits targets_of(Square from, Bits clear = 0) const {
    return attacks_of(pieces().at(from), from, pieces().occupied() & ~clear) &
           pieces().all(other(side_));
  }

  /// Whether the next move of the side takes that piece where it stands, with the one named.
  bool taken_by(Square taker, Square victim, int least) const {
    return holds(pieces().all(other(side_)), victim) && rank(victim) >= least &&
           line_[1].from() != victim && line_[2].from() == taker && line_[2].to() == victim;
  }

  /// Whether the piece is taken by that ply, where it stands or after giving itself for another.
  bool falls(Square victim, std::size_t last_ply, int least) const {
    if (rank(victim) < least) return false;
    Position position = after_;
    for (std::size_t ply = 1; ply <= last_ply && ply < line_.size(); ++ply) {
      const Move move = line_[ply];
      if (position.turn() == side_ && move.to() == victim) return true;
      if (move.from() == victim) {
        if (position.captured_by(move) == Kind::none) return false;
        victim = move.to();
      }
      position.play(move);
    }
    return false;
  }

  Placement before_;
  Position after_;
  std::span<const Move> line_;
  Seat side_;
  Square striker_;
};

}  // namespace

std::optional<Tactic> tactic_in(const Position& position, std::span<const Move> line, int debt) {
  if (line.empty() || line.front().castles()) return std::nullopt;
  const Strike strike(position, line);
  const Move move = line.front();
  const Kind taken = move.manner() == Manner::en_passant ? Kind::none : position.captured_by(move);
  const int price = strike.recapturable() ? points_of(position.pieces().kind_at(move.from())) : 0;
  const int profit = taken == Kind::none ? 0 : points_of(taken) - price - debt;
  // What follows is the point only if it takes more than the move itself, and is more than a trade.
  const int least = std::max(profit + 1, 1);
  if (line.size() > 2) {
    if (const auto tactic = strike.discovery(least)) return tactic;
    if (const auto tactic = strike.fork(least)) return tactic;
    if (const auto tactic = strike.pin_or_skewer(least)) return tactic;
  }
  return strike.capture(profit);
}

}  // namespace chess
