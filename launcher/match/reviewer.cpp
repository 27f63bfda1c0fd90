#include "match/reviewer.hpp"

#include <algorithm>
#include <set>

#include "match/grading.hpp"
#include "match/match.hpp"
#include "plugin/moves.hpp"

namespace parlor::match {
namespace {

/// A call names its position by all the moves that lead to it, so the positions of a very long game
/// are named from a recent one. Enough moves stay for any rule about repetition.
class Waypoints {
 public:
  Waypoints(plugin::Game& game, const plugin::Line& line) : game_(game), line_(line) {}

  plugin::Line to(std::size_t played) {
    constexpr std::size_t stretch = 512;
    const std::size_t from = played < 2 * stretch ? 0 : (played / stretch - 1) * stretch;
    if (from != from_) start_at(from, played);
    if (!start_) return shortened(line_, played);
    const auto moves = std::span(line_.moves).subspan(from, played - from);
    return {line_.options, *start_, {moves.begin(), moves.end()}};
  }

 private:
  void start_at(std::size_t from, std::size_t played) {
    from_ = from;
    start_.reset();
    if (from == 0) return;
    const std::string goal = plugin::known_status(game_, shortened(line_, played)).position;
    start_ = plugin::known_status(game_, shortened(line_, from)).position;
    // A game's text need not hold all of its position.
    const auto reached = game_.status(to(played));
    if (!reached || reached->position != goal) start_.reset();
  }

  plugin::Game& game_;
  const plugin::Line& line_;
  std::size_t from_ = 0;
  std::optional<std::string> start_;
};

/// What a middling level makes of a move. Nothing where it cannot be asked.
std::optional<float> plain_view(Assessor& assessor, plugin::Line line, const Assessment& value) {
  const std::vector<Level>& levels = assessor.game().info().levels;
  line.moves.push_back(value.move());
  const plugin::Status status = plugin::known_status(assessor.game(), line);
  if (status.over() || status.roll_due()) return value.chance;
  if (levels.empty()) return std::nullopt;
  const float chance = assessor.as_seen_by(levels[(levels.size() - 1) / 2].id, line);
  return status.turn == value.turn ? chance : 1 - chance;
}

bool could_be_seen(Assessor& assessor, const plugin::Line& line, const Critique& critique) {
  constexpr int in_sight = 6;
  constexpr float noticeable = 0.1F;
  const Assessment& best = critique.best;
  if (!is_plain(critique.why) || critique.played.lost_within(best.turn, in_sight)) return true;
  if (best.proof == Proof::win && best.distance >= 0 && best.distance <= in_sight) return true;
  const auto better = plain_view(assessor, line, best);
  const auto worse = plain_view(assessor, line, critique.played);
  return better && worse &&
         (*better - *worse) * weight_of_costs(assessor.game().info()) >= noticeable;
}

/// A hint or a try in Practice gets the figures that the player has been shown.
void stand_by(Assessor& assessor, plugin::Line line, const Mistake& mistake,
              const GameMoment& after) {
  assessor.stand_by(line, mistake.best);
  line.moves.push_back(mistake.played.move());
  if (!after.standing.line.empty()) assessor.stand_by(line, after.standing);
}

/// Each position gets a glance, then a share of the effort unless that has proven it, and a closer
/// look if a move beside it seems a mistake. Effort is counted as it is given, never by a clock.
class Reviewer {
 public:
  Reviewer(Assessor& assessor, const plugin::Line& line, const ReviewListener& listener,
           Effort effort)
      : assessor_(assessor),
        line_(line),
        listener_(listener),
        waypoints_(assessor.game(), line),
        review_(line.moves),
        left_(effort) {}

  Review run() && {
    constexpr Effort largest_share{150};
    for (std::size_t to_do = line_.moves.size() + 1; to_do > 0; --to_do) {
      // Half is kept back for closer looks.
      share_ = std::clamp(left_ / static_cast<int>(2 * to_do), glance, largest_share);
      const std::size_t played = to_do - 1;
      look_at(played, glance);
      if (!proven(played) && share_ > glance) look_at(played, share_);
      for (std::size_t ply = played; ply < line_.moves.size() && settle(ply);) ++ply;
    }
    return std::move(review_);
  }

 private:
  static constexpr Effort glance{2};

  const Assessment& standing(std::size_t played) const { return review_.moment(played)->standing; }
  bool proven(std::size_t played) const { return standing(played).proof != Proof::none; }

