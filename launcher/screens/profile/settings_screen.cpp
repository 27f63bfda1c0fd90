#include "screens/profile/settings_screen.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "screens/shell/appearance.hpp"
#include "screens/shell/page.hpp"

namespace parlor::screens {

using profiles::Settings;

void SettingsScreen::draw(ui::Ui& ui) {
  const Rect body = page(app_, ui, "Settings", 880).body;
  ui.scroll(scroll_, body, [&](Rect inside) {
    inside.h = 416;
    const ui::Grid cards = ui::columns(inside, 2, ui::space::medium);
    for (const std::size_t side : {0U, 1U}) {
      ui::card(ui, cards[side]);
      Rect area = cards[side].inset(20, ui::space::medium);
      ui::text(ui, ui::cut_top(area, 26, ui::space::small), side == 0 ? "Look" : "Feel",
               ui::type::heading);
      side == 0 ? draw_look(ui, area) : draw_feel(ui, area);
    }
    return inside.h + ui::space::small;
  });
}

void SettingsScreen::draw_look(ui::Ui& ui, Rect& area) {
  ui::caption(ui, area, "Theme");
  ui::segmented(ui, area, {{"Light"}, {"Dark"}, {"High contrast"}},
                static_cast<std::size_t>(app_.settings().theme),
                [this](std::size_t at) { set(&Settings::theme, static_cast<Theme>(at)); });
  ui::cut_top(area, 12);
  draw_styles(ui, area, profiles::Style::Kind::board);
  draw_styles(ui, area, profiles::Style::Kind::pieces);
  draw_skins(ui, area);
  draw_sample(ui, area);
}

void SettingsScreen::draw_styles(ui::Ui& ui, Rect& area, profiles::Style::Kind kind) {
  const bool board = kind == profiles::Style::Kind::board;
  const auto field = board ? &Settings::board_style : &Settings::piece_style;
  const auto lock_on = [this, kind](std::size_t at) {
    return app_.profile().lock_on({kind, static_cast<int>(at)});
  };
  std::vector<ui::Segment> segments;
  for (std::size_t at = 0; at < board_styles.size(); ++at) {
    segments.push_back(
        {std::string(board ? board_styles[at].name : piece_styles[at]), lock_on(at).has_value()});
  }
  ui::caption(ui, area, board ? "Board" : "Pieces");
  ui::segmented(ui, area, segments, app_.settings().*field, [this, field, lock_on](std::size_t at) {
    const auto prize = lock_on(at);
    if (!prize) return set(field, static_cast<int>(at));
    app_.toast(
        {Tone::prize,
         fmt::format("That style comes with the prize {}. {}", prize->name, prize->description),
         "style"});
  });
  ui::cut_top(area, 12);
}

void SettingsScreen::draw_skins(ui::Ui& ui, Rect& area) {
  ui::caption(ui, area, "Skin tone");
  Rect row = ui::cut_top(area, 34, ui::space::medium);
  for (int at = 0; at < std::ssize(skin_tones); ++at) {
    const auto [name, color] = skin_tones[at];
    const Rect box = ui::cut_left(row, row.h, 12);
    const ui::ControlState state = ui.add({.label = std::string(name),
                                           .box = box,
                                           .press = [this, at] { set(&Settings::skin_tone, at); },
                                           .radius = box.h / 2});
    ui.canvas().ellipse(box, color);
    if (at == app_.settings().skin_tone) ui::icon(ui, box, "check", ink_on(color));
    if (state.hovered) ui.tooltip(box, std::string(name));
  }
}

void SettingsScreen::draw_sample(ui::Ui& ui, Rect box) {
  ui.canvas().box(box, ui.colors().board_or(rgb(0x2f7d5b)), 12);
  constexpr std::array colors = {rgb(0x26282e), rgb(0xf4f2ee), rgb(0xf2c14e), rgb(0xd9483b),
                                 rgb(0x2f7fd6)};
  const ui::Grid places = ui::columns(box.inset(ui::space::small), colors.size(), 0);
  const float size = std::min(places[0].h, places[0].w - 6);
  for (std::size_t at = 0; at < colors.size(); ++at)
    ui.canvas().piece(ui::middle(places[at], size, size), colors[at]);
}

void SettingsScreen::draw_feel(ui::Ui& ui, Rect& area) {
  const Settings& now = app_.settings();
  const auto stepper = [&](const std::string& label, std::string value,
                           const std::function<void(int)>& change) {
    ui::caption(ui, area, label);
    ui::stepper(ui, ui::cut_top(area, 36, 12), label, std::move(value), change);
  };
  stepper("Interface scale", fmt::format("{}%", now.scale_percent), [this, &now](int step) {
    set(&Settings::scale_percent, std::clamp(now.scale_percent + 25 * step, 75, 300));
  });
  stepper("Volume", now.volume_percent == 0 ? "Silent" : fmt::format("{}%", now.volume_percent),
          [this, &now](int step) {
            set(&Settings::volume_percent, std::clamp(now.volume_percent + 10 * step, 0, 100));
            app_.play(Cue::move);
          });

  static constexpr std::array speeds = {0, 60, 100, 200};
  ui::caption(ui, area, "Animation");
  ui::segmented(ui, area, {{"Off"}, {"Slow"}, {"Normal"}, {"Fast"}},
                std::ranges::find(speeds, now.animation_percent) - speeds.begin(),
                [this](std::size_t at) { set(&Settings::animation_percent, speeds[at]); });
  ui::cut_top(area, 12);

  using std::chrono::minutes;
  const auto pause = now.break_after.count();
  stepper("Break reminder", pause == 0 ? "Never" : fmt::format("After {} minutes", pause),
          [this, &now](int step) {
            set(&Settings::break_after,
                std::clamp(now.break_after + minutes(15 * step), minutes(0), minutes(120)));
          });
  ui::toggle(ui, ui::cut_top(area, 32), "Move aids", now.move_aids,
             [this](bool on) { set(&Settings::move_aids, on); });
  ui::paragraph(ui, area, "Mark the moves that can be played.", ui::type::small, ui.colors().muted);
}

}  // namespace parlor::screens
