#include "screens/profile/rating_chart.hpp"

#include <algorithm>
#include <cmath>

#include "base/message.hpp"
#include "screens/shell/wording.hpp"
#include "ui/graph.hpp"
#include "ui/surfaces.hpp"

namespace parlor::screens {
namespace {

constexpr float axis_width = 40;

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
  constexpr float finest_step = 25;
  constexpr float most_steps = 3;
  const auto [least, most] = std::ranges::minmax(ratings);
  float step = finest_step;
  while ((most - least) / step > most_steps) step *= 2;
  return {std::floor((least - 1) / step) * step, std::ceil((most + 1) / step) * step, step};
}

/// From the newcomer's rating to the latest, thinned to what the width can show.
std::vector<float> ratings_to_plot(const profiles::GameRecord& record, float width) {
  constexpr float narrowest_step = 3;
  const std::size_t games = record.rating_history.size();
  const std::size_t shown = std::min(games, static_cast<std::size_t>(width / narrowest_step));
  std::vector<float> ratings = {static_cast<float>(profiles::Rating{}.value)};
  for (std::size_t at = 1; at <= shown; ++at) {
    ratings.push_back(record.rating_history[at * games / shown - 1].value);
  }
  return ratings;
}

void plot_ratings(ui::Ui& ui, Rect plot, const std::vector<float>& ratings) {
  constexpr float dot_radius = 4;
  const ui::Colors& colors = ui.colors();
  const RatingAxis axis = axis_for(ratings);
  for (int line = 0; line <= std::lround((axis.high - axis.low) / axis.step); ++line) {
    const float rating = axis.low + axis.step * static_cast<float>(line);
    const float y = axis.y_in(plot, rating);
    const Rect label{plot.x - axis_width - ui::space::small, y - ui::line::fine / 2, axis_width,
                     ui::line::fine};
    ui::rule(ui, {plot.x, y, plot.w, 0}, colors.border.faded(0.6F));
    ui::text(ui, label, whole_text(rating), ui::flush_right(ui::type::caption), colors.muted);
  }
  std::vector<Point> points;
  for (const float rating : ratings) {
    const float share = static_cast<float>(points.size()) / static_cast<float>(ratings.size() - 1);
    points.push_back({plot.x + plot.w * share, axis.y_in(plot, rating)});
  }
  ui::graph(ui, points, plot.bottom(), colors.accent.faded(0.12F), {});
  ui.canvas().circle(points.back(), dot_radius + ui::stroke::bold, colors.surface);
  ui.canvas().circle(points.back(), dot_radius, colors.accent);
}

void draw_no_rating(ui::Ui& ui, Rect area, std::size_t games) {
  constexpr float width = 260;
  constexpr float height = 110;
  constexpr float icon_size = 30;
  Rect note = ui::middle(area, width, height);
  ui::icon(ui, ui::cut_top(note, icon_size + ui::space::hair, ui::space::small), "chart",
           ui.colors().muted, icon_size);
  const std::string words =
      games == 0
          ? tr("Finish a few games against the computer, without hint or undo, to get a rating.")
          : tr_count("{count} rated game so far. Your rating shows once it has settled.",
                     "{count} rated games so far. Your rating shows once it has settled.", games);
  ui::paragraph(ui, note, words, ui::centered(ui::type::small), ui.colors().muted);
}

}  // namespace

void draw_rating_chart(ui::Ui& ui, Rect area, const profiles::GameRecord& record) {
  const Color muted = ui.colors().muted;
  const auto& history = record.rating_history;
  const Rect title = ui::cut_top(area, ui::line::table, ui::space::medium);
  if (!record.rating_settled()) {
    ui::text(ui, title, tr("Rating"), ui::type::heading);
    return draw_no_rating(ui, area, history.size());
  }
  ui::text(ui, title, tr("Rating {rating}", arg<"rating">(whole_text(record.rating.value))),
           ui::type::heading);
  ui::text(ui, title, tr_count("{count} rated game", "{count} rated games", history.size()),
           ui::flush_right(ui::type::caption), muted);
  ui::cut_left(area, axis_width);
  const Rect dates = ui::cut_bottom(area, ui::line::fine, ui::space::tight);
  ui::text(ui, dates, date_text(history.front().time), ui::type::caption, muted);
  ui::text(ui, dates, date_text(history.back().time), ui::flush_right(ui::type::caption), muted);
  plot_ratings(ui, area, ratings_to_plot(record, area.w));
}

}  // namespace parlor::screens
