// Drawing the review.
#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "screens/history/export_dialog.hpp"
#include "screens/shell/wording.hpp"
#include "screens/study/review_screen.hpp"
#include "ui/graph.hpp"
#include "ui/widgets.hpp"

namespace parlor::screens {

namespace {

std::string what_it_cost(const match::Assessment& before, const match::Assessment& after) {
  const float left = after.chance_for(before.turn);
  if (before.proof == Proof::none || after.proof == Proof::none) {
    if (before.chance - left < 0.1F) return "which lost at once";
    return fmt::format("and the chance of winning fell from {:.0f}% to {:.0f}%",
                       100 * before.chance, 100 * left);
  }
  if (before.proof == Proof::loss) return "which lost at once";
  return fmt::format("which turned a {} into a {}", before.proof == Proof::win ? "win" : "draw",
                     after.proof == Proof::draw ? "draw" : "loss");
}

std::string standing(const Info& info, const match::Assessment& position) {
  if (position.proof == Proof::draw) return "With best play it is a draw.";
  const Seat leader = position.chance >= 0.5F ? position.turn : other(position.turn);
  const std::string& name = info.seat_names[index(leader)];
  if (position.proof != Proof::none) {
    return fmt::format("With best play {} {}.", name,
                       match::proof_text(Proof::win, position.distance));
  }
  const float chance = 100 * position.chance_for(leader);
  return chance < 55 ? "The game is even."
                     : fmt::format("{} stands better: {:.0f}%.", name, chance);
}

}  // namespace

std::string ReviewScreen::better_move() const {
  const bool flagged = position_ < plies() && grades_[position_] != match::Grade::sound;
  return flagged ? assessments_[position_]->best : "";
}

Notice ReviewScreen::notice() const {
  const Info& info = game_->info();
  if (const std::string better = better_move(); !better.empty()) {
    const match::Ply& ply = match_->plies()[position_];
    return {
        Tone::warning,
        fmt::format("Move {} (ply {}): {} played {}, {}. Better was {}.",
                    move_number(match_->plies(), position_), position_ + 1,
                    info.seat_names[index(ply.seat)], ply.move,
                    what_it_cost(*assessments_[position_], *assessments_[position_ + 1]), better)};
  }
  if (status_.over()) return {Tone::prize, result_sentence(info, status_)};
  return {Tone::plain, assessments_[position_] ? standing(info, *assessments_[position_]) : ""};
}

void ReviewScreen::draw(ui::Ui& ui) {
  if (!match_) return;
  const Info& info = game_->info();
  Table table = lay_table(app_, ui, "Review");
  ui::button_right(ui, table.tools, {"Export", "export", ui::Look::icon},
                   [this] { app_.open<ExportDialog>(Excerpt(saved_)); });
  ui::button_right(ui, table.tools, {"Copy the game", "copy", ui::Look::icon},
                   [this] { copy_game(app_, copier_, saved_); });
  draw_graph(ui, ui::cut_top(table.panel, table.panel.h > 560 ? 150 : 104, ui::space::small));
  board_->draw(ui, table.board,
               {.seat = saved_.seat, .pointed = better_move(), .focusable = false});
  std::array<SeatPlate, 2> plates;
  for (const Seat seat : {Seat::first, Seat::second}) {
    const std::string& player = saved_.players[index(seat)];
    const bool to_move = !status_.over() && status_.turn == seat;
    plates[index(seat)] = {player.empty() ? info.seat_names[index(seat)] : player,
                           to_move ? "To move" : "", to_move};
  }
  draw_seats(ui, table.seats, info, status_, plates);
  draw_notice(ui, table.notice, notice());

  const Rect steps = ui::cut_bottom(table.panel, 2 * ui::control_height + ui::space::small, 12);
  draw_summary(ui, table.panel);
  draw_notes(ui, table.panel);
  moves_.draw(ui, table.panel,
              {match_->plies(), position_, grades_, [this](std::size_t ply) {
                 go_to(grades_[ply] == match::Grade::sound || position_ == ply ? ply + 1 : ply);
               }});
  draw_steps(ui, steps);
}

void ReviewScreen::draw_graph(ui::Ui& ui, Rect area) {
  const ui::Colors& colors = ui.colors();
  const Info& info = game_->info();
  const Rect plot = area.inset(10, 22);
  const float step = plot.w / static_cast<float>(std::max<std::size_t>(plies(), 1));
  const auto scrub = [this, plot, step](const Input& input) {
    if (input.kind == Input::Kind::key) return handle(input);
    if (input.kind != Input::Kind::pointer_move)
      scrubbing_ = input.kind == Input::Kind::pointer_down;
    if (scrubbing_) go_to(std::lround(std::max(0.0F, input.position.x - plot.x) / step));
    return scrubbing_;
  };
  ui.add({.label = "Graph", .box = area, .input = scrub, .preferred = true});
  ui.canvas().box(area, colors.well, ui::control_radius);
  const auto place = [&](std::size_t at) {
    const float chance = assessments_[at] ? assessments_[at]->chance_for(Seat::first) : 0.5F;
    return Point{plot.x + step * static_cast<float>(at), plot.bottom() - plot.h * chance};
  };
  std::vector<Point> points;
  for (std::size_t at = plies() + 1 - judged(); at <= plies(); ++at) points.push_back(place(at));
  ui.canvas().box({plot.x, plot.center().y - 0.5F, plot.w, 1}, colors.muted.faded(0.4F));
  // A side whose colour is close to the ground's would leave its half of the graph blank.
  const auto tint = [&](Color seat) {
    return std::abs(seat.brightness() - colors.well.brightness()) < 0.12F ? colors.muted.faded(0.2F)
                                                                          : seat.faded(0.5F);
  };
  ui::graph(ui, points, plot.center().y, tint(info.seat_colors[0]), tint(info.seat_colors[1]));
  constexpr TextStyle tiny{11, Weight::medium, Align::left};
  ui::text(ui, {plot.x, area.y + 3, plot.w, 14}, info.seat_names[0] + " is better", tiny,
           colors.muted);
  ui::text(ui, {plot.x, area.bottom() - 17, plot.w, 14}, info.seat_names[1] + " is better", tiny,
           colors.muted);
  ui.canvas().box({place(position_).x - 0.75F, plot.y - 3, 1.5F, plot.h + 6},
                  colors.text.faded(0.7F));
  for (std::size_t ply = 0; ply < plies(); ++ply) {
    if (grades_[ply] == match::Grade::sound) continue;
    ui.canvas().circle(place(ply + 1), 5, colors.surface);
    ui.canvas().circle(place(ply + 1), 3.5F, grade_color(colors, grades_[ply]));
  }
}

void ReviewScreen::draw_summary(ui::Ui& ui, Rect& area) {
  Rect row = ui::cut_top(area, 32, ui::space::small);
  if (analysing_) {
    ui::button_right(ui, row, {"Cancel"}, [this] { stop(); });
    const float share = static_cast<float>(judged()) / static_cast<float>(plies() + 1);
    return ui::progress_bar(ui, ui::middle(row, row.w, 6), share);
  }
  if (judged() <= plies()) {
    ui::button_right(ui, row, {"Go on"}, [this] { analyse(); });
    return ui::text(ui, row, "Stopped part way.", ui::type::small, ui.colors().muted);
  }
  const auto flagged =
      std::ranges::count_if(grades_, [](auto grade) { return grade != match::Grade::sound; });
  if (flagged > 0) {
    ui::button_right(ui, row, {"Next mistake"}, [this] {
      const std::size_t before = position_;
      next_mistake(1);
      if (position_ == before)
        go_to(
            std::ranges::find_if(grades_, [](auto grade) { return grade != match::Grade::sound; }) -
            grades_.begin());
    });
  }
  ui::text(ui, row,
           flagged == 0 ? "No mistakes found"
                        : fmt::format("{} mistake{}", flagged, flagged == 1 ? "" : "s"),
           ui::type::label);
}

void ReviewScreen::draw_notes(ui::Ui& ui, Rect& area) {
  std::string text;
  for (const Note& note : saved_.notes) {
    if (note.ply != position_ || text.size() > 4000) continue;
    if (!text.empty()) text += '\n';
    text += note.kind == Note::Kind::variation ? "Or: " + note.text : note.text;
  }
  if (text.empty()) return;
  const float height = ui.typesetter().height(text, ui::type::small, area.w);
  ui.scroll(notes_scroll_, ui::cut_bottom(area, std::min(height, area.h / 2), ui::space::small),
            [&](Rect inside) {
              ui::paragraph(ui, inside, text, ui::type::small, ui.colors().text);
              return height;
            });
}

void ReviewScreen::draw_steps(ui::Ui& ui, Rect area) {
  const ui::Grid row =
      ui::columns(ui::cut_top(area, ui::control_height, ui::space::small), 4, ui::space::small);
  const auto step = [&](std::size_t column, const char* label, const char* icon, std::size_t to) {
    const bool enabled = to != position_ && to <= plies();
    ui::button(ui, row[column], {label, icon, ui::Look::icon, enabled}, [this, to] { go_to(to); });
  };
  step(0, "First", "first", 0);
  step(1, "Previous", "back", position_ - 1);
  step(2, "Next", "forward", position_ + 1);
  step(3, "Last", "last", plies());
  ui::button(ui, area, {"Try again from here", "play", ui::Look::primary, !status_.over()},
             [this] { try_again(); });
}

}  // namespace parlor::screens
