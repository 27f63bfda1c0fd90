// A summary of the last seven days.
#include "profiles/progress/week.hpp"

#include <algorithm>

namespace parlor::profiles {

Week summarise_week(const PlayLog& log, const History& history, std::chrono::seconds zone) {
  Week week;
  TimeByGame games;
  const Day first_day = log.today() - std::chrono::days{6};
  Day day = first_day;
  for (Week::PlayedDay& played : week.days) {
    played = {day, log.on(day)};
    if (const auto found = log.days.find(day); found != log.days.end()) {
      played.games = found->second;
    }
    for (const auto& [game, time] : played.games) games[game] += time;
    week.time += played.time;
    week.time_the_week_before += log.on(day - std::chrono::weeks{1});
    day += std::chrono::days{1};
  }
  if (!games.empty()) {
    week.favourite = std::ranges::max_element(games, {}, &TimeByGame::value_type::second)->first;
  }
  const Time start(first_day.time_since_epoch() - zone);
  for (const HistoryEntry& entry : history.entries()) {
    const auto fortune = entry.summary.fortune();
    if (!fortune || !history.stands(entry.summary)) continue;
    if (entry.summary.finished >= start) week.score.add(*fortune);
  }
  return week;
}

}  // namespace parlor::profiles
