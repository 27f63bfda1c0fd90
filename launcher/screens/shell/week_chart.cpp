#include "screens/shell/week_chart.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>
#include <parlor/text.hpp>

#include "base/message.hpp"
#include "ui/surfaces.hpp"

namespace parlor::screens {
namespace {

using profiles::Duration;
using profiles::duration_text;

constexpr float week_bars_height = 96;
constexpr float week_row_height = ui::line::heading;
constexpr float week_name_width = 124;
constexpr float week_total_width = 60;

profiles::TimeByGame time_by_game(const profiles::Week& week) {
  profiles::TimeByGame games;
  for (const auto& day : week.days) {
    for (const auto& [game, time] : day.games) games[game] += time;
  }
  return games;
}

/// A table's cell is too narrow for words.
std::string short_duration(Duration time) {
  if (time == Duration{}) return "–";
  const std::chrono::hh_mm_ss parts(time);
  if (parts.hours().count() == 0) return duration_text(time);
  return tr("{hours} h {minutes}", arg<"hours">(parts.hours().count()),
            arg<"minutes">(fmt::format("{:02}", parts.minutes().count())));
}

std::string week_sentences(const profiles::Week& week, const play::Games& games) {
  if (week.time == Duration{}) return tr("No play in the last seven days.");
  std::vector sentences = {tr("{time} this week, most of all at {game}.",
                              arg<"time">(duration_text(week.time)),
                              arg<"game">(games.name_of(week.favourite)))};
  if (week.score.games() > 0) {
    sentences.push_back(tr("Won {wins} of {games}.", arg<"wins">(week.score.wins),
                           arg<"games">(week.score.games())));
  }
  if (week.time_the_week_before > Duration{}) {
    sentences.push_back(
        tr("The week before: {time}.", arg<"time">(duration_text(week.time_the_week_before))));
  }
  return join(sentences);
}

std::string day_name(profiles::Day day) {
  const std::array names = {tr("Sun"), tr("Mon"), tr("Tue"), tr("Wed"),
                            tr("Thu"), tr("Fri"), tr("Sat")};
  return names.at(std::chrono::weekday(day).c_encoding());
}

void draw_day_bar(ui::Ui& ui, Rect column, const profiles::Week::PlayedDay& day, Duration longest,
                  bool today) {
  constexpr float bar_width = 36;
  constexpr float lowest_bar = 4;
  const ui::Colors& colors = ui.colors();
  ui::text(ui, ui::cut_bottom(column, week_row_height), today ? tr("Today") : day_name(day.day),
           ui::centered(ui::type::caption), today ? colors.text : colors.muted);
  const bool played = day.time > Duration{};
  const float share =
      played ? static_cast<float>(day.time.count()) / static_cast<float>(longest.count()) : 0;
  const float height = std::max(lowest_bar, (column.h - ui::line::small) * share);
  const Rect bar = ui::cut_bottom(column, height, ui::space::hair);
  const Color fill = played ? colors.accent.faded(today ? 1 : 0.6F) : colors.muted.faded(0.25F);
  ui.canvas().box(ui::middle(bar, bar_width, bar.h), fill, std::min(ui::chip_radius, bar.h / 2));
  if (!played) return;
  ui::text(ui, ui::cut_bottom(column, ui::line::fine), short_duration(day.time),
           ui::centered(ui::type::caption));
}

/// The game's name, the seven days and the week's total.
struct WeekColumns {
  explicit WeekColumns(Rect row)
      : name(ui::cut_left(row, week_name_width)),
        total(ui::cut_right(row, week_total_width)),
        days(ui::columns(row, std::chrono::days(std::chrono::weeks(1)).count(), 0)) {}

  Rect name;
  Rect total;
  ui::Grid days;
};

void draw_day_bars(ui::Ui& ui, const ui::Grid& days, const profiles::Week& week) {
  const Duration longest = std::ranges::max(week.days, {}, &profiles::Week::PlayedDay::time).time;
  for (std::size_t at = 0; at < week.days.size(); ++at) {
    draw_day_bar(ui, days[at], week.days[at], longest, at + 1 == week.days.size());
  }
}

}  // namespace

void draw_week_in_brief(ui::Ui& ui, Rect& area, const profiles::Week& week,
                        const play::Games& games) {
  constexpr float bars_height = 84;
  ui::paragraph(ui, area, week_sentences(week, games), ui::type::small, ui.colors().muted);
  if (week.time == Duration{}) return;
  const Rect bars = ui::cut_top(area, bars_height, ui::space::small);
  draw_day_bars(ui, ui::columns(bars, static_cast<int>(week.days.size()), 0), week);
}

float week_chart_height(const profiles::Week& week) {
  return ui::line::table + ui::space::small + week_bars_height +
         week_row_height * static_cast<float>(time_by_game(week).size() + 1);
}

void draw_week_chart(ui::Ui& ui, Rect area, const profiles::Week& week, const play::Games& games) {
  const ui::Colors& colors = ui.colors();
  Rect title = ui::cut_top(area, ui::line::table, ui::space::small);
  ui::text(ui, ui::cut_left(title, week_name_width), tr("This week"), ui::type::heading);
  ui::text(ui, title, week_sentences(week, games), ui::flush_right(ui::type::small), colors.muted);

  draw_day_bars(ui, WeekColumns(ui::cut_top(area, week_bars_height + week_row_height)).days, week);
  for (const auto& [game, total] : time_by_game(week)) {
    ui::rule(ui, area, colors.border.faded(0.6F));
    const WeekColumns row(ui::cut_top(area, week_row_height));
    ui::text(ui, row.name, games.name_of(game), ui::type::small);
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
