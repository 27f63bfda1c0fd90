#include "screens/home/home_screen.hpp"

#include <algorithm>
#include <cmath>

#include "screens/game/game_screen.hpp"
#include "screens/history/history_screen.hpp"
#include "screens/history/import_dialog.hpp"
#include "screens/home/plugins_screen.hpp"
#include "screens/home/record_dialog.hpp"
#include "screens/profile/prizes_screen.hpp"
#include "screens/profile/profile_screen.hpp"
#include "screens/profile/settings_screen.hpp"
#include "screens/study/practice_screen.hpp"
#include "ui/widgets.hpp"

namespace parlor::screens {

namespace {

constexpr float card_words = 128;  // the height of all under the picture

/// The largest cards that show every game at once, or else modest ones to scroll through.
ui::Grid card_grid(Rect area, std::size_t count) {
  constexpr float gap = 18;
  const auto width_for = [&](int columns) { return ui::columns(area, columns, gap)[0].w; };
  const int most = std::max(1, static_cast<int>((area.w + gap) / (200 + gap)));
  ui::Grid best{area, most, card_words + std::round(std::min(width_for(most) * 0.7F, 170.0F)), gap};
  float largest = 0;
  for (int columns = std::min(3, most); columns <= most; ++columns) {
    const std::size_t rows = std::max<std::size_t>((count + columns - 1) / columns, 1);
    const float room = (area.h + gap) / static_cast<float>(rows) - gap - card_words;
    const float picture = std::floor(std::min(room, width_for(columns) * 0.85F));
    if (picture < 120 || picture <= largest) continue;
    largest = picture;
    best = {area, columns, card_words + picture, gap};
  }
  return best;
}

}  // namespace

void HomeScreen::draw(ui::Ui& ui) {
  Rect area = ui::middle(ui.bounds().inset(ui::space::large, 0),
                         std::max(1120.0F, ui.bounds().h * 1.4F), ui.bounds().h);
  const float margin = area.h > 740 ? ui::space::large : ui::space::medium;
  ui::cut_top(area, margin);
  draw_header(ui, ui::cut_top(area, ui::control_height, margin));
  const auto& games = app_.games();
  if (games.empty() && !app_.busy()) {
    return ui::empty_state(ui, area, "plugin", "No games yet",
                           "Drop a game's file on this window, or see Plugins for where they go.");
  }
  ui.scroll(scroll_, area, [&](Rect inside) {
    ui::cut_bottom(inside, margin);
    const ui::Grid grid = card_grid(inside, games.size());
    for (std::size_t at = 0; at < games.size(); ++at) draw_card(ui, grid[at], games[at]);
    if (games.size() % grid.columns != 0) draw_vacancy(ui, grid[games.size()]);
    return grid.height(games.size()) + margin;
  });
}

bool HomeScreen::handle(const Input& input) {
  if (!offers_records(input)) return false;
  app_.open<HistoryScreen>();
  start_import(app_, {}, input);
  return true;
}

void HomeScreen::draw_header(ui::Ui& ui, Rect row) {
  ui.canvas().image(ui::cut_left(row, row.h, 10), "parlor");
  ui::text(ui, ui::cut_left(row, 72, ui::space::small), "Parlor", ui::type::title);

  ui::button_right(ui, row, {"Log out", "logout", ui::Look::icon}, [this] { app_.log_out(); });
  const std::string& name = app_.profile().name();
  const Rect chip = ui::cut_right(
      row, std::min(ui.typesetter().width(name, ui::type::label), 130.0F) + 54, ui::space::tiny);
  ui::highlight(
      ui, chip,
      ui.add({.label = "Profile", .box = chip, .press = [this] { app_.open<ProfileScreen>(); }}));
  Rect inside = chip.inset(6, 5);
  ui::avatar(ui, ui::cut_left(inside, inside.h, ui::space::small), name);
  ui::text(ui, inside, name, ui::type::label);
  draw_places(ui, row);
}

void HomeScreen::draw_places(ui::Ui& ui, Rect row) {
  struct Place {
    const char* label;
    const char* icon;
    Action open;
  };
  const std::vector<Place> places = {
      {"History", "history", [this] { app_.open<HistoryScreen>(); }},
      {"Practice", "practice", [this] { app_.open<PracticeScreen>(); }},
      {"Prizes", "trophy", [this] { app_.open<PrizesScreen>(); }},
      {"Plugins", "plugin", [this] { app_.open<PluginsScreen>(); }},
      {"Settings", "settings", [this] { app_.open<SettingsScreen>(); }},
  };
  // The labels stay for as long as they fit, and the icons go first.
  const bool roomy = row.w > 112.0F * static_cast<float>(places.size());
  ui::cut_left(row, ui::space::small);
  for (const auto& [label, icon, open] : places) {
    const ui::Button spec{label, roomy ? icon : "", ui::Look::quiet};
    ui::button(ui, ui::cut_left(row, ui::button_width(ui, spec), 2), spec, open);
  }
}

bool HomeScreen::under_way(const std::string& game) {
  const auto choices = app_.profile().choices(game);
  const auto saved = choices ? app_.profile().saved_game(game, choices->mode) : std::nullopt;
  const std::size_t opening = saved && saved->seat == Seat::second ? 1 : 0;
  return saved && saved->verdict == Verdict::ongoing && saved->moves.size() > opening;
}

void HomeScreen::draw_card(ui::Ui& ui, Rect box, const plugin::Entry& game) {
  const Info& info = game.info;
  const ui::Colors& colors = ui.colors();
  const ui::ControlState state =
      ui.add({.label = info.name,
              .box = box,
              .press = [this, id = info.id] { app_.open<GameScreen>(Launch{id}); },
              .preferred = true,
              .radius = ui::card_radius});
  if (!ui.visible(box)) return;
  ui::card(ui, box, state);
  Rect inside = box.inset(ui::space::small);
  const Rect picture = ui::cut_top(inside, box.h - card_words, ui::space::small);
  ui.canvas().box(picture, colors.background, 10);
  app_.pictures().draw(ui, picture.inset(ui::space::tiny), game, info.picture);

  Rect title = ui::cut_top(inside, 24).inset(ui::space::small, 0);
  if (under_way(info.id)) {
    const Rect badge = ui::middle(ui::cut_right(title, 66, ui::space::tiny), 66, 20);
    ui.canvas().box(badge, colors.accent.faded(0.16F), 10);
    ui::text(ui, badge, "Resume", ui::centered(ui::type::caption), colors.accent);
  }
  ui::text(ui, title, info.name, ui::type::heading);
  ui::text(ui, ui::cut_top(inside, 20, 2).inset(ui::space::small, 0), info.summary, ui::type::small,
           colors.muted);
  draw_record(ui, inside, info);
}

void HomeScreen::draw_vacancy(ui::Ui& ui, Rect box) {
  const ui::ControlState state = ui.add({.label = "Add a game",
                                         .box = box,
                                         .press = [this] { app_.open<PluginsScreen>(); },
                                         .radius = ui::card_radius});
  const ui::Colors& colors = ui.colors();
  ui.canvas().box(box.inset(1), outline(state.hovered ? colors.accent : colors.border, 1.5F),
                  ui::card_radius);
  Rect column = ui::middle(box, box.w - 2 * ui::space::large, 100);
  ui::icon(ui, ui::cut_top(column, 32, ui::space::small), "add", colors.muted, 28);
  ui::text(ui, ui::cut_top(column, 22), "Add a game", ui::centered(ui::type::label));
  ui::paragraph(ui, column, "Drop its file on this window.", ui::centered(ui::type::small),
                colors.muted);
}

void HomeScreen::draw_record(ui::Ui& ui, Rect box, const Info& info) {
  ui::highlight(ui, box, ui.add({.label = info.name + " record", .box = box, .press = [this, info] {
                                   app_.open<RecordDialog>(info);
                                 }}));
  const profiles::GameRecord& record = app_.profile().record(info.id);
  const ui::Grid rows{box.inset(ui::space::small, 2), 1, 18, 0};
  const ScoreColumns layout{std::min(36.0F, box.w / 6), ui::type::caption};
  draw_score_heading(ui, rows[0], layout);
  draw_score(ui, rows[1], "Two players", record.two_players, layout);
  draw_score(ui, rows[2], "Computer", record.computer, layout);
}

}  // namespace parlor::screens
