#include "screens/home/home_screen.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "base/message.hpp"
#include "screens/shell/scores.hpp"
#include "ui/scroll.hpp"

namespace parlor::screens {
namespace {

/// The height of all that is under a card's picture.
constexpr float card_words = 128;

/// The largest cards that show every game at once, or else modest ones to scroll through.
ui::Grid card_grid(Rect area, std::size_t count) {
  constexpr float gap = 18;
  constexpr float narrowest_card = 200;
  constexpr float lowest_picture = 120;
  constexpr float modest_picture = 170;
  constexpr float modest_aspect = 0.7F;
  constexpr float tallest_aspect = 0.85F;
  const auto width_for = [&](int columns) { return ui::columns(area, columns, gap)[0].w; };
  const int most = std::max(1, static_cast<int>((area.w + gap) / (narrowest_card + gap)));
  const float modest = std::round(std::min(width_for(most) * modest_aspect, modest_picture));
  ui::Grid best{area, most, card_words + modest, gap};
  float largest = 0;
  for (int columns = std::min(3, most); columns <= most; ++columns) {
    const std::size_t rows = std::max<std::size_t>((count + columns - 1) / columns, 1);
    const float room = (area.h + gap) / static_cast<float>(rows) - gap - card_words;
    const float picture = std::floor(std::min(room, width_for(columns) * tallest_aspect));
    if (picture < lowest_picture || picture <= largest) continue;
    largest = picture;
    best = {area, columns, card_words + picture, gap};
  }
  return best;
}

void draw_resume_badge(ui::Ui& ui, Rect& row) {
  constexpr float width = 66;
  const Rect badge = ui::middle(ui::cut_right(row, width, ui::space::tiny), width, ui::line::small);
  ui.canvas().box(badge, ui.colors().accent.faded(0.16F), badge.h / 2);
  ui::text(ui, badge, tr("Resume"), ui::centered(ui::type::caption), ui.colors().accent);
}

}  // namespace

Action HomeScreen::going(Route route) {
  return [this, route = std::move(route)] { needs_.navigator.go(route); };
}

void HomeScreen::import(play::RecordSource source) {
  needs_.navigator.go(ToHistory{});
  needs_.navigator.go(ToImport{.source = std::move(source)});
}

bool HomeScreen::handle(const Input& input) {
  auto source = dropped_records(input);
  if (!source) return false;
  import(std::move(*source));
  return true;
}

ui::KeyTable HomeScreen::keys() {
  return {
      {{ui::ctrl("V")}, {}, [this](auto&) { import(needs_.clipboard.text()); }, ui::Held::once}};
}

void HomeScreen::draw(ui::Ui& ui) {
  constexpr float usual_width = 1120;
  constexpr float widest_aspect = 1.4F;
  constexpr float tall_window = 740;
  Rect area = ui::middle(ui.bounds().inset(ui::space::large, 0),
                         std::max(usual_width, ui.bounds().h * widest_aspect), ui.bounds().h);
  const float margin = area.h > tall_window ? ui::space::large : ui::space::medium;
  ui::cut_top(area, margin);
  draw_header(ui, ui::cut_top(area, ui::control_height, margin));
  const auto& games = needs_.games.all();
  if (games.empty() && !needs_.games.scanning()) {
    return ui::empty_state(
        ui, area, "plugin", tr("No games yet"),
        tr("Drop a game's file on this window, or see Plugins for where they go."));
  }
  ui::scroll(ui, scroll_, area, [&](Rect inside) {
    ui::cut_bottom(inside, margin);
    const ui::Grid grid = card_grid(inside, games.size());
    for (std::size_t at = 0; at < games.size(); ++at) draw_card(ui, grid[at], games[at]);
    if (games.size() % grid.columns != 0) draw_vacancy(ui, grid[games.size()]);
    return grid.height(games.size()) + margin;
  });
}

void HomeScreen::draw_header(ui::Ui& ui, Rect row) {
  constexpr float title_width = 72;
  constexpr float widest_name = 130;
  constexpr float chip_without_name = 54;
  constexpr float chip_padding = 5;
  ui.canvas().image(ui::cut_left(row, row.h, ui::space::snug), "parlor");
  ui::text(ui, ui::cut_left(row, title_width, ui::space::small), "Parlor", ui::type::title);

  ui::button_right(ui, row, {"log-out", tr("Log out"), "logout", ui::Look::icon},
                   [this] { needs_.login.log_out(); });
  const std::string& name = needs_.profile.name();
  const float name_width = std::min(ui.typesetter().width(name, ui::type::label), widest_name);
  const Rect chip = ui::cut_right(row, name_width + chip_without_name, ui::space::tiny);
  ui::highlight(ui, chip,
                ui.add({.element = {.id = "profile", .label = tr("Profile"), .value = name},
                        .box = chip,
                        .press = going(ToProfile{})}));
  Rect inside = chip.inset(ui::space::tight, chip_padding);
  ui::avatar(ui, ui::cut_left(inside, inside.h, ui::space::small), name);
  ui::text(ui, inside, name, ui::type::label);
  draw_places(ui, row);
}

void HomeScreen::draw_places(ui::Ui& ui, Rect row) {
  constexpr float width_with_icon = 112;
  const std::vector<std::pair<ui::Button, Route>> places = {
      {{"history", tr("History"), "history"}, ToHistory{}},
      {{"practice", tr("Practice"), "practice"}, ToPractice{}},
      {{"prizes", tr("Prizes"), "trophy"}, ToPrizes{}},
      {{"plugins", tr("Plugins"), "plugin"}, ToPlugins{}},
      {{"settings", tr("Settings"), "settings"}, ToSettings{}},
  };
  // The labels stay for as long as they fit, and the icons go first.
  const bool roomy = row.w > width_with_icon * static_cast<float>(places.size());
  ui::cut_left(row, ui::space::small);
  for (const auto& [place, route] : places) {
    const ui::Button spec{place.id, place.label, roomy ? place.icon : "", ui::Look::quiet};
    ui::button(ui, ui::cut_left(row, ui::button_width(ui, spec), ui::space::hair), spec,
               going(route));
  }
}

void HomeScreen::draw_card(ui::Ui& ui, Rect box, const plugin::Entry& game) {
  const Info& info = game.info;
  const ui::Colors& colors = ui.colors();
  const ui::Touch touch = ui.add({.element = {.id = "game/" + info.id, .label = info.name},
                                  .box = box,
                                  .press = going(ToGame{{info.id}}),
                                  .preferred = true,
                                  .radius = ui::card_radius});
  if (!ui.visible(box)) return;
  ui::card(ui, box, touch);
  Rect inside = box.inset(ui::space::small);
  const Rect picture = ui::cut_top(inside, box.h - card_words, ui::space::small);
  ui.canvas().box(picture, colors.background, ui::picture_radius);
  needs_.pictures.draw(ui, picture.inset(ui::space::tiny), game, info.picture);

  Rect title = ui::cut_top(inside, ui::line::heading).inset(ui::space::small, 0);
  if (play::game_to_resume(needs_.profile, info.id)) draw_resume_badge(ui, title);
  ui::text(ui, title, info.name, ui::type::heading);
  ui::text(ui, ui::cut_top(inside, ui::line::small, ui::space::hair).inset(ui::space::small, 0),
           info.summary, ui::type::small, colors.muted);
  draw_record(ui, inside, info);
}

void HomeScreen::draw_vacancy(ui::Ui& ui, Rect box) {
  constexpr float content_height = 100;
  const ui::Colors& colors = ui.colors();
  const std::string label = tr("Add a game");
  const ui::Touch touch = ui.add({.element = {.id = "add-game", .label = label},
                                  .box = box,
                                  .press = going(ToPlugins{}),
                                  .radius = ui::card_radius});
  ui.canvas().box(box.inset(ui::stroke::thin),
                  outline(touch.hovered ? colors.accent : colors.border, ui::stroke::medium),
                  ui::card_radius);
  Rect column = ui::middle(box, box.w - 2 * ui::space::large, content_height);
  ui::icon(ui, ui::cut_top(column, ui::icon_size::huge + ui::space::tiny, ui::space::small), "add",
           colors.muted, ui::icon_size::huge);
  ui::text(ui, ui::cut_top(column, ui::line::label), label, ui::centered(ui::type::label));
  ui::paragraph(ui, column, tr("Drop its file on this window."), ui::centered(ui::type::small),
                colors.muted);
}

void HomeScreen::draw_record(ui::Ui& ui, Rect box, const Info& info) {
  constexpr float widest_column = 36;
  const auto open = [this, id = info.id] {
    needs_.navigator.go(ToRecord{needs_.games.info_of(id)});
  };
  ui::highlight(ui, box,
                ui.add({.element = {.id = "record/" + info.id,
                                    .label = tr("{game} record", arg<"game">(info.name))},
                        .box = box,
                        .press = open}));
  draw_mode_scores(ui, {box.inset(ui::space::small, ui::space::hair), 1, ui::line::caption},
                   needs_.profile.record(info.id),
                   {std::min(widest_column, box.w / 6), ui::type::caption});
}

}  // namespace parlor::screens
