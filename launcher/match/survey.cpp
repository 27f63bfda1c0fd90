#include "match/survey.hpp"

#include <algorithm>
#include <array>
#include <numeric>

#include "base/message.hpp"
#include "plugin/moves.hpp"

namespace parlor::match {
namespace {

constexpr std::size_t plies_shown = 8;
/// The lines of so many moves are carried on where the engine's own are short.
constexpr std::size_t lines_played_out = 3;

constexpr std::array<Effort, 4> survey_rounds{full_effort / 80, full_effort / 16, full_effort / 4,
                                              full_effort};
/// With more moves than this, they share the effort of so many.
constexpr int moves_at_full_effort = 12;

Candidate candidate_for(Assessor& assessor, const plugin::Line& line, Assessment value,
                        std::size_t rank) {
  if (rank < lines_played_out) value = assessor.played_out(line, std::move(value), plies_shown);
  std::vector<std::string> shown = value.line;
  shown.resize(std::min(shown.size(), plies_shown));
  const auto replay = assessor.game().replay(line, shown);
  if (!replay || replay->plies.size() == line.moves.size()) {
    throw plugin::Failure(tr("it refused a move that it had accepted before"));
  }
  return {std::move(value), {replay->plies.begin() + std::ssize(line.moves), replay->plies.end()}};
}

}  // namespace

std::vector<Assessment> ranked(const Assessment& position, std::vector<Assessment> moves) {
  const auto found = std::ranges::find(moves, position.move(), &Assessment::move);
  if (found == moves.end()) return moves;
  const bool refuted = found->proof != Proof::none && position.proof == Proof::none;
  const Assessment told = refuted ? *found : position;
  moves.erase(found);
  for (Assessment& move : moves) {
    if (move.proof == Proof::none && !(refuted && told.proof == Proof::loss)) {
      move.chance = std::min(move.chance, told.chance);
    }
  }
  std::ranges::stable_sort(moves, is_better);
  const auto place = std::ranges::find_if(
      moves, [&](const Assessment& move) { return move.chance <= told.chance; });
  moves.insert(place, told);
  return moves;
}

void survey(Assessor& assessor, const plugin::Line& line, const SurveyNews& news) {
  const plugin::Status status = plugin::known_status(assessor.game(), line);
  if (status.over()) return news.deepened({assessor.position(line, {})});
  const auto count = static_cast<int>(status.legal.size());
  const auto all = static_cast<float>(
      count * std::accumulate(survey_rounds.begin(), survey_rounds.end(), Effort{}).count());
  Effort spent{};
  for (const Effort effort : survey_rounds) {
    Survey found{assessor.position(line, effort)};
    std::vector<Assessment> values;
    for (const std::string& move : status.legal) {
      const Effort share = effort * std::min(count, moves_at_full_effort) / count;
      values.push_back(assessor.move(line, move, share));
      spent += effort;
      news.progress(static_cast<float>(spent.count()) / all);
    }
    if (!status.roll_due()) {
      values = ranked(found.standing, std::move(values));
      const bool overruled = values.front().move() != found.standing.move();
      found.standing = values.front();
      if (overruled && effort == full_effort) assessor.stand_by(line, found.standing);
    }
    for (Assessment& value : values) {
      const std::size_t rank = status.roll_due() ? lines_played_out : found.candidates.size();
      found.candidates.push_back(candidate_for(assessor, line, std::move(value), rank));
    }
    news.deepened(found);
  }
}

}  // namespace parlor::match
