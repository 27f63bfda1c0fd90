#include "screens/game/help_screen.hpp"

#include <algorithm>
#include <utility>

#include "base/message.hpp"
#include "screens/shell/page.hpp"

namespace parlor::screens {

HelpScreen::HelpScreen(const Needs& needs, const Info& info, std::vector<ui::KeyHelp> game_keys)
    : needs_(needs), game_{.info = info}, game_keys_(std::move(game_keys)) {
  if (const plugin::Entry* listed = needs.games.find(info.id)) game_.revision = listed->revision;
  if (info.pages.empty()) game_.info.pages.push_back({info.name, info.summary, info.picture});
}

void HelpScreen::draw(ui::Ui& ui) {
  constexpr float highest = 580;
  constexpr float picture_share = 0.52F;
  auto [actions, body] =
      page(needs_.navigator, ui, tr("How to play {game}", arg<"game">(game_.info.name)));
  ui::button_right(ui, actions, {"keys", tr("Keys"), "keyboard"},
                   [this] { needs_.navigator.go(ToKeys{game_keys_}); });
  body.h = std::min(body.h, highest);
  ui::card(ui, body);
  Rect inside = body.inset(ui::space::medium);
  const Rect picture = ui::cut_left(inside, inside.w * picture_share, ui::space::large);
  ui.canvas().box(picture, ui.colors().background, ui::picture_radius);
  needs_.pictures.draw(ui, picture.inset(ui::space::small), game_, game_.info.pages[page_].diagram);

  const Rect footer = ui::cut_bottom(inside, ui::control_height, ui::space::medium);
  ui::cut_right(inside, ui::space::small);
  draw_words(ui, inside);
  draw_footer(ui, footer);
}

void HelpScreen::draw_words(ui::Ui& ui, Rect area) {
  constexpr TextStyle reading{16, Weight::regular, Align::left};
  constexpr float headings_height = 70;
  const Page& shown = game_.info.pages[page_];
  ui::scroll(ui, scroll_, area, [&](Rect text) {
    const float top = text.y;
    const float spare =
        text.h - ui.typesetter().height(shown.text, reading, text.w) - headings_height;
    ui::cut_top(text, std::max(0.0F, spare / 2));
    ui::caption(
        ui, text,
        tr("{page} of {pages}", arg<"page">(page_ + 1), arg<"pages">(game_.info.pages.size())));
    ui::paragraph(ui, text, shown.title, ui::type::title, ui.colors().text);
    ui::paragraph(ui, text, shown.text, reading, ui.colors().text, 0);
    return text.y - top;
  });
}

void HelpScreen::draw_footer(ui::Ui& ui, Rect row) {
  constexpr float next_width = 100;
  constexpr float dot_pitch = 16;
  constexpr float dot_radius = 3;
  constexpr float present_dot_radius = 4.5F;
  const Rect next = ui::cut_right(row, next_width, ui::space::small);
  // The arrows turn the pages until the player moves the focus to a button.
  ui.add({.element = {"pages", ui::Role::scenery},
          .input = [this](const Input& input) { return ui::press(keys(), input); },
          .preferred = true,
          .ring = false});
  ui::button_right(ui, row, {.id = "previous", .label = tr("Previous"), .enabled = page_ > 0},
                   [this] { turn_to(page_ - 1); });
  ui::button(
      ui, next,
      {.id = "next", .label = on_last_page() ? tr("Done") : tr("Next"), .look = ui::Look::primary},
      [this] { go_on(); });
  for (std::size_t at = 0; at < game_.info.pages.size() && row.w > dot_pitch; ++at) {
    const Color color = at == page_ ? ui.colors().accent : ui.colors().muted.faded(0.4F);
    ui.canvas().circle(ui::cut_left(row, dot_pitch).center(),
                       at == page_ ? present_dot_radius : dot_radius, color);
  }
}

void HelpScreen::turn_to(std::size_t page) {
  page_ = std::min(page, game_.info.pages.size() - 1);
  scroll_.jump(0);
}

void HelpScreen::go_on() {
  if (on_last_page()) return needs_.navigator.back();
  turn_to(page_ + 1);
}

ui::KeyTable HelpScreen::keys() {
  return {{{{"Return"}, {"Space"}}, {}, [this](auto&) { go_on(); }},
          {{{"Right"}}, {}, [this](auto&) { turn_to(page_ + 1); }},
          {{{"Left"}}, {}, [this](auto&) { turn_to(std::max<std::size_t>(page_, 1) - 1); }}};
}

void HelpScreen::describe(Description& description) const {
  description.screen = "help";
  description.game = game_.info.id;
}

}  // namespace parlor::screens
