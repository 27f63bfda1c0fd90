// A game's position with its history: what stands behind a parlor_state.
#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "parlor/abi.h"
#include "parlor/detail/sighting.hpp"
#include "parlor/game.hpp"

namespace parlor::detail {

template <Rules G>
class State {
 public:
  using Move = typename G::Move;

  static Result<State> start(const Options& options, std::string_view position) {
    if (trim(position).empty()) return State(start_of<G>(options));
    if constexpr (HasPositions<G>) {
      const Result<G> game = G::parse(trim(position), options);
      if (!game) return game.refusal();
      return State(*game);
    } else {
      std::vector<std::string> written;
      const Result<G> game = replay(start_of<G>(options), position, [&](const G& now, Move move) {
        written.push_back(now.name(move));
      });
      if (!game) return game.refusal();
      return State(*game, written);
    }
  }

  /// The answer points back at this state, which must outlive it.
  Result<State> play(std::string_view text) const {
    const Result<Move> move = read_move(game_, text);
    if (!move) return move.refusal();
    State next(after(game_, *move));
    next.parent_ = this;
    next.move_ = *move;
    next.played_on_ = played_on_ || outcome().over();
    if constexpr (Repeats<G>) next.sighting_.emplace(next.game_.key(), &*sighting_);
    return next;
  }

  const G& game() const { return game_; }
  /// The move that led here, if any.
  const std::optional<Move>& last() const { return move_; }
  /// The position in which `last` was played.
  const G& before() const { return parent_->game_; }

  /// The earlier states, oldest first, as `project` sees each.
  template <class Projection>
  auto earlier(Projection project) const {
    std::vector<decltype(project(*this))> all;
    for (const State* at = parent_; at != nullptr; at = at->parent_) all.push_back(project(*at));
    std::ranges::reverse(all);
    return all;
  }

  std::vector<std::uint64_t> earlier_keys() const {
    if constexpr (Keyed<G>) {
      return earlier([](const State& state) -> std::uint64_t { return state.game_.key(); });
    }
    return {};
  }

  Outcome outcome() const {
    if (const Outcome played_out = game_.outcome(); played_out.over()) return played_out;
    if constexpr (Repeats<G>) {
      // TRANSLATORS: Why a game was drawn: the same position came up again.
      if (sighting_->count() >= G::repetitions) return Outcome::draw(phrase("repetition"));
    }
    if constexpr (Adjudicated<G>) return game_.adjudicate();
    return {};
  }

  Scene<G> scene(View view) const {
    Scene<G> made{std::move(view)};
    for (const State* at = this; at->move_; at = at->parent_) made.moves.push_back(*at->move_);
    std::reverse(made.moves.begin(), made.moves.end());
    made.last = move_;
    if (parent_ != nullptr) made.before = parent_->game_;
    made.outcome = outcome();
    if (!made.pointed.empty()) {
      if (const auto pointed = read_move(game_, made.pointed)) made.pointed_move = *pointed;
    }
    return made;
  }

  const parlor_status* status() {
    const Outcome judged = outcome();
    const bool played_out = game_.outcome().over();
    texts_ = {.reason = std::string(judged.reason), .position = position()};
    if (!played_out) texts_.legal = legal();
    if (move_) texts_.move = parent_->game_.name(*move_);
    if constexpr (Explains<G>) {
      if (played_out) texts_.reason = game_.explain();
    }
    if constexpr (Notices<G>) {
      if (!judged.over()) texts_.notice = game_.notice();
    }
    for (const Seat seat : {Seat::first, Seat::second}) describe(seat, judged);
    status_ = {.size = sizeof status_,
               .turn = static_cast<std::uint32_t>(game_.turn()),
               .verdict = static_cast<std::uint32_t>(judged.verdict),
               .reason = texts_.reason.c_str(),
               .legal = texts_.legal.c_str(),
               .move = texts_.move.c_str(),
               .position = texts_.position.c_str(),
               .notice = texts_.notice.c_str(),
               .scores = {texts_.scores[0].c_str(), texts_.scores[1].c_str()},
               .prizes = {texts_.prizes[0].c_str(), texts_.prizes[1].c_str()}};
    if (judged.over() && !played_out) status_.flags |= PARLOR_ADJUDICATED;
    if (forced_pass(game_)) status_.flags |= PARLOR_MUST_PASS;
    if (!played_out && is_roll_due(game_)) describe_roll();
    if (!played_out) describe_flags();
    if constexpr (Merited<G>) status_.merit = game_.final_merit();
    return &status_;
  }

 private:
  struct Texts {
    std::string reason, legal, move, position, notice;
    std::array<std::string, 2> scores, prizes;
  };

  explicit State(G game, std::vector<std::string> opening = {})
      : game_(std::move(game)), opening_(std::move(opening)) {
    if constexpr (Repeats<G>) sighting_.emplace(game_.key(), nullptr);
  }

  std::string position() const {
    if constexpr (HasPositions<G>) {
      return game_.position();
    } else {
      std::vector<std::string> names;
      const State* at = this;
      for (; at->move_; at = at->parent_) names.push_back(at->parent_->game_.name(*at->move_));
      std::ranges::reverse(names);
      names.insert(names.begin(), at->opening_.begin(), at->opening_.end());
      // Short moves run together, as in "4453", unless that would read as something else.
      const bool brief = std::ranges::all_of(names, [](auto& name) { return name.size() == 1; });
      return join(names, brief && at->only_brief_moves() ? "" : " ");
    }
  }

  bool only_brief_moves() const {
    if (game_.outcome().over()) return true;
    const auto moves = game_.moves();
    return std::ranges::all_of(
        moves, [&](auto& move) { return std::string(game_.name(move)).size() == 1; });
  }

  std::string legal() const {
    std::vector<std::string> names;
    for (const auto& move : game_.moves()) names.push_back(game_.name(move));
    return join(names);
  }

  void describe_roll() {
    weights_.clear();
    for (const auto& outcome : game_.moves()) weights_.push_back(weight_of(game_, outcome));
    status_.roller = std::exchange(status_.turn, PARLOR_CHANCE);
    status_.weights = weights_.data();
  }

  void describe_flags() {
    if constexpr (JudgesFlags<G>) {
      for (const Seat seat : {Seat::first, Seat::second}) {
        status_.flag_fallen[index(seat)] =
            static_cast<std::uint32_t>(game_.flag_fallen(seat).verdict);
      }
    }
  }

  void describe(Seat seat, const Outcome& judged) {
    if constexpr (Scores<G>) texts_.scores[index(seat)] = game_.score(seat);
    if constexpr (AwardsPrizes<G>) {
      if (!judged.over() || played_on_) return;
      const std::vector<G> games = earlier([](const State& state) { return state.game_; });
      texts_.prizes[index(seat)] = join(game_.prizes(seat, games));
    }
  }

  G game_;
  std::vector<std::string> opening_;  ///< In a first state, the moves that stood for its position.
  const State* parent_ = nullptr;
  std::optional<Move> move_;
  std::optional<Sighting> sighting_;  ///< Only where repetition draws.
  bool played_on_ = false;  ///< Past a draw, as a record may be. Such a game earns no prize.
  Texts texts_;
  std::vector<std::uint32_t> weights_;
  parlor_status status_{};
};

}  // namespace parlor::detail