  void look_at(std::size_t played, Effort effort) {
    const plugin::Line line = waypoints_.to(played);
    const plugin::Status status = plugin::known_status(assessor_.game(), line);
    GameMoment moment{assessor_.position(line, effort)};
    if (status.legal.size() < 2 || status.over()) moment.next = GameMoment::Next::no_choice;
    if (status.roll_due()) moment.next = GameMoment::Next::roll;
    left_ -= effort;
    tell(played, std::move(moment));
  }

  void tell(std::size_t played, GameMoment moment) {
    moment.standing.line.resize(std::min<std::size_t>(moment.standing.line.size(), 1));
    moment.standing.depth = 0;
    listener_.moment(played, moment);
    review_.add(played, std::move(moment));
  }

  /// False if there was nothing more to see.
  bool look_closer(std::size_t played, Effort effort) {
    if (proven(played) || !looked_closer_.insert(played).second) return false;
    look_at(played, effort);
    return true;
  }

  Grade seeming_grade(std::size_t ply) const {
    const Assessment& before = standing(ply);
    return grade_in(assessor_.game().info(), before,
                    value_of(before.turn, line_.moves[ply], standing(ply + 1)));
  }
  bool seems_a_mistake(std::size_t ply) const { return seeming_grade(ply) != Grade::sound; }

  /// Judges one move. True if that has changed the position after it, and so perhaps the next.
  bool settle(std::size_t ply) {
    if (review_.mistakes().contains(ply)) return false;
    // Beside a proof, another is usually near, and worth more than any estimate.
    const bool by_a_proof = proven(ply) != proven(ply + 1);
    if (!by_a_proof && !seems_a_mistake(ply)) return false;
    // A blunder is plain to see, while a slight mistake may be only a shallow search.
    const bool doubtful = by_a_proof || seeming_grade(ply) == Grade::mistake;
    const Effort closer = std::min(full_effort, (doubtful ? 5 : 2) * share_);
    const bool changed = look_closer(ply + 1, closer);
    look_closer(ply, closer);
    if (review_.moment(ply)->next == GameMoment::Next::choice && seems_a_mistake(ply)) confirm(ply);
    return changed;
  }

  void confirm(std::size_t ply) {
    constexpr Effort for_lines{30};
    const plugin::Line line = waypoints_.to(ply);
    const Effort effort = proven(ply) ? glance : 2 * share_;
    Mistake mistake{criticise(assessor_, line, line_.moves[ply], effort)};
    left_ -= effort + for_lines;
    if (mistake.grade == Grade::sound) return;
    mistake.visible = could_be_seen(assessor_, line, mistake);
    // A proof makes all or nothing of what may be the faintest slip.
    const bool by_proof = mistake.best.proof != Proof::none || mistake.played.proof != Proof::none;
    if (by_proof && !mistake.visible) mistake.grade = Grade::mistake;
    mistake.played.depth = mistake.best.depth = 0;
    tell(ply, {mistake.best});
    looked_closer_.insert({ply, ply + 1});
    stand_by(assessor_, line, mistake, *review_.moment(ply + 1));
    listener_.mistake(ply, mistake);
    review_.add(ply, std::move(mistake));
  }

  Assessor& assessor_;
  const plugin::Line& line_;
  const ReviewListener& listener_;
  Waypoints waypoints_;
  Review review_;
  Effort left_;
  Effort share_{};
  std::set<std::size_t> looked_closer_;
};

bool replays(plugin::Game& game, const plugin::Line& line, const Assessment& value) {
  const auto replay = game.replay(line, value.line);
  return replay && replay->plies.size() == line.moves.size() + value.line.size();
}

}  // namespace

Review review(Assessor& assessor, const plugin::Line& line, const ReviewListener& listener,
              Effort effort) {
  return Reviewer(assessor, line, listener, effort).run();
}

std::optional<Review> recall_review(Assessor& assessor, const plugin::Line& line,
                                    std::string_view text) {
  const auto kept = Review::read(text, line.moves);
  if (!kept) return std::nullopt;
  plugin::Game& game = assessor.game();
  Review review = *kept;
  for (auto [ply, mistake] : kept->mistakes()) {
    const plugin::Line before = shortened(line, ply);
    if (!replays(game, before, mistake.played) || !replays(game, before, mistake.best)) return {};
    mistake.why = reason_for(game, before, mistake.played, mistake.best);
    stand_by(assessor, before, mistake, *kept->moment(ply + 1));
    review.add(ply, std::move(mistake));
  }
  return review;
}

}  // namespace parlor::match
