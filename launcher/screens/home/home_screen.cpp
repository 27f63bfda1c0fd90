#include "screens/home/home_screen.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "base/message.hpp"
#include "screens/home/game_card.hpp"
#include "screens/home/network_list.hpp"
#include "screens/shell/crest.hpp"
#include "screens/shell/more_time.hpp"
#include "screens/shell/wording.hpp"
#include "ui/scroll.hpp"

namespace parlor::screens {
namespace {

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

}  // namespace

Action HomeScreen::going(Route route) {
  return [this, route = std::move(route)] { needs_.household.navigator.go(route); };
}

void HomeScreen::import(play::RecordSource source) {
  needs_.household.navigator.go(ToHistory{});
  needs_.household.navigator.go(ToImport{.source = std::move(source)});
}

bool HomeScreen::handle(const Input& input) {
  auto source = dropped_records(input);
  if (!source) return false;
  import(std::move(*source));
  return true;
}

ui::KeyTable HomeScreen::keys() {
  const auto paste = [this](auto&) {
    const std::string text = needs_.clipboard.text();
    const auto invitation = network::Invitation::read(text);
    if (!invitation) return import(text);
    needs_.household.navigator.go(ToNetworkGame{play::Joining{*invitation}});
  };
  return {{{ui::ctrl("V")}, {}, paste, ui::Held::once}};
}

void HomeScreen::draw(ui::Ui& ui) {
  constexpr float usual_width = 1120;
  constexpr float widest_aspect = 1.4F;
  constexpr float tall_window = 740;
  ui.set_title(tr("Games"));
  Rect area = ui::middle(ui.bounds().inset(ui::space::large, 0),
                         std::max(usual_width, ui.bounds().h * widest_aspect), ui.bounds().h);
  const float margin = area.h > tall_window ? ui::space::large : ui::space::medium;
  ui::cut_top(area, margin);
  draw_header(ui, ui::cut_top(area, ui::control_height, margin));
  draw_time_left(ui, area);
  const auto& games = needs_.games.all();
  if (games.empty() && !needs_.games.scanning()) {
    return ui::empty_state(
        ui, area, "plugin", tr("No games yet"),
        tr("Drop a game's file on this window, or see Plugins in Settings for where they go."));
  }
  ui::scroll(ui, scroll_, area, [&](Rect inside) {
    const float top = inside.y;
    ui::cut_bottom(inside, margin);
    NetworkList{needs_.household.navigator, *needs_.household.login.exchange(), needs_.games,
                needs_.profile}
        .draw(ui, inside);
    const ui::Grid grid = card_grid(inside, games.size());
    for (std::size_t at = 0; at < games.size(); ++at) {
      GameCard{needs_.household.navigator, needs_.pictures, needs_.profile, games[at]}.draw(
          ui, grid[at]);
    }
    if (games.size() % grid.columns != 0) draw_vacancy(ui, grid[games.size()]);
    return inside.y - top + grid.height(games.size()) + margin;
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
                   [this] { needs_.household.login.log_out(); });
  const std::string name = person_name(needs_.profile.name());
  const float name_width = std::min(ui.typesetter().width(name, ui::type::label), widest_name);
  const Rect chip = ui::cut_right(row, name_width + chip_without_name, ui::space::tiny);
  ui::highlight(ui, chip,
                ui.add({.element = {.id = "profile", .label = tr("Profile"), .value = name},
                        .box = chip,
                        .press = going(ToProfile{})}));
  Rect inside = chip.inset(ui::space::tight, chip_padding);
  draw_crest(ui, ui::cut_left(inside, inside.h, ui::space::small), needs_.profile.info());
  ui::text(ui, inside, name, ui::type::label);
  draw_places(ui, row);
}

void HomeScreen::draw_places(ui::Ui& ui, Rect row) {
  Navigator& navigator = needs_.household.navigator;
  const std::vector<std::pair<ui::Button, Action>> places = {
      {{"join", tr("Join"), "globe"}, [&navigator] { navigator.ask(join_prompt(navigator)); }},
      {{"history", tr("History"), "history"}, going(ToHistory{})},
      {{"practice", tr("Practice"), "practice"}, going(ToPractice{})},
      {{"prizes", tr("Prizes"), "trophy"}, going(ToPrizes{})},
      {{"settings", tr("Settings"), "settings"}, going(ToSettings{})},
  };
  // The labels stay for as long as they fit, and the icons go first.
  ui::cut_left(row, ui::space::small);
  const auto fits = [&](bool with_icons) {
    float width = 0;
    for (const auto& [place, press] : places) {
      width +=
          ui::space::hair +
          ui::button_width(ui, {{}, place.label, with_icons ? place.icon : "", ui::Look::quiet});
    }
    return width <= row.w;
  };
  const ui::Look look = fits(false) ? ui::Look::quiet : ui::Look::icon;
  const bool with_icons = fits(true) || look == ui::Look::icon;
  for (const auto& [place, press] : places) {
    const ui::Button spec{place.id, place.label, with_icons ? place.icon : "", look};
    ui::button(ui, ui::cut_left(row, ui::button_width(ui, spec), ui::space::hair), spec, press);
  }
  // It is in Settings.
  ui.folded([&] { ui::button(ui, row, {"plugins", tr("Plugins")}, going(ToPlugins{})); });
}

void HomeScreen::ask_for_more_time() {
  with_approval(needs_.household, tr("A guardian can give you a little more time today."),
                [household = needs_.household, &profile = needs_.profile](MaybeApproval approval) {
                  profile.refresh();
                  if (!approval) return;
                  give_more_time(household.store, household.toasts, profile, *approval);
                  profile.refresh();
                });
}

void HomeScreen::draw_time_left(ui::Ui& ui, Rect& area) {
  constexpr float height = 48;
  constexpr float padding = 7;
  const auto left = needs_.profile.time_left();
  if (!left) return;
  const bool over = *left == profiles::Duration{};
  const Rect box = ui::cut_top(area, height, ui::space::medium);
  ui.canvas().box(box, ui.colors().accent.faded(0.12F), ui::tile_radius);
  Rect inside = box.inset(ui::space::small, padding);
  ui::icon(ui, ui::cut_left(inside, inside.h, ui::space::tiny), over ? "emblem-moon" : "clock",
           ui.colors().accent);
  ui::button_right(ui, inside, {"more-time", more_time_label(), "lock"},
                   [this] { ask_for_more_time(); });
  const std::string time = profiles::duration_text(std::chrono::ceil<std::chrono::minutes>(*left));
  ui::text(ui, inside,
           over ? tr("That's all for now, {name}. Your games are saved. See you soon!",
                     arg<"name">(person_name(needs_.profile.name())))
                : tr("You have {time} left to play.", arg<"time">(time)),
           ui::type::label);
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

}  // namespace parlor::screens
