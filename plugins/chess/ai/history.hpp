// How well moves have done so far in a search, which orders and reduces them from then on.
#pragma once

#include <array>
#include <cstdint>
#include <cstdlib>

#include "board/position.hpp"

namespace chess {

/// A running record within ±`limit`. The nearer it is to a limit, the less it moves that way.
class Merit {
 public:
  static constexpr int limit = 16384;

  int value() const { return value_; }
  void add(int bonus) { value_ += bonus - value_ * std::abs(bonus) / limit; }

 private:
  std::int16_t value_ = 0;
};

/// A piece and where it went, as one number.
using Arrival = std::size_t;
constexpr Arrival no_arrival = piece_count * square_count;

inline Arrival arrival_of(const Position& position, Move move) {
  return index(position.pieces().at(move.from())) * square_count + move.to();
}

/// What a quiet move's record depends on, beside the move itself.
struct Circumstances {
  std::array<Arrival, 2> latest = {no_arrival, no_arrival};  ///< The last two moves.
  Bits threatened = 0;                                       ///< What the opponent attacks.
};

class History {
 public:
  int of_quiet(const Position& position, Move move, const Circumstances& now) const {
    const Arrival arrival = arrival_of(position, move);
    return quiet_[quiet_place(position, move, now)].value() +
           sequels_[now.latest[0]][arrival].value() + sequels_[now.latest[1]][arrival].value();
  }

  int of_noisy(const Position& position, Move move) const {
    return noisy_[arrival_of(position, move)][index(position.captured_by(move))].value();
  }

  void add(const Position& position, Move move, const Circumstances& now, int bonus) {
    const Arrival arrival = arrival_of(position, move);
    if (position.noisy(move)) {
      noisy_[arrival][index(position.captured_by(move))].add(bonus);
      return;
    }
    quiet_[quiet_place(position, move, now)].add(bonus);
    for (const Arrival earlier : now.latest) {
      if (earlier != no_arrival) sequels_[earlier][arrival].add(bonus);
    }
  }

 private:
  /// Fleeing from an attack and walking into one have records of their own.
  static std::size_t quiet_place(const Position& position, Move move, const Circumstances& now) {
    const std::size_t situation = 4 * index(position.turn()) +
                                  (holds(now.threatened, move.from()) ? 2 : 0) +
                                  (holds(now.threatened, move.to()) ? 1 : 0);
    return (situation * square_count + move.from()) * square_count + move.to();
  }

  std::array<Merit, 8 * square_count * square_count> quiet_;
  std::array<std::array<Merit, no_arrival>, no_arrival + 1> sequels_;
  std::array<std::array<Merit, index(Kind::none) + 1>, no_arrival> noisy_;
};

}  // namespace chess
