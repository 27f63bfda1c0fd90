#include "screens/shell/wording.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "app/app.hpp"
#include "profiles/progress/rating.hpp"

namespace parlor::screens {

std::string verdict_word(Verdict verdict) {
  constexpr std::array words = {"ongoing", "first", "second", "draw"};
  return words.at(static_cast<std::size_t>(verdict));
}

std::string result_sentence(const Info& info, const plugin::Status& status,
                            std::optional<Seat> computer) {
  std::string headline = "Draw";
  if (status.verdict != Verdict::draw) {
    const Seat winner = status.verdict == Verdict::first ? Seat::first : Seat::second;
    headline = info.seat_names[index(winner)] + " wins";
    if (computer) headline = winner == computer ? "The computer wins" : "You win";
  }
  if (status.reason.empty()) return headline + ".";
  return fmt::format("{}{} {}.", headline, status.adjudicated ? " by" : ":", status.reason);
}

std::string game_name(const App& app, const std::string& id) {
  const plugin::Entry* game = app.find_game(id);
  return game != nullptr ? game->info.name : id;
}

std::string date_text(profiles::Time time) {
  constexpr std::array months = {"Jan", "Feb", "Mar", "Apr", "May", "Jun",
                                 "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"};
  const std::chrono::year_month_day date(
      std::chrono::floor<std::chrono::days>(time + platform::now().zone));
  return fmt::format("{} {} {}", unsigned{date.day()}, months.at(unsigned{date.month()} - 1),
                     int{date.year()});
}

std::string level_name(const Info& info, const std::string& id) {
  const auto level = std::ranges::find(info.levels, id, &Level::id);
  return level == info.levels.end() ? id : level->name;
}

std::string value_name(const Option& option, const std::string& value) {
  const auto choice = std::ranges::find(option.choices, value, &Choice::id);
  return choice == option.choices.end() ? value : choice->name;
}

std::vector<profiles::RatedLevel> ladder_of(const Info& info) {
  std::vector<profiles::RatedLevel> ladder;
  const int count = static_cast<int>(info.levels.size());
  for (const Level& level : info.levels) {
    const int rank = static_cast<int>(ladder.size());
    const int declared = static_cast<int>(std::lround(level.rating));
    ladder.push_back(
        {level.id, rank, declared > 0 ? declared : profiles::default_level_rating(rank, count)});
  }
  return ladder;
}

}  // namespace parlor::screens
