// The Profile screen's two charts.
#include "screens/profile/profile_charts.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "screens/shell/wording.hpp"
#include "ui/graph.hpp"
#include "ui/widgets.hpp"

namespace parlor::screens {
namespace {

using profiles::Duration;
using profiles::duration_text;

constexpr float chart_title_height = 23;
constexpr float week_bars_height = 96;
constexpr float week_row_height = 24;

/// Ratings against height on the screen, between round numbers.
struct RatingAxis {
  float low = 0;
  float high = 0;
  float step = 0;

  float y_in(Rect plot, float rating) const {
    return plot.bottom() - plot.h * (rating - low) / (high - low);
  }
};

RatingAxis axis_for(const std::vector<float>& ratings) {
  const auto [least, most] = std::ranges::minmax(ratings);
  float step = 25;
  while ((most - least) / step > 3) step *= 2;
  return {std::floor((least - 1) / step) * step, std::ceil((most + 1) / step) * step, step};
}

/// From the newcomer's rating to the latest, thinned to what the width can show.
std::vector<float> ratings_to_plot(const profiles::GameRecord& record, float width) {
  const std::size_t games = record.rating_history.size();
  const std::size_t shown = std::min(games, static_cast<std::size_t>(width / 3));
  std::vector<float> ratings = {static_cast<float>(profiles::Rating{}.value)};
  for (std::size_t at = 1; at <= shown; ++at)
    ratings.push_back(record.rating_history[at * games / shown - 1].value);
  return ratings;
}

void plot_ratings(ui::Ui& ui, Rect plot, const std::vector<float>& ratings) {
  const ui::Colors& colors = ui.colors();
  const RatingAxis axis = axis_for(ratings);
  for (int line = 0; line <= std::lround((axis.high - axis.low) / axis.step); ++line) {
    const float rating = axis.low + axis.step * static_cast<float>(line);
    const float y = axis.y_in(plot, rating);
    ui.canvas().box({plot.x, y, plot.w, 1}, colors.border.faded(0.6F));
    ui::text(ui, {plot.x - 48, y - 8, 40, 16}, fmt::format("{:.0f}", rating),
             ui::flush_right(ui::type::caption), colors.muted);
  }
  std::vector<Point> points;
  for (const float rating : ratings) {
    const float share = static_cast<float>(points.size()) / static_cast<float>(ratings.size() - 1);
    points.push_back({plot.x + plot.w * share, axis.y_in(plot, rating)});
  }
  ui::graph(ui, points, plot.bottom(), colors.accent.faded(0.12F), {});
  ui.canvas().circle(points.back(), 6, colors.surface);
  ui.canvas().circle(points.back(), 4, colors.accent);
}

profiles::TimeByGame time_by_game(const profiles::Week& week) {
  profiles::TimeByGame games;
  for (const auto& day : week.days) {
    for (const auto& [game, time] : day.games) games[game] += time;
  }
  return games;
}

/// A table's cell is too narrow for words.
std::string short_duration(Duration time) {
  const auto minutes = std::chrono::floor<std::chrono::minutes>(time).count();
  if (time == Duration{}) return "–";
  return minutes < 60 ? duration_text(time) : fmt::format("{} h {:02}", minutes / 60, minutes % 60);
}

std::string week_sentence(const App& app, const profiles::Week& week) {
  if (week.time == Duration{}) return "No play in the last seven days.";
  std::string words = fmt::format("{}, most of all at {}.", duration_text(week.time),
                                  game_name(app, week.favourite));
  if (week.score.games() > 0)
    words += fmt::format(" Won {} of {}.", week.score.wins, week.score.games());
  if (week.time_the_week_before > Duration{}) {
    words += fmt::format(" The week before: {}.", duration_text(week.time_the_week_before));
  }
  return words;
}

void draw_day_bar(ui::Ui& ui, Rect column, const profiles::Week::PlayedDay& day, Duration longest,
                  bool today) {
  constexpr std::array names = {"Sun", "Mon", "Tue", "Wed", "Thu", "Fri", "Sat"};
  const ui::Colors& colors = ui.colors();
  ui::text(ui, ui::cut_bottom(column, week_row_height),
           today ? "Today" : names.at(std::chrono::weekday(day.day).c_encoding()),
           ui::centered(ui::type::caption), today ? colors.text : colors.muted);
  const bool played = day.time > Duration{};
  const float share =
      played ? static_cast<float>(day.time.count()) / static_cast<float>(longest.count()) : 0;
  const Rect bar = ui::cut_bottom(column, std::max(4.0F, (column.h - 20) * share), 2);
  const Color fill = played ? colors.accent.faded(today ? 1 : 0.6F) : colors.muted.faded(0.25F);
  ui.canvas().box(ui::middle(bar, 36, bar.h), fill, std::min(6.0F, bar.h / 2));
  if (played)
    ui::text(ui, ui::cut_bottom(column, 16), short_duration(day.time),
             ui::centered(ui::type::caption));
}

/// The game's name, the seven days and the week's total.
struct WeekColumns {
  explicit WeekColumns(Rect row)
      : name(ui::cut_left(row, 124)), total(ui::cut_right(row, 60)), days(ui::columns(row, 7, 0)) {}

