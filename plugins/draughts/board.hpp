// The pieces as bitboards, and what a move does to them.
#pragma once

#include <parlor/random.hpp>

#include "move.hpp"

namespace draughts {

struct Board {
  Bits own = 0;  ///< The pieces of the seat to move.
  Bits opposing = 0;
  Bits kings = 0;
  Seat turn = white;
  Variant variant = Variant::international;

  static constexpr Board start(Variant variant) {
    const Geometry& shape = geometry_of(variant);
    return {.own = shape.rows(shape.width() + 1, shape.size),
            .opposing = shape.rows(0, shape.width() - 1),
            .variant = variant};
  }

  bool operator==(const Board&) const = default;

  const Geometry& geometry() const { return geometry_of(variant); }
  Bits pieces(Seat seat) const { return seat == turn ? own : opposing; }
  Bits occupied() const { return own | opposing; }
  Bits vacant() const {
    // A choice between constants is ready sooner than a look-up.
    constexpr Bits ten = geometry_of(Variant::international).squares;
    constexpr Bits eight = geometry_of(Variant::brazilian).squares;
    return (variant == Variant::international ? ten : eight) ^ occupied();
  }

  std::uint64_t key() const {
    // A product carries differences only upwards, so each term is turned to a place of its own.
    return parlor::mix(own * 0x9e3779b97f4a7c15 + std::rotl(opposing * 0xc2b2ae3d27d4eb4f, 21) +
                       std::rotl(kings * 0xd6e8feb86659fd93, 42) +
                       (parlor::index(turn) + 2 * static_cast<Bits>(variant)) * 0xa0761d6478bd642f);
  }

  /// The same pieces with the other seat to move.
  Board passed() const { return {opposing, own, kings, other(turn), variant}; }

  /// The same position with White to move: turned round, if need be, with the colours exchanged.
  Board upright() const {
    if (turn == white) return *this;
    const Geometry& shape = geometry();
    return {shape.turned(own), shape.turned(opposing), kings == 0 ? 0 : shape.turned(kings), white,
            variant};
  }

  /// Whether the mover has a move that captures nothing, or would have if no capture were due.
  bool can_step() const {
    const Bits up = turn == white ? own : own & kings;
    const Bits down = turn == white ? own & kings : own;
    return ((up >> 6 | up >> 5 | down << 5 | down << 6) & vacant()) != 0;
  }

  /// The opposing pieces that have a vacant square behind them, seen along that diagonal.
  Bits exposed(int step) const { return opposing & shifted(vacant(), -step); }

  /// The mover's pieces that stand next to a piece which they can jump.
  Bits jumpers() const {
    return own & (exposed(-6) << 6 | exposed(-5) << 5 | exposed(5) >> 5 | exposed(6) >> 6);
  }

  bool king_can_capture() const {
    return (own & kings) != 0 &&
           (king_prey<-6>() | king_prey<-5>() | king_prey<5>() | king_prey<6>()) != 0;
  }

  bool can_capture() const { return jumpers() != 0 || king_can_capture(); }

  /// Whether the position before the move could come again.
  bool reversible(Move move) const {
    return move.captured() == 0 && (kings & bit(move.from())) != 0;
  }

  Board after(Move move) const {
    const Bits from = bit(move.from());
    const Bits to = bit(move.to());
    const Bits crown = (kings & from) != 0 ? to : to & geometry().far_rows[parlor::index(turn)];
    return {opposing ^ move.captured(), own ^ from ^ to,
            (kings & ~(from | move.captured())) | crown, other(turn), variant};
  }

 private:
  template <int Step>
  Bits king_prey() const {
    return shifted(slid<Step>(own & kings, vacant()), Step) & exposed(Step);
  }
};

}  // namespace draughts
