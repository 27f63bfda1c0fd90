#include "ai/move_picker.hpp"

#include "ai/exchange.hpp"
#include "board/moves.hpp"

namespace chess {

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
  // Until a move has a record, these favour saving a piece and shun leaving one to a pawn.
  constexpr int escape_bonus = 2000;
  constexpr int pawn_penalty = 8000;
  const Placement& pieces = position_.pieces();
  const Seat opponent = other(position_.turn());
  const Bits pawn_prey = pawn_attacks(opponent, pieces.all(opponent, Kind::pawn));
  for (const Move move : quiet_moves(position_)) {
    if (move == remembered_ || move == killer_) continue;
    int promise = history_.of_quiet(position_, move, circumstances_);
    if (pieces.kind_at(move.from()) != Kind::pawn) {
      promise += holds(circumstances_.threatened, move.from()) ? escape_bonus : 0;
      promise += holds(pawn_prey, move.from()) ? pawn_penalty : 0;
      promise -= holds(circumstances_.threatened, move.to()) ? escape_bonus : 0;
      promise -= holds(pawn_prey, move.to()) ? pawn_penalty : 0;
    }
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
