#include "screens/profile/profile_screen.hpp"

#include <algorithm>

#include "base/message.hpp"
#include "screens/profile/crest_picker.hpp"
#include "screens/profile/profile_forms.hpp"
#include "screens/profile/rating_chart.hpp"
#include "screens/profile/rivals_card.hpp"
#include "screens/shell/page.hpp"
#include "screens/shell/scores.hpp"
#include "screens/shell/solo_results.hpp"
#include "screens/shell/week_chart.hpp"
#include "screens/shell/wording.hpp"

namespace parlor::screens {
namespace {

struct Total {
  const char* icon;
  std::string label;
  std::string value;
  std::string detail;
};

void draw_total(ui::Ui& ui, Rect box, const Total& total) {
  constexpr float icon = ui::icon_size::normal;
  const ui::Colors& colors = ui.colors();
  ui::card(ui, box);
  Rect inside = box.inset(ui::space::medium, ui::space::gutter);
  Rect top = ui::cut_top(inside, ui::line::caption);
  ui::icon(ui, ui::cut_right(top, icon), total.icon, colors.accent, icon);
  ui::text(ui, top, total.label, ui::type::caption, colors.muted);
  ui::text(ui, ui::cut_top(inside, ui::line::title), total.value, ui::type::title);
  ui::text(ui, inside, total.detail, ui::type::caption, colors.muted);
}

Total streak_total(const char* icon, std::string label, const profiles::Streak& streak) {
  return {icon, std::move(label), std::to_string(streak.current),
          tr("Best {run}", arg<"run">(streak.best))};
}

std::string limits_sentence(std::optional<profiles::Duration> left) {
  if (!left) return tr("A guardian has chosen which games you can play.");
  if (*left == profiles::Duration{}) return tr("No play time is left for now.");
  return tr("{time} of play left.",
            arg<"time">(profiles::duration_text(std::chrono::ceil<std::chrono::minutes>(*left))));
}

Rect inside_card(Rect card) { return card.inset(ui::space::roomy, ui::space::medium); }

}  // namespace

ProfileScreen::ProfileScreen(const Needs& needs) : needs_(needs) {
  const profiles::History& history = needs.profile.history();
  const auto played = history.find({.origin = profiles::Origin::played});
  if (!played.empty()) game_ = history.summary(played.front()).game;
}

void ProfileScreen::describe(Description& description) const {
  description.screen = "profile";
  description.game = game_;
}

void ProfileScreen::draw(ui::Ui& ui) {
  constexpr float width = 1040;
  const auto [actions, body] =
      page(needs_.household.navigator, ui, person_name(needs_.profile.name()), width);
  draw_actions(ui, actions);
  const profiles::Week week = needs_.profile.week();
  ui::scroll(ui, scroll_, body, [&](Rect area) {
    const float top = area.y;
    draw_limits(ui, area);
    if (!needs_.profile.info().is_guest()) {
      draw_crest_picker(ui, area, needs_.profile.info(), [this](auto& crest) { set_crest(crest); });
    }
    draw_totals(ui, area);
    draw_rivals(ui, area, profiles::rivals_of(needs_.profile.tally(), household_), needs_.games);
    draw_game(ui, area);
    if (week.time == profiles::Duration{}) return area.y - top;
    const Rect box =
        ui::cut_top(area, week_chart_height(week) + 2 * ui::space::medium, ui::space::small);
    ui::card(ui, box);
    draw_week_chart(ui, inside_card(box), week, needs_.games);
    return area.y - top;
  });
}

void ProfileScreen::draw_actions(ui::Ui& ui, Rect row) {
  struct Edit {
    ui::Button button;
    void (*open)(const Household&);
  };
  const ui::Look look = ui::Look::quiet;
  // The last lies where Home has its way in, so a double click must do no harm there.
  std::vector<Edit> edits = {{{"rename", tr("Rename"), "edit", look}, rename_profile},
                             {{"password", tr("Password"), "lock", look}, change_password},
                             {{"delete", tr("Delete profile"), "delete", look}, delete_profile},
                             {{"join", tr("Join a copy"), "import", look}, join_copy},
                             {{"export", tr("Export profile"), "export", look}, export_profile}};
  if (needs_.profile.info().is_guest()) edits.erase(edits.begin(), edits.end() - 2);
  // They are laid out from the left, which is the order of the Tab key.
  const auto width = [&] {
    float all = 0;
    for (const Edit& edit : edits) all += ui::button_width(ui, edit.button);
    return all;
  };
  if (width() > row.w) {
    for (Edit& edit : edits) edit.button.look = ui::Look::icon;
  }
  row = ui::cut_right(row, width());
  for (const Edit& edit : edits) {
    ui::button(ui, ui::cut_left(row, ui::button_width(ui, edit.button)), edit.button,
               [this, open = edit.open] { open(needs_.household); });
  }
}

void ProfileScreen::lift_limits() {
  with_approval(needs_.household, tr("The limits are lifted until you log out or close Parlor."),
                [&profile = needs_.profile](MaybeApproval approval) {
                  // Without a PIN there are no limits any more.
                  if (!approval) return profile.refresh();
                  profile.lift_limits(*approval);
                });
}

void ProfileScreen::set_crest(const profiles::Crest& crest) {
  const auto changed = needs_.household.store.set_crest(needs_.profile.info().id, crest);
  if (!changed) return needs_.household.toasts.add({Tone::warning, changed.reason(), "profile"});
  needs_.profile.refresh();
}

void ProfileScreen::draw_limits(ui::Ui& ui, Rect& area) {
  constexpr float height = 48;
  constexpr float padding = 7;
  if (!needs_.profile.limits().any()) return;
  const Rect box = ui::cut_top(area, height, ui::space::medium);
  ui.canvas().box(box, ui.colors().accent.faded(0.12F), ui::tile_radius);
  Rect inside = box.inset(ui::space::small, padding);
  ui::icon(ui, ui::cut_left(inside, inside.h, ui::space::tiny), "shield", ui.colors().accent);
  ui::button_right(ui, inside, {"lift-limits", tr("Lift limits")}, [this] { lift_limits(); });
  ui::text(ui, inside, limits_sentence(needs_.profile.time_left()), ui::type::label);
}

void ProfileScreen::draw_totals(ui::Ui& ui, Rect& area) const {
  constexpr float height = 88;
  const profiles::Tally& tally = needs_.profile.tally();
  const profiles::PlayLog& log = needs_.profile.play_time();
  const std::array totals = {
      Total{"trophy", tr("Games finished"), std::to_string(tally.total().games()),
            tally.total().wins > 0 ? tr("{wins} won", arg<"wins">(tally.total().wins)) : ""},
      streak_total("flame", tr("Wins in a row"), tally.streak()),
      streak_total("history", tr("Days in a row"), log.days_in_a_row()),
      Total{"clock", tr("Play time"), profiles::duration_text(log.total()),
            tr("{time} today", arg<"time">(profiles::duration_text(log.on(log.today()))))}};
  const std::array begun = {tally.total().games() > 0, tally.streak().best > 0,
                            log.days_in_a_row().best > 0, log.total() >= std::chrono::seconds(1)};
  const auto count = static_cast<int>(std::ranges::count(begun, true));
  if (count == 0) return;
  const ui::Grid places =
      ui::columns(ui::cut_top(area, height, ui::space::medium), count, ui::space::medium);
  for (std::size_t at = 0, place = 0; at < totals.size(); ++at) {
    if (begun[at]) draw_total(ui, places[place++], totals[at]);
  }
}

std::vector<Choice> ProfileScreen::games_to_list() const {
  std::vector<Choice> games;
  for (const plugin::Entry& game : needs_.games.all())
    games.push_back({game.info.id, plugin::game_name(game.info)});
  for (const auto& [id, record] : needs_.profile.tally().records()) {
    if (needs_.games.find(id) == nullptr) games.push_back({id, id});
  }
  return games;
}

std::vector<Level> ProfileScreen::levels_to_list() const {
  const plugin::Entry* game = needs_.games.find(game_);
  std::vector<Level> levels = game != nullptr ? game->info.levels : std::vector<Level>();
  for (const auto& [level, score, whole_wins] : needs_.profile.record(game_).levels) {
    if (std::ranges::count(levels, level.id, &Level::id) == 0) {
      levels.push_back({level.id, level.id});
    }
  }
  return levels_played(levels, needs_.profile.record(game_));
}

void ProfileScreen::draw_game(ui::Ui& ui, Rect& area) {
  constexpr std::size_t fewest_level_rows = 6;
  constexpr float narrowest_record = 300;
  constexpr float record_share = 0.36F;
  const std::vector<Choice> games = games_to_list();
  if (games.empty()) return;
  if (std::ranges::count(games, game_, &Choice::id) == 0) game_ = games.front().id;
  Rect track = area;
  ui::segmented(ui, area, ui::segments_of("game", tr("Game"), games, game_),
                [this, games](std::size_t at) { game_ = games[at].id; });
  track.h = area.y - track.y;
  ui::border(ui, track, ui.colors().border);
  ui::cut_top(area, ui::space::gutter);

  const profiles::GameRecord& played = needs_.profile.record(game_);
  if (played.alone.games() > 0 || needs_.games.info_of(game_).traits.one_player) {
    ui::Grid lines{{}, 1, ui::line::table};
    const float height = lines.height(solo_record_rows(played.alone)) + 2 * ui::space::medium;
    const Rect box = ui::cut_top(area, height, ui::space::medium);
    ui::card(ui, box);
    lines.area = inside_card(box);
    if (played.alone.games() == 0) {
      return ui::text(ui, box, tr("Finish a game, and your best result will show here."),
                      ui::centered(ui::type::small), ui.colors().muted);
    }
    return draw_solo_record(ui, lines, needs_.games.info_of(game_), played.alone);
  }
  const std::vector<Level> levels = levels_to_list();
  const std::size_t rows = mode_score_rows(played) + std::max(levels.size(), fewest_level_rows);
  Rect chart = ui::cut_top(area, ui::line::table * static_cast<float>(rows) + 2 * ui::space::medium,
                           ui::space::medium);
  const bool has_record = played.total().games() > 0;
  const float width = std::max(narrowest_record, chart.w * record_share);
  const Rect record = has_record ? ui::cut_right(chart, width, ui::space::medium) : Rect{};
  ui::card(ui, chart);
  draw_rating_chart(ui, inside_card(chart), played);
  if (!has_record) return;
  ui::card(ui, record);
  draw_levels(ui, inside_card(record), levels);
}

void ProfileScreen::draw_levels(ui::Ui& ui, Rect area, const std::vector<Level>& levels) const {
  constexpr float narrowest_column = 44;
  const float column = score_columns(ui, narrowest_column, {}).width;
  const profiles::GameRecord& record = needs_.profile.record(game_);
  const ui::Grid rows{area, 1, ui::line::table};
  ui::text(ui, {area.x, area.y, area.w - 3 * column, rows[0].h}, tr("Record"), ui::type::heading);
  draw_mode_scores(ui, rows, record, {column, ui::type::strong});
  for (std::size_t at = 0; at < levels.size(); ++at) {
    Rect row = rows[mode_score_rows(record) + at];
    ui::cut_left(row, ui::space::gutter);
    draw_score(ui, row, level_name(needs_.games.info_of(game_), levels[at].id),
               record.against(levels[at].id), {column, ui::type::small});
  }
}

}  // namespace parlor::screens
