#include "match/players/computer.hpp"

#include <algorithm>

#include "match/assessment.hpp"

namespace parlor::match {
namespace {

/// In the opening it holds out for a game, even where the whole game is known to be lost for it:
/// otherwise a draw against Master could be had for the asking.
bool is_content_with_draw(const Assessment& standing, Seat own, bool opening) {
  constexpr int loss_in_sight = 8;
  constexpr float no_better_than_even = 0.55F;
  if (standing.lost_within(own, loss_in_sight)) return true;
  return !opening && standing.chance_for(own) <= no_better_than_even;
}

}  // namespace

void Computer::mind_clocks(const GameClock& clock, Seat own) {
  search_.movetime = std::min(usual_time_, clock.budget(own));
  search_.clocks = {SeatClock{clock.left()[0], clock.increment()[0]},
                    SeatClock{clock.left()[1], clock.increment()[1]}};
}

void Computer::search(const Match& match, const SearchRequest& request,
                      std::function<Act(const plugin::Report&)> decide, Respond respond) {
  auto found = [decide = std::move(decide),
                respond = std::move(respond)](const Result<plugin::Report>& report) {
    respond(report ? decide(*report) : Breakdown{report.reason()});
  };
  if (!engine_) return thinker_.start(match.line(), request, std::move(found));
  thinker_.start(
      [engine = engine_, line = match.line(), request](
          plugin::Game& game, const std::stop_token& stop, const plugin::Progress& progress) {
        return engine->think(game, line, request, stop, progress);
      },
      std::move(found));
}

void Computer::ask(const Match& match, Respond respond) {
  const auto decide = [](const plugin::Report& report) { return Move{report.line.at(0)}; };
  search(match, search_, decide, std::move(respond));
}

void Computer::consider_draw(const Match& match, Seat own, Respond respond) {
  constexpr std::size_t opening_plies = 10;
  constexpr std::chrono::milliseconds time{400};
  const bool opening = match.line().position.empty() && match.played() < opening_plies;
  const SearchRequest look{.purpose = Purpose::analyse, .seed = search_.seed, .movetime = time};
  const auto decide = [own, opening, turn = match.status().turn](const plugin::Report& report) {
    const Assessment standing{turn, report.chance, report.proof, report.distance};
    return DrawAnswer{is_content_with_draw(standing, own, opening)};
  };
  search(match, look, decide, std::move(respond));
}

}  // namespace parlor::match