  Rect name;
  Rect total;
  ui::Grid days;
};

}  // namespace

void draw_rating_chart(ui::Ui& ui, Rect area, const profiles::GameRecord& record) {
  const ui::Colors& colors = ui.colors();
  const auto& history = record.rating_history;
  const Rect title = ui::cut_top(area, chart_title_height, ui::space::medium);
  if (history.empty()) {
    ui::text(ui, title, "Rating", ui::type::heading);
    Rect note = ui::middle(area, 260, 110);
    ui::icon(ui, ui::cut_top(note, 32, ui::space::small), "chart", colors.muted, 30);
    return ui::paragraph(
        ui, note, "Finish a game against the computer, without hint or undo, to get a rating.",
        ui::centered(ui::type::small), colors.muted);
  }
  ui::text(ui, title, fmt::format("Rating {:.0f}", record.rating.value), ui::type::heading);
  ui::text(ui, title,
           fmt::format("± {:.0f} · {} rated game{} · best run {}", record.rating.deviation,
                       history.size(), history.size() == 1 ? "" : "s", record.streak.best),
           ui::flush_right(ui::type::caption), colors.muted);
  ui::cut_left(area, 40);
  const Rect dates = ui::cut_bottom(area, 16, 6);
  ui::text(ui, dates, date_text(history.front().time), ui::type::caption, colors.muted);
  ui::text(ui, dates, date_text(history.back().time), ui::flush_right(ui::type::caption),
           colors.muted);
  plot_ratings(ui, area, ratings_to_plot(record, area.w));
}

float week_chart_height(const profiles::Week& week) {
  return chart_title_height + ui::space::small + week_bars_height +
         week_row_height * static_cast<float>(time_by_game(week).size() + 1);
}

void draw_week_chart(const App& app, ui::Ui& ui, Rect area, const profiles::Week& week) {
  const ui::Colors& colors = ui.colors();
  Rect title = ui::cut_top(area, chart_title_height, ui::space::small);
  ui::text(ui, ui::cut_left(title, 124), "This week", ui::type::heading);
  ui::text(ui, title, week_sentence(app, week), ui::flush_right(ui::type::small), colors.muted);

  const WeekColumns bars(ui::cut_top(area, week_bars_height + week_row_height));
  const Duration longest = std::ranges::max(week.days, {}, &profiles::Week::PlayedDay::time).time;
  for (std::size_t at = 0; at < week.days.size(); ++at) {
    draw_day_bar(ui, bars.days[at], week.days[at], longest, at + 1 == week.days.size());
  }
  for (const auto& [game, total] : time_by_game(week)) {
    ui.canvas().box({area.x, area.y, area.w, 1}, colors.border.faded(0.6F));
    const WeekColumns row(ui::cut_top(area, week_row_height));
    ui::text(ui, row.name, game_name(app, game), ui::type::small);
    ui::text(ui, row.total, short_duration(total), ui::flush_right(ui::type::caption));
    for (std::size_t at = 0; at < week.days.size(); ++at) {
      const auto played = week.days[at].games.find(game);
      const Duration time = played == week.days[at].games.end() ? Duration{} : played->second;
      ui::text(ui, row.days[at], short_duration(time), ui::centered(ui::type::caption),
               colors.muted);
    }
  }
}

}  // namespace parlor::screens
