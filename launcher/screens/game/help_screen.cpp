#include "screens/game/help_screen.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "screens/shell/keys_dialog.hpp"
#include "screens/shell/page.hpp"

namespace parlor::screens {

HelpScreen::HelpScreen(App& app, const Info& info, std::vector<Shortcut> keys)
    : app_(app), game_{.info = info}, keys_(std::move(keys)) {
  if (const plugin::Entry* listed = app.find_game(info.id)) game_.revision = listed->revision;
  if (info.pages.empty()) game_.info.pages.push_back({info.name, info.summary, info.picture});
}

void HelpScreen::draw(ui::Ui& ui) {
  auto [actions, body] = page(app_, ui, "How to play " + game_.info.name);
  ui::button_right(ui, actions, {"Keys", "keyboard"}, [this] { app_.open<KeysDialog>(keys_); });
  body.h = std::min(body.h, 580.0F);
  ui::card(ui, body);
  Rect inside = body.inset(ui::space::medium);
  const Rect picture = ui::cut_left(inside, inside.w * 0.52F, ui::space::large);
  const Page& shown = game_.info.pages[page_];
  ui.canvas().box(picture, ui.colors().background, 10);
  app_.pictures().draw(ui, picture.inset(ui::space::small), game_, shown.diagram);

  const Rect footer = ui::cut_bottom(inside, ui::control_height, ui::space::medium);
  ui::cut_right(inside, ui::space::small);
  ui.scroll(scroll_, inside, [&](Rect text) {
    const float top = text.y;
    constexpr TextStyle reading{16, Weight::regular, Align::left};
    ui::cut_top(
        text,
        std::max(0.0F, (text.h - ui.typesetter().height(shown.text, reading, text.w) - 70) / 2));
    ui::caption(ui, text, fmt::format("{} of {}", page_ + 1, game_.info.pages.size()));
    ui::paragraph(ui, text, shown.title, ui::type::title, ui.colors().text);
    ui::paragraph(ui, text, shown.text, reading, ui.colors().text, 0);
    return text.y - top;
  });
  draw_footer(ui, footer);
}

void HelpScreen::draw_footer(ui::Ui& ui, Rect row) {
  const bool last = page_ + 1 == game_.info.pages.size();
  const Rect next = ui::cut_right(row, 100, ui::space::small);
  const auto turn = [this](const Input& input) { return handle(input); };
  ui.add({.input = turn, .id = "pages", .preferred = true, .ring = false});
  ui::button_right(ui, row, {.label = "Previous", .enabled = page_ > 0},
                   [this] { turn_to(page_ - 1); });
  ui::button(ui, next, {.label = last ? "Done" : "Next", .look = ui::Look::primary},
             [this, last] { last ? app_.back() : turn_to(page_ + 1); });
  for (std::size_t at = 0; at < game_.info.pages.size() && row.w > 16; ++at) {
    const Color color = at == page_ ? ui.colors().accent : ui.colors().muted.faded(0.4F);
    ui.canvas().circle(ui::cut_left(row, 16).center(), at == page_ ? 4.5F : 3, color);
  }
}

void HelpScreen::turn_to(std::size_t page) {
  page_ = std::min(page, game_.info.pages.size() - 1);
  scroll_.jump(0);
}

bool HelpScreen::handle(const Input& input) {
  const bool onward = ui::is_key(input, "Return") || ui::is_key(input, "Space");
  if (onward && page_ + 1 == game_.info.pages.size()) {
    app_.back();
  } else if (onward || ui::is_key(input, "Right")) {
    turn_to(page_ + 1);
  } else if (ui::is_key(input, "Left")) {
    turn_to(std::max<std::size_t>(page_, 1) - 1);
  } else {
    return false;
  }
  return true;
}

void HelpScreen::describe(Description& description) const {
  description.screen = "help";
  description.game = game_.info.id;
}

}  // namespace parlor::screens
