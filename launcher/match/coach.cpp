#include "match/coach.hpp"

#include <algorithm>

#include "match/grading.hpp"
#include "match/plain_reasons.hpp"

namespace parlor::match {

bool is_plain(const Reason& reason) {
  using namespace plain_reason;
  return reason.kind == proof || reason.kind == score || reason.kind == chances;
}

Reason reason_for(plugin::Game& game, const plugin::Line& line, const Assessment& played,
                  const std::optional<Assessment>& better) {
  Case<std::string> asked{.line = played.line, .proof = played.proof};
  if (better) {
    asked.better = better->line;
    asked.better_proof = better->proof;
  }
  if (auto own = game.explain(line, asked); own && !own->sentence.empty()) return std::move(*own);
  return better ? reason_against(game, line, played, *better)
                : reason_in_favour(game, line, played);
}

Advice advise(Assessor& assessor, const plugin::Line& line, const plugin::Progress& progress) {
  const Assessment best =
      assessor.played_out(line, assessor.position(line, full_effort, progress), shown_plies);
  return {best, reason_for(assessor.game(), line, best)};
}

Critique criticise(Assessor& assessor, const plugin::Line& line, const std::string& move,
                   Effort effort) {
  const Info& info = assessor.game().info();
  Assessment best = assessor.position(line, effort);
  Assessment played = move == best.move() ? best : assessor.move(line, move, effort);
  if (grade_in(info, best, played) != Grade::sound && best.proof == Proof::none) {
    // The better move must stand up to the same look that the played one has had.
    best = std::max(best, assessor.move(line, best.move(), effort), is_better);
  }
  best = assessor.played_out(line, best, shown_plies);
  played = move == best.move() ? best : assessor.played_out(line, played, shown_plies);
  const Grade grade = grade_in(info, best, played);
  const auto better = grade == Grade::sound ? std::nullopt : std::optional(best);
  return {grade, played, best, reason_for(assessor.game(), line, played, better)};
}

}  // namespace parlor::match
