// The first screen: who is playing?
#include "screens/household/welcome_screen.hpp"

#include <algorithm>

#include "screens/household/login.hpp"
#include "screens/household/parental_screen.hpp"
#include "screens/household/profile_forms.hpp"
#include "ui/widgets.hpp"

namespace parlor::screens {
namespace {

constexpr float tile_side = 136;
constexpr float tile_pitch = tile_side + ui::space::medium;
constexpr float greeting_height = 152;
constexpr float ways_in_height = 88;

}  // namespace

void WelcomeScreen::update() {
  // Whatever is done in a dialog may change the list.
  if (!app_.on_top(*this)) {
    listed_ = false;
  } else if (!std::exchange(listed_, true)) {
    profiles_ = app_.store().list();
  }
}

bool WelcomeScreen::handle(const Input& input) {
  if (input.kind == Input::Kind::focus_gained) listed_ = false;
  if (input.kind != Input::Kind::dropped_file) return false;
  import_profile(app_, input.text);
  return true;
}

void WelcomeScreen::draw(ui::Ui& ui) {
  Rect area = ui.bounds().inset(ui::space::large, ui::space::medium);
  const Rect footer = ui::cut_bottom(area, ui::control_height, ui::space::tiny);
  const int count = static_cast<int>(profiles_.size());
  const int fitting = std::min(static_cast<int>((area.w + ui::space::medium) / tile_pitch), 6);
  const int rows = (count + fitting - 1) / fitting;
  const float gap = area.h > 600 ? ui::space::large : ui::space::small;
  Rect column = ui::middle(
      area, area.w,
      greeting_height + ways_in_height + 2 * gap + tile_pitch * static_cast<float>(rows));
  draw_greeting(ui, ui::cut_top(column, greeting_height, gap));
  const Rect ways_in = ui::cut_bottom(column, ways_in_height, gap);
  if (count > 0) draw_tiles(ui, column, (count + rows - 1) / rows);
  draw_ways_in(ui, ways_in);
  draw_footer(ui, footer);
}

void WelcomeScreen::draw_greeting(ui::Ui& ui, Rect area) const {
  const bool first_time = profiles_.empty();
  ui.canvas().image(ui::middle(ui::cut_top(area, 72, 12), 72, 72), "parlor");
  ui::text(ui, ui::cut_top(area, 40), first_time ? "Welcome to Parlor" : "Who is playing?",
           ui::centered(ui::type::display));
  ui::text(ui, area, "A profile keeps your own games, records and prizes.",
           ui::centered(ui::type::body), ui.colors().muted);
}

void WelcomeScreen::draw_tiles(ui::Ui& ui, Rect window, int columns) {
  const auto width_of = [](std::size_t tiles) {
    return tile_pitch * static_cast<float>(tiles) - ui::space::medium;
  };
  ui.scroll(scroll_, ui::middle(window, width_of(columns), window.h), [&](Rect inside) {
    const float top = inside.y;
    ui::cut_top(inside, ui::space::tiny);
    for (std::size_t first = 0; first < profiles_.size(); first += columns) {
      const std::size_t tiles = std::min<std::size_t>(columns, profiles_.size() - first);
      Rect row =
          ui::middle(ui::cut_top(inside, tile_side, ui::space::medium), width_of(tiles), tile_side);
      for (std::size_t at = first; at < first + tiles; ++at) {
        draw_tile(ui, ui::cut_left(row, tile_side, ui::space::medium), profiles_[at]);
      }
    }
    return inside.y - top - ui::space::small;
  });
}

void WelcomeScreen::draw_tile(ui::Ui& ui, Rect box, const profiles::ProfileInfo& who) {
  const ui::Colors& colors = ui.colors();
  ui::card(ui, box,
           ui.add({.label = who.name,
                   .box = box,
                   .press = [this, who] { log_in_to(app_, who, after_login()); },
                   .id = who.id,
                   .preferred = true,
                   .radius = ui::card_radius}));
  Rect inside = box.inset(ui::space::small, 18);
  const Rect face = ui::middle(ui::cut_top(inside, 68, 10), 68, 68);
  ui::avatar(ui, face, who.name);
  ui::text(ui, inside, who.name, ui::centered(ui::type::strong));
  if (!who.has_password && who.problem.empty()) return;
  const Rect badge = Rect::around(face.center() + Point{25, 24}, 13);
  ui.canvas().ellipse(badge, colors.surface);
  ui::icon(ui, badge, who.has_password ? "lock" : "warning",
           who.has_password ? colors.muted : colors.warning, 16);
}

void WelcomeScreen::draw_ways_in(ui::Ui& ui, Rect area) {
  const Rect row = ui::middle(ui::cut_top(area, 44, 12), 2 * 176 + 12, 44);
  const ui::Grid places = ui::columns(row, 2, 12);
  ui::button(ui, places[0],
             {.label = "Create profile",
              .icon = "add",
              .look = profiles_.empty() ? ui::Look::primary : ui::Look::normal,
              .preferred = true},
             [this] { create_profile(app_, after_login()); });
  ui::button(ui, places[1], {"Play as guest", "play"},
             [this] { log_in_to(app_, *app_.store().find(profiles::guest_name), after_login()); });
  ui::toggle(ui, ui::middle(area, 156, area.h), "Stay logged in", stay_logged_in_,
             [this](bool on) { stay_logged_in_ = on; });
}

void WelcomeScreen::draw_footer(ui::Ui& ui, Rect row) {
  ui::button_left(ui, row, {"Import profile", "import", ui::Look::quiet},
                  [this] { import_profile(app_); });
  ui::button_right(ui, row, {"Parental controls", "shield", ui::Look::quiet},
                   [this] { open_parental_controls(app_); });
}

Action WelcomeScreen::after_login() const {
  if (!stay_logged_in_) return {};
  return [&app = app_] {
    const auto kept = app.store().set_stays_logged_in(app.profile().info().id);
    if (!kept) app.toast({Tone::warning, kept.reason()});
  };
}

}  // namespace parlor::screens
