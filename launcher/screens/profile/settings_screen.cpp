#include "screens/profile/settings_screen.hpp"

#include <algorithm>
#include <array>

#include "base/message.hpp"
#include "screens/profile/network_card.hpp"
#include "screens/shell/appearance.hpp"
#include "screens/shell/page.hpp"

namespace parlor::screens {
namespace {

using profiles::Settings;
using profiles::Style;

/// Where a stepper may take a setting.
struct Steps {
  int least = 0;
  int most = 0;
  int size = 1;

  int from(int value, int step) const { return std::clamp(value + size * step, least, most); }
};

constexpr Steps scale_percents{75, 300, 25};
constexpr Steps volume_percents{0, 100, 10};
constexpr Steps break_minutes{0, 120, 15};
constexpr std::array speed_percents = {0, 60, 100, 200};

int Settings::*style_field(Style::Kind kind) {
  return kind == Style::Kind::board ? &Settings::board_style : &Settings::piece_style;
}

std::string percent_text(int percent) { return tr("{percent}%", arg<"percent">(percent)); }

/// Gives the space under the title.
Rect titled_card(ui::Ui& ui, Rect box, const std::string& title) {
  ui::card(ui, box);
  Rect area = box.inset(ui::space::roomy, ui::space::medium);
  ui::text(ui, ui::cut_top(area, ui::line::section, ui::space::small), title, ui::type::heading);
  return area;
}

void captioned_segments(ui::Ui& ui, Rect& area, const ui::Segments& segments,
                        const std::function<void(std::size_t)>& choose) {
  ui::caption(ui, area, segments.label);
  ui::segmented(ui, area, segments, choose);
  ui::cut_top(area, ui::space::gutter);
}

void captioned_stepper(ui::Ui& ui, Rect& area, const ui::Stepper& stepper,
                       const std::function<void(int)>& change) {
  ui::caption(ui, area, stepper.label);
  ui::stepper(ui, ui::cut_top(area, ui::bar_height, ui::space::gutter), stepper, change);
}

void draw_style_sample(ui::Ui& ui, Rect box) {
  constexpr Color felt = rgb(0x2f7d5b);
  constexpr std::array colors = {rgb(0x26282e), rgb(0xf4f2ee), rgb(0xf2c14e), rgb(0xd9483b),
                                 rgb(0x2f7fd6)};
  if (box.h < ui::control_height) return;
  ui.canvas().box(box, ui.colors().board_or(felt), ui::tile_radius);
  const ui::Grid places = ui::columns(box.inset(ui::space::small), colors.size(), 0);
  const float size = std::min(places[0].h, places[0].w - ui::space::tight);
  for (std::size_t at = 0; at < colors.size(); ++at) {
    ui.canvas().piece(ui::middle(places[at], size, size), colors[at]);
  }
}

}  // namespace

void SettingsScreen::draw(ui::Ui& ui) {
  constexpr float card_height = 448;
  constexpr float network_height = 140;
  constexpr float language_width = 170;
  auto [actions, body] = page(needs_.navigator, ui, tr("Settings"), page_width::narrow);
  ui::button_right(ui, actions, {"plugins", tr("Plugins"), "plugin"},
                   [this] { needs_.navigator.go(ToPlugins{}); });
  // Its sign and the language's own name lead back from any language.
  ui::picker(ui, ui::cut_right(actions, language_width),
             {"language", tr("Language"), base::spoken_language()->own_name(), "globe"},
             [this] { choose_language(); });
  ui::scroll(ui, scroll_, body, [&](Rect inside) {
    const ui::Grid cards{inside, 2, card_height, ui::space::medium};
    draw_look(ui, titled_card(ui, cards[0], tr("Look")));
    draw_feel(ui, titled_card(ui, cards[1], tr("Feel")));
    const Rect wide{inside.x, inside.y + card_height + ui::space::medium, inside.w, network_height};
    draw_network_settings(ui, titled_card(ui, wide, tr("Network games")), needs_.navigator,
                          needs_.profile);
    return wide.bottom() - inside.y + ui::space::small;
  });
}

void SettingsScreen::choose_language() {
  std::vector<Choice> choices = needs_.languages.offered();
  choices.insert(choices.begin(), {"", tr("Like the system")});
  needs_.navigator.ask(Pick{tr("Language"), std::move(choices),
                            needs_.languages.marked(language_in(now())),
                            [this](const std::string& tag) {
                              needs_.languages.choose(tag);
                              needs_.settings.set(with_language(now(), tag));
                            }});
}

void SettingsScreen::draw_look(ui::Ui& ui, Rect area) {
  constexpr std::size_t system = 3;  // After each Theme.
  const ui::Segments themes{"theme",
                            tr("Theme"),
                            {{"light", tr("Light")},
                             {"dark", tr("Dark")},
                             {"high-contrast", tr("High contrast")},
                             {"system", tr("Like the system")}},
                            follows_system(now()) ? system : static_cast<std::size_t>(now().theme)};
  captioned_segments(ui, area, themes, [this](std::size_t at) {
    needs_.settings.set(at == system ? following_system(now(), needs_.settings.system_theme())
                                     : with_theme(now(), static_cast<Theme>(at)));
  });
  draw_styles(ui, area, Style::Kind::board);
  draw_styles(ui, area, Style::Kind::pieces);
  draw_skins(ui, area);
  draw_style_sample(ui, area);
}

void SettingsScreen::draw_styles(ui::Ui& ui, Rect& area, Style::Kind kind) {
  ui::Segments segments = kind == Style::Kind::board ? ui::Segments{"board", tr("Board")}
                                                     : ui::Segments{"pieces", tr("Pieces")};
  segments.chosen = now().*style_field(kind);
  for (const Swatch& swatch : styles_of(kind)) {
    const Style style{kind, static_cast<int>(segments.options.size())};
    segments.options.push_back({swatch.id, swatch.name, needs_.profile.lock_on(style).has_value()});
  }
  captioned_segments(ui, area, segments, [this, kind](std::size_t at) {
    choose_style({kind, static_cast<int>(at)});
  });
}

void SettingsScreen::choose_style(Style style) {
  const auto prize = needs_.profile.lock_on(style);
  if (!prize) return set(style_field(style.kind), style.number);
  needs_.toasts.add({Tone::prize,
                     tr("That style comes with the prize {prize}. {task}",
                        arg<"prize">(prize->name), arg<"task">(prize->description)),
                     "style"});
}

void SettingsScreen::draw_skins(ui::Ui& ui, Rect& area) {
  constexpr float swatch_size = 34;
  ui::caption(ui, area, tr("Skin tone"));
  Rect row = ui::cut_top(area, swatch_size, ui::space::medium);
  const std::vector<Swatch> skins = skin_tones();
  for (int at = 0; at < std::ssize(skins); ++at) {
    const auto& [id, name, color] = skins[at];
    const bool chosen = at == now().skin_tone;
    const Rect box = ui::cut_left(row, swatch_size, ui::space::gutter);
    const ui::Touch touch = ui.add({
        .element =
            {.id = "skin/" + id, .role = ui::Role::option, .label = name, .state{.chosen = chosen}},
        .box = box,
        .press = [this, at] { set(&Settings::skin_tone, at); },
        .radius = swatch_size / 2,
    });
    ui.canvas().ellipse(box, color);
    if (chosen) ui::icon(ui, box, "check", ink_on(color));
    if (touch.hovered) ui.tooltip(box, name);
  }
}

void SettingsScreen::draw_feel(ui::Ui& ui, Rect area) {
  const int scale = now().scale_percent;
  captioned_stepper(
      ui, area, {"scale", tr("Interface scale"), percent_text(scale)},
      [this, scale](int step) { set(&Settings::scale_percent, scale_percents.from(scale, step)); });

  const int volume = now().volume_percent;
  captioned_stepper(ui, area,
                    {"volume", tr("Volume"), volume == 0 ? tr("Silent") : percent_text(volume)},
                    [this, volume](int step) {
                      set(&Settings::volume_percent, volume_percents.from(volume, step));
                      needs_.sounds.play(Cue::move);
                    });

  draw_speeds(ui, area);

  const auto pause = static_cast<int>(now().break_after.count());
  const std::string reminder =
      pause == 0 ? tr("Never") : tr_count("After {count} minute", "After {count} minutes", pause);
  captioned_stepper(ui, area, {"break", tr("Break reminder"), reminder}, [this, pause](int step) {
    set(&Settings::break_after, std::chrono::minutes(break_minutes.from(pause, step)));
  });

  ui::toggle(ui, ui::cut_top(area, ui::toggle_height), {"aids", tr("Move aids"), now().move_aids},
             [this](bool on) { set(&Settings::move_aids, on); });
  ui::paragraph(ui, area, tr("Mark the moves that can be played."), ui::type::small,
                ui.colors().muted);
}

void SettingsScreen::draw_speeds(ui::Ui& ui, Rect& area) {
  const auto* const chosen = std::ranges::find(speed_percents, now().animation_percent);
  const ui::Segments speeds{
      "animation",
      tr("Animation"),
      {{"off", tr("Off")}, {"slow", tr("Slow")}, {"normal", tr("Normal")}, {"fast", tr("Fast")}},
      static_cast<std::size_t>(chosen - speed_percents.begin())};
  captioned_segments(ui, area, speeds, [this](std::size_t at) {
    set(&Settings::animation_percent, speed_percents[at]);
  });
}

}  // namespace parlor::screens
