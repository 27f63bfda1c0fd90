#include "ai/move_picker.hpp"

#include "ai/checks.hpp"
#include "ai/exchange.hpp"
#include "board/moves.hpp"

namespace chess {
namespace {

/// What a quiet move promises before it has a history: to give check, or to take a piece out of
/// danger and not into it.
class Instinct {
 public:
  Instinct(const Position& position, Bits threatened) {
    const Seat opponent = other(position.turn());
    const Bits pawn_prey = pawn_attacks(opponent, position.pieces().all(opponent, Kind::pawn));
    for (const Kind kind : all_kinds) {
      outlooks_[index(kind)].checking = checking_squares(position, kind);
      if (kind == Kind::pawn) continue;
      outlooks_[index(kind)].attacked = threatened;
      outlooks_[index(kind)].attacked_by_pawns = pawn_prey;
    }
  }

  int promise(Kind kind, Move move) const {
    const Outlook& outlook = outlooks_[index(kind)];
    const auto danger = [&](Square square) {
      return attack_weight * int{holds(outlook.attacked, square)} +
             pawn_attack_weight * int{holds(outlook.attacked_by_pawns, square)};
    };
    return check_weight * int{holds(outlook.checking, move.to())} + danger(move.from()) -
           danger(move.to());
  }

 private:
  static constexpr int attack_weight = 2'000;
  static constexpr int pawn_attack_weight = 8'000;
  static constexpr int check_weight = 10'000;

  struct Outlook {
    Bits checking = 0, attacked = 0, attacked_by_pawns = 0;
  };

  std::array<Outlook, all_kinds.size()> outlooks_;
};

}  // namespace

Move MovePicker::next() {
  switch (stage_) {
    case Stage::remembered:
      stage_ = Stage::list_noisy;
      if (remembered_ && (quiet_wanted_ || position_.noisy(remembered_)) &&
          is_legal(position_, remembered_)) {
        return remembered_;
      }
      [[fallthrough]];
    case Stage::list_noisy:
      list_noisy();
      stage_ = Stage::noisy;
      [[fallthrough]];
    case Stage::noisy:
      if (const Move move = next_sound_capture()) return move;
      stage_ = Stage::list_quiet;
      if (quiet_wanted_ && killer_ && killer_ != remembered_ && !position_.noisy(killer_) &&
          is_legal(position_, killer_)) {
        return killer_;
      }
      [[fallthrough]];
    case Stage::list_quiet:
      if (quiet_wanted_) list_quiet();
      stage_ = Stage::quiet;
      [[fallthrough]];
    case Stage::quiet:
      if (quiet_wanted_ && candidate_count_ > 0) return take_best();
      stage_ = Stage::losing;
      [[fallthrough]];
    case Stage::losing:
      if (losing_wanted_ && losing_given_ < losing_.size()) return losing_[losing_given_++];
  }
  return {};
}

void MovePicker::list_noisy() {
  for (const Move move : noisy_moves(position_)) {
    if (move == remembered_) continue;
    const int gain = worth(position_.captured_by(move)) + worth(move.promotion());
    candidates_[candidate_count_++] = {16 * gain + history_.of_noisy(position_, move) / 4, move};
  }
}

void MovePicker::list_quiet() {
  const Instinct instinct(position_, circumstances_.threatened);
  for (const Move move : quiet_moves(position_)) {
    if (move == remembered_ || move == killer_) continue;
    const int promise = history_.of_quiet(position_, move, circumstances_) +
                        instinct.promise(position_.pieces().kind_at(move.from()), move);
    candidates_[candidate_count_++] = {promise, move};
  }
}

Move MovePicker::take_best() {
  std::size_t best = 0;
  int highest = candidates_[0].promise;
  for (std::size_t at = 1; at < candidate_count_; ++at) {
    best = candidates_[at].promise > highest ? at : best;
    highest = std::max(highest, candidates_[at].promise);
  }
  const Move move = candidates_[best].move;
  candidates_[best] = candidates_[--candidate_count_];
  return move;
}

Move MovePicker::next_sound_capture() {
  while (candidate_count_ > 0) {
    const Move move = take_best();
    if (gains_at_least(position_, move, 0)) return move;
    losing_.add(move);
  }
  return {};
}

}  // namespace chess
