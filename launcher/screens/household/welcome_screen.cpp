#include "screens/household/welcome_screen.hpp"

#include <algorithm>
#include <utility>

#include "base/message.hpp"
#include "screens/household/login.hpp"
#include "screens/household/pin.hpp"
#include "screens/shell/crest.hpp"
#include "ui/scroll.hpp"

namespace parlor::screens {
namespace {

constexpr float tile_side = 136;
constexpr float tile_pitch = tile_side + ui::space::medium;

}  // namespace

void WelcomeScreen::update() {
  // Whatever is done in a dialog may change the list.
  if (!household_.navigator.on_top(*this)) {
    listed_ = false;
  } else if (!std::exchange(listed_, true)) {
    profiles_ = household_.store.list();
  }
}

bool WelcomeScreen::handle(const Input& input) {
  if (input.kind == Input::Kind::focus_gained) listed_ = false;
  if (input.kind != Input::Kind::dropped_file) return false;
  import_profile(household_, input.text);
  return true;
}

void WelcomeScreen::draw(ui::Ui& ui) {
  constexpr float greeting_height = 152;
  constexpr float ways_in_height = 88;
  constexpr float tall_area = 600;
  constexpr int most_columns = 6;
  Rect area = ui.bounds().inset(ui::space::large, ui::space::medium);
  const Rect footer = ui::cut_bottom(area, ui::control_height, ui::space::tiny);
  const int count = static_cast<int>(profiles_.size());
  const int fitting =
      std::min(static_cast<int>((area.w + ui::space::medium) / tile_pitch), most_columns);
  const int rows = (count + fitting - 1) / fitting;
  const float gap = area.h > tall_area ? ui::space::large : ui::space::small;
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
  constexpr float logo_size = 72;
  ui.canvas().image(
      ui::middle(ui::cut_top(area, logo_size, ui::space::gutter), logo_size, logo_size), "parlor");
  const std::string title = profiles_.empty() ? tr("Welcome to Parlor") : tr("Who is playing?");
  ui.set_title(title);
  ui::text(ui, ui::cut_top(area, ui::line::display), title, ui::centered(ui::type::display));
  ui::text(ui, area, tr("A profile keeps your own games, records and prizes."),
           ui::centered(ui::type::body), ui.colors().muted);
}

void WelcomeScreen::draw_tiles(ui::Ui& ui, Rect window, int columns) {
  const auto width_of = [](std::size_t tiles) {
    return tile_pitch * static_cast<float>(tiles) - ui::space::medium;
  };
  ui::scroll(ui, scroll_, ui::middle(window, width_of(columns), window.h), [&](Rect inside) {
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
  constexpr float padding = 18;
  constexpr float face_size = 68;
  constexpr Point badge_offset{25, 24};
  constexpr float badge_radius = 13;
  const ui::Colors& colors = ui.colors();
  ui::card(ui, box,
           ui.add({.element = {.id = "profile/" + who.id,
                               .label = who.name,
                               .state = {.locked = who.has_password}},
                   .box = box,
                   .press = [this, who] { log_in_to(household_, who, after_login()); },
                   .preferred = true,
                   .radius = ui::card_radius}));
  Rect inside = box.inset(ui::space::small, padding);
  const Rect face =
      ui::middle(ui::cut_top(inside, face_size, ui::space::snug), face_size, face_size);
  draw_crest(ui, face, who);
  ui::text(ui, inside, who.name, ui::centered(ui::type::strong));
  if (!who.has_password && who.problem.empty()) return;
  const Rect badge = Rect::around(face.center() + badge_offset, badge_radius);
  ui.canvas().ellipse(badge, colors.surface);
  ui::icon(ui, badge, who.has_password ? "lock" : "warning",
           who.has_password ? colors.muted : colors.warning, ui::icon_size::small);
}

void WelcomeScreen::draw_ways_in(ui::Ui& ui, Rect area) {
  constexpr float button_width = 176;
  constexpr float button_height = 44;
  constexpr float switch_room = 58;
  constexpr float gap = ui::space::gutter;
  const Rect row =
      ui::middle(ui::cut_top(area, button_height, gap), 2 * button_width + gap, button_height);
  const ui::Grid places = ui::columns(row, 2, gap);
  ui::button(ui, places[0],
             {.id = "create-profile",
              .label = tr("Create profile"),
              .icon = "add",
              .look = profiles_.empty() ? ui::Look::primary : ui::Look::normal,
              .preferred = true},
             [this] { create_profile(household_, after_login()); });
  ui::button(ui, places[1], {"guest", tr("Play as guest"), "play"}, [this] {
    log_in_to(household_, *household_.store.find(profiles::guest_name), after_login());
  });
  const std::string stay = tr("Stay logged in");
  ui::toggle(ui, ui::middle(area, ui::text_width(ui, stay, ui::type::label) + switch_room, area.h),
             {"stay-logged-in", stay, stay_logged_in_}, [this](bool on) { stay_logged_in_ = on; });
}

void WelcomeScreen::draw_footer(ui::Ui& ui, Rect row) {
  ui::button_left(ui, row, {"import-profile", tr("Import profile"), "import", ui::Look::quiet},
                  [this] { import_profile(household_); });
  ui::button_right(ui, row,
                   {"parental-controls", tr("Parental controls"), "shield", ui::Look::quiet},
                   [this] { open_parental_controls(household_); });
}

Action WelcomeScreen::after_login() const {
  if (!stay_logged_in_) return {};
  return [household = household_] {
    const auto kept = household.store.set_stays_logged_in(household.login.profile()->info().id);
    if (!kept) household.toasts.add({Tone::warning, kept.reason()});
  };
}

}  // namespace parlor::screens
