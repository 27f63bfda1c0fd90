// Profile: ratings, records, streaks and play time.
#include "screens/profile/profile_screen.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "screens/home/record_dialog.hpp"
#include "screens/household/login.hpp"
#include "screens/household/profile_forms.hpp"
#include "screens/profile/profile_charts.hpp"
#include "screens/shell/page.hpp"
#include "screens/shell/wording.hpp"

namespace parlor::screens {
namespace {

constexpr float score_row_height = 23;

struct Total {
  const char* icon;
  const char* label;
  std::string value;
  std::string detail;
};

void draw_total(ui::Ui& ui, Rect box, const Total& total) {
  const ui::Colors& colors = ui.colors();
  ui::card(ui, box);
  Rect inside = box.inset(ui::space::medium, 12);
  Rect top = ui::cut_top(inside, 18);
  ui::icon(ui, ui::cut_right(top, 18), total.icon, colors.accent, 18);
  ui::text(ui, top, total.label, ui::type::caption, colors.muted);
  ui::text(ui, ui::cut_top(inside, 30), total.value, ui::type::title);
  ui::text(ui, inside, total.detail, ui::type::caption, colors.muted);
}

}  // namespace

ProfileScreen::ProfileScreen(App& app) : app_(app) {
  const profiles::History& history = app.profile().history();
  const auto played = history.find({.origin = profiles::Origin::played});
  if (!played.empty()) game_ = history.summary(played.front()).game;
}

void ProfileScreen::describe(Description& description) const {
  description.screen = "profile";
  description.game = game_;
}

void ProfileScreen::draw(ui::Ui& ui) {
  const auto [actions, body] = page(app_, ui, app_.profile().name(), 1040);
  draw_actions(ui, actions);
  const profiles::Week week = app_.profile().week();
  ui.scroll(scroll_, body, [&](Rect area) {
    const float top = area.y;
    draw_limits(ui, area);
    draw_totals(ui, ui::cut_top(area, 88, ui::space::medium));
    draw_game(ui, area);
    const Rect box =
        ui::cut_top(area, week_chart_height(week) + 2 * ui::space::medium, ui::space::small);
    ui::card(ui, box);
    draw_week_chart(app_, ui, box.inset(20, ui::space::medium), week);
    return area.y - top;
  });
}

void ProfileScreen::draw_actions(ui::Ui& ui, Rect row) {
  struct Edit {
    const char* label;
    const char* icon;
    void (*open)(App&);
  };
  // The last lies where Home has its way in, so a double click must do no harm there.
  std::vector<Edit> edits = {{"Rename", "edit", rename_profile},
                             {"Password", "lock", change_password},
                             {"Delete profile", "delete", delete_profile},
                             {"Export profile", "export", export_profile}};
  if (app_.profile().info().is_guest()) edits = {edits.back()};
  const ui::Look look = row.w > 500 ? ui::Look::quiet : ui::Look::icon;
  // They are laid out from the left, which is the order of the Tab key.
  float width = 0;
  for (const Edit& edit : edits) width += ui::button_width(ui, {edit.label, edit.icon, look});
  row = ui::cut_right(row, width);
  for (const Edit& edit : edits) {
    const ui::Button spec{edit.label, edit.icon, look};
    ui::button(ui, ui::cut_left(row, ui::button_width(ui, spec)), spec,
               [this, edit] { edit.open(app_); });
  }
}

void ProfileScreen::draw_limits(ui::Ui& ui, Rect& area) {
  if (!app_.profile().limits().any()) return;
  std::string words = "A guardian has chosen which games you can play.";
  if (const auto left = app_.profile().time_left()) {
    words = *left == profiles::Duration{}
                ? "No play time is left for now."
                : profiles::duration_text(std::chrono::ceil<std::chrono::minutes>(*left)) +
                      " of play left.";
  }
  const Rect box = ui::cut_top(area, 48, ui::space::medium);
  ui.canvas().box(box, ui.colors().accent.faded(0.12F), 12);
  Rect inside = box.inset(ui::space::small, 7);
  ui::icon(ui, ui::cut_left(inside, 34, ui::space::tiny), "shield", ui.colors().accent);
  ui::button_right(ui, inside, {"Lift limits"}, [this] {
    with_approval(app_, "The limits are lifted until you log out or close Parlor.",
                  [this](auto approval) {
                    approval ? app_.profile().lift_limits(*approval) : app_.profile().refresh();
                  });
  });
  ui::text(ui, inside, words, ui::type::label);
}

void ProfileScreen::draw_totals(ui::Ui& ui, Rect row) const {
  const profiles::Tally& tally = app_.profile().tally();
  const profiles::PlayLog& log = app_.profile().play_time();
  const profiles::Streak days = log.days_in_a_row();
  const ui::Grid places = ui::columns(row, 4, ui::space::medium);
  draw_total(ui, places[0],
             {"trophy", "Games finished", std::to_string(tally.total().games()),
              fmt::format("{} won", tally.total().wins)});
  draw_total(ui, places[1],
             {"flame", "Wins in a row", std::to_string(tally.streak().current),
              fmt::format("Best {}", tally.streak().best)});
  draw_total(ui, places[2],
             {"history", "Days in a row", std::to_string(days.current),
              fmt::format("Best {}", days.best)});
  draw_total(ui, places[3],
             {"clock", "Play time", profiles::duration_text(log.total()),
              profiles::duration_text(log.on(log.today())) + " today"});
}

/// The installed games, then any that have a record but are no longer installed.
std::vector<std::string> ProfileScreen::game_ids() const {
  std::vector<std::string> ids;
  for (const plugin::Entry& game : app_.games()) ids.push_back(game.info.id);
  for (const auto& [id, record] : app_.profile().tally().records()) {
    if (app_.find_game(id) == nullptr) ids.push_back(id);
  }
  return ids;
}

std::vector<Level> ProfileScreen::levels_to_list() const {
  const plugin::Entry* game = app_.find_game(game_);
  std::vector<Level> levels = game != nullptr ? game->info.levels : std::vector<Level>();
  for (const auto& [level, score] : app_.profile().record(game_).levels) {
    if (std::ranges::count(levels, level.id, &Level::id) == 0)
      levels.push_back({level.id, level.id});
  }
  return levels;
}

void ProfileScreen::draw_game(ui::Ui& ui, Rect& area) {
  const std::vector<std::string> ids = game_ids();
  if (ids.empty()) return;
  if (std::ranges::count(ids, game_) == 0) game_ = ids.front();
  std::vector<ui::Segment> names;
  names.reserve(ids.size());
  for (const std::string& id : ids) names.push_back({game_name(app_, id)});

  const std::vector<Level> levels = levels_to_list();
  const float height =
      score_row_height * static_cast<float>(std::max<std::size_t>(levels.size(), 6) + 3);
  Rect track = area;
  ui::segmented(ui, area, names, std::ranges::find(ids, game_) - ids.begin(),
                [this, ids](std::size_t at) { game_ = ids[at]; });
  track.h = area.y - track.y;
  ui.canvas().box(track.inset(0.5F), outline(ui.colors().border, 1), ui::control_radius);
  ui::cut_top(area, 12);
  Rect cards = ui::cut_top(area, height + 2 * ui::space::medium, ui::space::medium);
  const Rect record = ui::cut_right(cards, std::max(300.0F, cards.w * 0.36F), ui::space::medium);
  ui::card(ui, cards);
  draw_rating_chart(ui, cards.inset(20, ui::space::medium), app_.profile().record(game_));
  ui::card(ui, record);
  draw_levels(ui, record.inset(20, ui::space::medium), levels);
}

void ProfileScreen::draw_levels(ui::Ui& ui, Rect area, const std::vector<Level>& levels) const {
  constexpr float column = 44;
  const profiles::GameRecord& record = app_.profile().record(game_);
  const auto next_row = [&] { return ui::cut_top(area, score_row_height); };
  const Rect heading = next_row();
  ui::text(ui, heading, "Record", ui::type::heading);
  draw_score_heading(ui, heading, {column});
  draw_score(ui, next_row(), "Two players", record.two_players, {column, ui::type::strong});
  draw_score(ui, next_row(), "Computer", record.computer, {column, ui::type::strong});
  for (const Level& level : levels) {
    Rect row = next_row();
    ui::cut_left(row, 12);
    draw_score(ui, row, level.name, record.against(level.id), {column, ui::type::small});
  }
}

}  // namespace parlor::screens
