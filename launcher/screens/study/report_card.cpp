#include "screens/study/report_card.hpp"

#include <algorithm>
#include <cmath>

#include "base/message.hpp"
#include "plugin/words.hpp"
#include "screens/shell/wording.hpp"
#include "ui/widgets.hpp"

namespace parlor::screens {
namespace {

struct FigureColumn {
  std::string title;
  std::array<std::string, 2> figures;  ///< By seat.
};

std::string luck_text(float luck) {
  const long points = std::lround(100 * luck);
  if (points == 0) return "0";
  const auto size = arg<"points">(std::abs(points));
  return points > 0 ? tr("+{points}", size) : tr("−{points}", size);
}

/// From the right.
std::vector<FigureColumn> figures_of(const play::Analysis& analysis) {
  const match::Review& review = analysis.review();
  FigureColumn luck{tr("Luck")};
  FigureColumn mistakes{tr("Mistakes")};
  FigureColumn accuracy{tr("Accuracy")};
  for (const Seat seat : {Seat::first, Seat::second}) {
    const auto percent = analysis.finished() ? review.accuracy(seat) : std::nullopt;
    const auto gain = analysis.finished() ? review.luck(seat) : std::nullopt;
    luck.figures[index(seat)] = gain ? luck_text(*gain) : "–";
    mistakes.figures[index(seat)] = std::to_string(review.mistakes_of(seat));
    accuracy.figures[index(seat)] = percent ? tr("{percent}%", arg<"percent">(*percent)) : "–";
  }
  if (analysis.info().traits.rolls) return {luck, mistakes, accuracy};
  return {mistakes, accuracy};
}

constexpr float seat_dot_radius = 5;

void draw_seat_dot(ui::Ui& ui, Point center, Color color) {
  ui.canvas().circle(center, seat_dot_radius + ui::stroke::thin, ui.colors().muted.faded(0.5F));
  ui.canvas().circle(center, seat_dot_radius, color);
}

void draw_figures(ui::Ui& ui, Rect& area, const play::Analysis& analysis) {
  const Info& info = analysis.info();
  const ui::Colors& colors = ui.colors();
  const std::size_t seats = info.traits.one_player ? 1 : 2;
  Rect titles = ui::cut_top(area, ui::line::fine);
  std::array<Rect, 2> rows;
  for (std::size_t seat = 0; seat < seats; ++seat) rows[seat] = ui::cut_top(area, ui::line::small);
  ui::cut_top(area, ui::space::tiny);
  for (const auto& [title, figures] : figures_of(analysis)) {
    const float width = ui::text_width(ui, title, ui::type::caption) + ui::space::gutter;
    ui::text(ui, ui::cut_right(titles, width), title, ui::flush_right(ui::type::caption),
             colors.muted);
    for (std::size_t seat = 0; seat < seats; ++seat) {
      ui::text(ui, ui::cut_right(rows[seat], width), figures[seat],
               ui::flush_right(ui::type::strong));
    }
  }
  for (std::size_t seat = 0; seat < seats; ++seat) {
    const Rect dot = ui::cut_left(rows[seat], 2 * seat_dot_radius, ui::space::small);
    draw_seat_dot(ui, dot.center(), info.seat_colors[seat]);
    const bool own = analysis.own_seat() == static_cast<Seat>(seat);
    ui::text(ui, rows[seat], own ? tr("You") : plugin::seat_name(info, static_cast<Seat>(seat)),
             ui::type::label);
  }
}

void draw_review_progress(ui::Ui& ui, Rect row, play::Analysis& analysis) {
  if (!analysis.running()) {
    ui::button_right(ui, row, {"go-on", tr("Go on")}, [&analysis] { analysis.start(); });
    return ui::text(ui, row, tr("Stopped part way."), ui::type::small, ui.colors().muted);
  }
  ui::button_right(ui, row, {"cancel", tr("Cancel")}, [&analysis] { analysis.stop(); });
  const float share =
      static_cast<float>(analysis.review().judged()) / static_cast<float>(analysis.plies() + 1);
  ui::progress_bar(ui, ui::middle(row, row.w, ui::progress_height), share);
}

void draw_turning_points(ui::Ui& ui, Rect row, play::Analysis& analysis,
                         const std::vector<std::size_t>& points) {
  const ui::Grid places = ui::columns(row, 3, ui::space::tight);
  for (std::size_t at = 0; at < points.size(); ++at) {
    const std::size_t ply = points[at];
    const bool shown = analysis.mistake() != nullptr && analysis.match().played() == ply;
    const auto number = arg<"number">(match::move_number(analysis.match().plies(), ply));
    const Rect place = places[static_cast<int>(at)];
    ui::button(ui, place, {"turning-point/" + std::to_string(at + 1), tr("Move {number}", number)},
               [&analysis, ply] { analysis.go_to(ply); });
    if (shown)
      ui.canvas().box(place.inset(1), outline(ui.colors().accent, ui::stroke::bold),
                      ui::control_radius);
    if (!analysis.own_seat() && !analysis.info().traits.one_player) {
      const Seat mover = analysis.review().mistakes().at(ply).best.turn;
      draw_seat_dot(ui, {place.right() - seat_dot_radius, place.y + seat_dot_radius / 2},
                    analysis.info().seat_colors[index(mover)]);
    }
  }
}

}  // namespace

void draw_report_card(ui::Ui& ui, Rect& area, play::Analysis& analysis) {
  draw_figures(ui, area, analysis);
  Rect row = ui::cut_top(area, ui::toggle_height, ui::space::tiny);
  if (!analysis.finished()) return draw_review_progress(ui, row, analysis);
  const auto& mistakes = analysis.review().mistakes();
  if (mistakes.empty()) return ui::text(ui, row, tr("No mistakes found"), ui::type::label);
  // After the last comes the first.
  ui::button_right(ui, row,
                   {.id = "next-mistake", .label = tr("Next mistake"), .look = ui::Look::quiet},
                   [&analysis, first = mistakes.begin()->first] {
                     if (!analysis.go_to_mistake(play::Direction::forward)) analysis.go_to(first);
                   });
  const std::vector<std::size_t> points = analysis.turning_points();
  if (points.empty()) return ui::text(ui, row, tr("You made no mistake"), ui::type::label);
  ui::text(ui, row, analysis.own_seat() ? tr("Your turning points") : tr("Turning points"),
           ui::type::strong);
  draw_turning_points(ui, ui::cut_top(area, ui::toggle_height, ui::space::small), analysis, points);
}

}  // namespace parlor::screens
