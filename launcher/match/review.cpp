#include "match/review.hpp"

#include <algorithm>

#include "match/match.hpp"
#include "plugin/moves.hpp"

namespace parlor::match {

namespace {

constexpr float mistake_cost = 0.15F;
constexpr float blunder_cost = 0.3F;

Assessment ending(const plugin::Status& status) {
  Proof proof = Outcome{status.verdict}.won_by(status.turn) ? Proof::win : Proof::loss;
  if (status.verdict == Verdict::draw) proof = Proof::draw;
  return {status.turn, chance_of(proof), proof, 0};
}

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

}  // namespace

Judgement judge(const Assessment& before, const std::string& move, const Assessment& after) {
  const Seat mover = before.turn;
  Judgement judgement{.cost = std::max(0.0F, before.chance - after.chance_for(mover)),
                      .exact = before.proof != Proof::none && after.proof != Proof::none};
  if (move == before.best || before.best.empty()) return judgement;
  if (judgement.cost >= mistake_cost) judgement.grade = Grade::mistake;
  // Even in a lost game, a player wants to know about the block that they missed.
  const bool gave_up = after.lost_within(mover, 1) && !before.lost_within(mover, 2);
  if (judgement.cost >= blunder_cost || gave_up) judgement.grade = Grade::blunder;
  return judgement;
}

Harm harm_of(const Assessment& before, const Assessment& after) {
  if (before.proof == Proof::none || after.proof == Proof::none) {
    // A move that cost so little is flagged only for giving up at once.
    constexpr float least_worth_telling = 0.1F;
    const float cost = before.chance - after.chance_for(before.turn);
    return cost < least_worth_telling ? Harm::lost_at_once : Harm::chances_fell;
  }
  if (before.proof == Proof::loss) return Harm::lost_at_once;
  if (before.proof == Proof::draw) return Harm::draw_to_loss;
  return after.proof == Proof::draw ? Harm::win_to_draw : Harm::win_to_loss;
}

Assessment assess(plugin::Game& game, const plugin::Line& line, std::chrono::milliseconds time,
                  const std::stop_token& stop) {
  const plugin::Status status = plugin::known_status(game, line);
  if (status.over()) return ending(status);
  const plugin::Report report =
      game.think(line, {.purpose = Purpose::analyse, .movetime = time}, stop, [](const auto&) {});
  return {status.turn, report.chance, report.proof, report.distance,
          report.line.empty() ? "" : report.line.front()};
}

void review(plugin::Game& game, const plugin::Line& line, const std::stop_token& stop,
            const std::function<void(std::size_t, const Assessment&)>& found) {
  using std::chrono::milliseconds;
  const auto deadline = std::chrono::steady_clock::now() + review_time;
  Waypoints waypoints(game, line);
  for (std::size_t left = line.moves.size() + 1; left > 0; --left) {
    const auto time = duration_cast<milliseconds>(deadline - std::chrono::steady_clock::now());
    const auto share =
        std::clamp(time / static_cast<int>(left), milliseconds(2), milliseconds(500));
    const Assessment assessment = assess(game, waypoints.to(left - 1), share, stop);
    if (stop.stop_requested()) return;
    found(left - 1, assessment);
  }
}

std::optional<int> moves_to_end(int distance) {
  return distance > 0 ? std::optional((distance + 1) / 2) : std::nullopt;
}

}  // namespace parlor::match
