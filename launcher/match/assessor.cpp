#include "match/assessor.hpp"

#include <algorithm>
#include <numeric>

#include "base/message.hpp"
#include "plugin/moves.hpp"

namespace parlor::match {
namespace {

Assessment at_the_end(const plugin::Status& status) {
  Proof proof = Outcome{status.verdict}.won_by(status.turn) ? Proof::win : Proof::loss;
  if (status.verdict == Verdict::draw) proof = Proof::draw;
  return {status.turn, chance_of(proof), proof, 0};
}

bool is_legal(const plugin::Status& status, const std::string& move) {
  return std::ranges::find(status.legal, move) != status.legal.end();
}

}  // namespace

void Assessor::heed_stop() const {
  if (!stop_.stop_requested()) return;
  throw plugin::Failure(tr("it was no longer wanted"), plugin::Blame::system);
}

float Assessor::as_seen_by(const std::string& level, const plugin::Line& line) {
  constexpr Effort if_timed{20};
  const SearchRequest request{.level = level, .movetime = if_timed, .processor_time = true};
  const float chance = game_.think(line, request, stop_, {}).chance;
  heed_stop();
  return chance;
}

void Assessor::stand_by(const plugin::Line& line, Assessment told) {
  notebook_.stand_by(key(line), std::move(told));
}

Assessment Assessor::position(const plugin::Line& line, Effort effort,
                              const plugin::Progress& progress) {
  // With more outcomes than two dice have, each would get too little of the effort.
  constexpr std::size_t most_outcomes = 36;
  heed_stop();
  const plugin::Status status = plugin::known_status(game_, line);
  if (status.over()) return at_the_end(status);
  if (!status.roll_due() || status.legal.size() > most_outcomes) {
    return searched(line, status, effort, progress);
  }
  return mean_of_rolls(line, status, effort);
}

Assessment Assessor::searched(const plugin::Line& line, const plugin::Status& status, Effort effort,
                              const plugin::Progress& progress) {
  const std::uint64_t page = key(line);
  const auto known = notebook_.find(page, effort);
  if (known && (status.roll_due() || is_legal(status, known->move()))) return *known;

  const SearchRequest request{
      .purpose = Purpose::analyse, .movetime = std::max(effort, Effort(1)), .processor_time = true};
  plugin::Report report = game_.think(line, request, stop_, progress);
  heed_stop();
  if (status.roll_due()) report.line.clear();
  Assessment found{status.turn,     rounded_chance(report.chance), report.proof,
                   report.distance, std::move(report.line),        report.depth};
  if (found.proof == Proof::none) found.distance = -1;
  // What was known came from a save, and does not fit the game.
  if (known) notebook_.stand_by(page, found);
  return notebook_.write(page, std::move(found), effort);
}

Assessment Assessor::mean_of_rolls(plugin::Line line, const plugin::Status& status, Effort effort) {
  const double total = std::accumulate(status.weights.begin(), status.weights.end(), 0.0);
  const Effort share = effort / static_cast<int>(status.legal.size());
  Assessment mean{status.turn, 0};
  line.moves.emplace_back();
  for (std::size_t at = 0; at < status.legal.size(); ++at) {
    line.moves.back() = status.legal[at];
    const plugin::Status next = plugin::known_status(game_, line);
    const Assessment outcome = next.over() ? at_the_end(next) : searched(line, next, share, {});
    mean.chance += outcome.chance_for(mean.turn) * static_cast<float>(status.weights[at] / total);
    const Proof proof = outcome.proof_for(mean.turn);
    mean.proof = at == 0 || proof == mean.proof ? proof : Proof::none;
  }
  mean.chance = mean.proof == Proof::none ? rounded_chance(mean.chance) : chance_of(mean.proof);
  return mean;
}

Assessment Assessor::move(const plugin::Line& line, const std::string& move, Effort effort) {
  const Seat mover = plugin::known_status(game_, line).turn;
  plugin::Line next = line;
  next.moves.push_back(move);
  return value_of(mover, move, position(next, effort));
}

std::vector<Assessment> Assessor::moves(const plugin::Line& line, Effort effort) {
  const plugin::Status status = plugin::known_status(game_, line);
  std::vector<Assessment> values;
  if (status.over() || status.roll_due()) return values;
  for (const std::string& legal : status.legal) values.push_back(move(line, legal, effort));
  // Of equal moves, the one that a hint has named comes first.
  if (const auto known = notebook_.find(key(line), {})) {
    std::ranges::stable_partition(values, [&](auto& one) { return one.move() == known->move(); });
  }
  std::ranges::stable_sort(values, is_better);
  return values;
}

Assessment Assessor::played_out(const plugin::Line& line, Assessment value, std::size_t plies) {
  constexpr int further_plies = 6;
  constexpr Effort glance{3};
  const bool decided = value.proof == Proof::win || value.proof == Proof::loss;
  if (decided && value.distance >= 0 &&
      std::cmp_less_equal(value.distance, plies + further_plies)) {
    plies = std::max<std::size_t>(plies, value.distance);
  }
  std::vector<std::string> expected = std::exchange(value.line, {});
  plugin::Line reached = line;
  for (std::size_t at = 0; value.line.size() < plies; ++at) {
    const plugin::Status status = plugin::known_status(game_, reached);
    if (status.over() || status.roll_due()) break;
    if (at >= expected.size() || !is_legal(status, expected[at])) {
      expected =
          status.legal.size() == 1 ? status.legal : searched(reached, status, glance, {}).line;
      at = 0;
    }
    value.line.push_back(expected.at(at));
    reached.moves.push_back(expected[at]);
  }
  return value;
}

}  // namespace parlor::match
