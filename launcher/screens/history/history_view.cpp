// How the History screen looks: filters, the list, and the chosen game beside it.
#include <algorithm>
#include <cmath>

#include <fmt/core.h>
#include <parlor/text.hpp>

#include "base/text.hpp"
#include "play/setup.hpp"
#include "screens/history/history_screen.hpp"
#include "screens/history/history_words.hpp"
#include "screens/history/import_dialog.hpp"
#include "screens/shell/page.hpp"
#include "screens/shell/wording.hpp"

namespace parlor::screens {

namespace {

constexpr const char* history_list = "Games";

Color outcome_color(const ui::Colors& colors, const profiles::GameSummary& game) {
  if (game.fortune() == profiles::Fortune::win) return colors.success;
  return game.fortune() == profiles::Fortune::loss ? colors.warning : colors.muted;
}

void draw_outcome(ui::Ui& ui, Rect& row, const Info& info, const profiles::GameSummary& game) {
  const std::string label = outcome_label(info, game);
  const float width =
      std::clamp(ui.typesetter().width(label, ui::type::caption) + 22, 52.0F, 130.0F);
  const Rect pill = ui::middle(ui::cut_right(row, width, ui::space::small), width, 24);
  const Color color = outcome_color(ui.colors(), game);
  ui.canvas().box(pill, color.faded(0.15F), pill.h / 2);
  ui::text(ui, pill.inset(6, 0), label, ui::centered(ui::type::caption), color);
}

void draw_seat_disc(ui::Ui& ui, Point center, float radius, Color color) {
  ui.canvas().circle(center, radius + 1, ui.colors().muted.faded(0.7F));
  ui.canvas().circle(center, radius, color);
}

void draw_player(ui::Ui& ui, Rect row, const Info& info, const profiles::GameSummary& game,
                 Seat seat) {
  draw_seat_disc(ui, ui::cut_left(row, 14, ui::space::small).center(), 6,
                 info.seat_colors[index(seat)]);
  const bool won = Outcome{game.verdict}.won_by(seat);
  if (won) ui::icon(ui, ui::cut_right(row, 18, ui::space::tiny), "trophy", ui.colors().gold, 16);
  ui::text(ui, row, player_name(info, game, seat), won ? ui::type::strong : ui::type::label);
}

/// As many of the first moves as there is room for.
void draw_opening(ui::Ui& ui, Rect area, const std::vector<std::string>& moves) {
  const ui::Grid grid{area, 6, 22, 3};
  const auto rows =
      static_cast<std::size_t>(std::max(area.h + grid.gap, 0.0F) / (grid.row_height + grid.gap));
  const std::size_t shown = std::min(moves.size(), rows * grid.columns);
  for (std::size_t at = 0; at < shown; ++at) {
    const bool more = at + 1 == shown && shown < moves.size();
    ui.canvas().box(grid[at], ui.colors().muted.faded(0.1F), 6);
    ui::text(ui, grid[at], more ? "…" : moves[at], ui::centered(ui::type::caption),
             ui.colors().muted);
  }
}

/// The event and date of an imported game, or how one that was played here ended.
std::string occasion(const profiles::SavedGame& game) {
  std::vector<std::string> parts;
  if (!game.reason.empty()) parts.push_back(game.reason);
  for (const auto& [name, value] : game.tags) {
    const std::string_view known = trim(value, "?.- ");
    if (known.empty() || parts.size() == 2 || (lower(name) != "event" && lower(name) != "date"))
      continue;
    if (parts.empty() || parts[0].find(known) == std::string::npos)
      parts.push_back(base::repaired(known, 200));
  }
  std::string text = base::printable(join(parts, " · "));
  if (!text.empty() && text[0] >= 'a' && text[0] <= 'z') text[0] += 'A' - 'a';
  return text;
}

}  // namespace

void HistoryScreen::draw(ui::Ui& ui) {
  auto [actions, body] = page(app_, ui, "History", 1080);
  ui::button_right(ui, actions, {.label = "Export", .icon = "export", .enabled = !rows_.empty()},
                   [this] { export_shown(); });
  ui::button_right(ui, actions, {.label = "Import", .icon = "import", .preferred = rows_.empty()},
                   [this] { app_.open<ImportDialog>(game_); });
  if (known_ == 0) {
    return ui::empty_state(ui, body, "history", "No games yet",
                           "Every game that you finish is kept here. Drop a record file on this "
                           "window, or paste moves, to add others.");
  }
  ui::text(ui, actions.moved({0, 2}), counted(rows_.size(), "game"), ui::type::label,
           ui.colors().muted);
  draw_filters(ui, ui::cut_top(body, 36, 12));
  if (rows_.empty()) {
    return ui::empty_state(ui, body, "history", "No such games",
                           "Nothing here matches these filters.");
  }
  const Rect side =
      ui::cut_right(body, std::floor(std::clamp(body.w * 0.36F, 240.0F, 400.0F)), ui::space::large);
  draw_list(ui, body);
  if (chosen_) draw_chosen(ui, side);
}

void HistoryScreen::draw_filters(ui::Ui& ui, Rect row) {
  const ui::Colors& colors = ui.colors();
  Rect menu = ui::cut_left(row, 200, ui::space::small);
  const std::string shown = game_.empty() ? all_games : game_name(app_, game_);
  const ui::ControlState state =
      ui.add({.label = "Filter by game", .box = menu, .press = [this] { choose_game(); }});
  ui.canvas().box(menu, colors.surface, ui::control_radius);
  ui.canvas().box(menu.inset(0.5F), outline(colors.border, 1), ui::control_radius);
  ui::highlight(ui, menu, state);
  menu = menu.inset(10, 0);
  ui::icon(ui, ui::cut_right(menu, 14, 2), "chevron-down", colors.muted, 16);
  ui::text(ui, menu, shown, ui::type::label);

  Rect results = ui::cut_left(row, std::min(row.w, 440.0F));
  const Rect rim = results.inset(0.5F);
  std::vector<ui::Segment> segments;
  segments.reserve(result_filters.size());
  for (const ResultFilter& filter : result_filters) segments.push_back({filter.label});
  ui::segmented(ui, results, segments, result_, [this](std::size_t chosen) {
    result_ = chosen;
    refilter();
  });
  ui.canvas().box(rim, outline(colors.border, 1), ui::control_radius);
}

/// The list is one stop for the keyboard, and only the rows in view are built.
void HistoryScreen::draw_list(ui::Ui& ui, Rect area) {
  const ui::ControlState list =
      ui.add({.label = history_list,
              .box = area,
              .press = [this] { review(); },
              .input =
                  [this](const Input& input) {
                    return input.kind == Input::Kind::pointer_up || steer(input);
                  },
              .preferred = true,
              .ring = false,
              .cursor = media::Cursor::arrow});
  ui.scroll(scroll_, area, [&](Rect inside) {
    const auto first =
        static_cast<std::size_t>(std::max(area.y - inside.y, 0.0F) / history_row_height);
    for (std::size_t row = first; row < rows_.size(); ++row) {
      const float top = inside.y + static_cast<float>(row) * history_row_height;
      if (top >= area.bottom()) break;
      draw_row(ui, {inside.x, top, inside.w, history_row_height - 4}, row, list.keyboard);
    }
    return static_cast<float>(rows_.size()) * history_row_height - 4;
  });
}

void HistoryScreen::draw_row(ui::Ui& ui, Rect box, std::size_t row, bool keyboard) {
  constexpr float radius = 12;
  const ui::Colors& colors = ui.colors();
  const auto click = [this, &ui, row](const Input& input) {
    if (input.kind != Input::Kind::pointer_down) return false;
    ui.focus(history_list);
    if (input.clicks == 2 && row == selected_) {
      review();
    } else {
      select(row);
    }
    return true;
  };
  const ui::ControlState state = ui.add(
      {.label = fmt::format("Game {}", row + 1), .box = box, .input = click, .focusable = false});
  ui.canvas().box(box, colors.surface, radius);
  if (row == selected_) {
    const float stroke = keyboard ? 3 : 1.5F;
    ui.canvas().box(box, colors.accent.faded(0.12F), radius);
    ui.canvas().box(box.inset(stroke / 2), outline(colors.accent, stroke), radius - stroke / 2);
  } else {
    ui.canvas().box(box.inset(0.5F), outline(colors.border.faded(0.5F), 1), radius);
    ui::highlight(ui, box, state, radius);
  }

  const profiles::GameSummary& game = history().summary(rows_[row]);
  const Info& info = info_or_blank(app_, game.game);
  Rect inside = box.inset(14, 8);
  const Point discs = ui::cut_left(inside, 30, 12).center();
  draw_seat_disc(ui, discs + Point{5, 4}, 9, info.seat_colors[1]);
  draw_seat_disc(ui, discs - Point{5, 4}, 9, info.seat_colors[0]);
  draw_outcome(ui, inside, info, game);
  ui::text(ui, ui::cut_top(inside, 21), pairing(info, game), ui::type::strong);
  const bool imported = game.origin == profiles::Origin::imported;
  ui::text(ui, inside,
           fmt::format("{} · {} · {}{}", game_name(app_, game.game), counted(game.plies, "move"),
                       imported ? "imported " : "", date_text(game.finished)),
           ui::type::small, colors.muted);
}

void HistoryScreen::draw_chosen(ui::Ui& ui, Rect area) {
  const profiles::GameSummary& game = history().summary(rows_[selected_]);
  const plugin::Entry* entry = app_.find_game(game.game);
  const bool installed = entry != nullptr;
  const std::string detail = installed ? occasion(*chosen_) : "This game is not installed.";
  ui::card(ui, area);
  area = area.inset(ui::space::medium);
  Rect buttons = ui::cut_bottom(area, ui::control_height, 12);
  const ui::Button copy_button{.label = "Copy", .icon = "copy", .enabled = installed};
  const Rect copy_box = ui::cut_right(buttons, ui::button_width(ui, copy_button), ui::space::small);
  ui::button(ui, buttons,
             {.label = "Review", .icon = "review", .look = ui::Look::primary, .enabled = installed},
             [this] { review(); });
  ui::button(ui, copy_box, copy_button, [this] { copy(); });

  constexpr float words_height = 2 * 24 + 22;
  const Rect picture = ui::cut_top(area, std::min(area.w, area.h - words_height - ui::space::tiny),
                                   ui::space::small);
  if (installed) {
    app_.pictures().draw_chosen(ui, picture, *entry, line_of(*chosen_));
  } else {
    ui::icon(ui, picture, "plugin", ui.colors().muted.faded(0.5F), 48);
  }
  for (const Seat seat : {Seat::first, Seat::second}) {
    draw_player(ui, ui::cut_top(area, 24), info_or_blank(app_, game.game), game, seat);
  }
  ui::text(ui, ui::cut_top(area, 22, ui::space::small), detail, ui::type::small, ui.colors().muted);
  draw_opening(ui, area, chosen_->moves);
}

}  // namespace parlor::screens
