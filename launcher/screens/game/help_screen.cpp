#include "screens/game/help_screen.hpp"

#include <algorithm>
#include <utility>

#include "base/message.hpp"
#include "plugin/words.hpp"
#include "screens/shell/page.hpp"

namespace parlor::screens {

HelpScreen::HelpScreen(const Needs& needs, ToHelp to)
    : needs_(needs),
      game_{.info = std::move(to.game)},
      game_keys_(std::move(to.keys)),
      part_(game_.info.lessons.empty() ? Part::pages : to.part) {
  Info& info = game_.info;
  if (const plugin::Entry* listed = needs.room.games.find(info.id)) {
    game_.revision = listed->revision;
  }
  if (info.pages.empty()) info.pages.push_back({info.name, info.summary, info.picture});
}

void HelpScreen::update() {
  if (!std::exchange(started_, true)) turn_to(part_, 0);
  lesson_.update();
}

void HelpScreen::draw_actions(ui::Ui& ui, Rect row) {
  ui::button_right(ui, row, {"keys", tr("Keys"), "keyboard"},
                   [this] { needs_.navigator.go(ToKeys{game_keys_}); });
  if (trying()) {
    ui::button_right(ui, row, {"part", tr("Rules"), "help"}, [this] { turn_to(Part::pages, 0); });
  } else if (!game_.info.lessons.empty()) {
    ui::button_right(
        ui, row,
        {"part", tr("Try it"), "play", on_last_page() ? ui::Look::primary : ui::Look::normal},
        [this] { turn_to(Part::lessons, 0); });
  }
}

void HelpScreen::draw(ui::Ui& ui) {
  constexpr float highest = 580;
  constexpr float picture_share = 0.52F;
  auto [actions, body] = page(needs_.navigator, ui,
                              tr("How to play {game}", arg<"game">(plugin::game_name(game_.info))));
  draw_actions(ui, actions);
  // The keys make the move while one is asked for, and otherwise turn the pages.
  const bool asks = trying() && !lesson_.done();
  if (asks != std::exchange(asked_, asks)) ui.controls().focus(asks ? "board" : "pages");
  body.h = std::min(body.h, highest);
  ui::card(ui, body);
  Rect inside = body.inset(ui::space::medium);
  const Rect picture = ui::cut_left(inside, inside.w * picture_share, ui::space::large);
  ui.canvas().box(picture, ui.colors().background, ui::picture_radius);
  const Rect board = picture.inset(ui::space::small);
  if (trying()) {
    lesson_.draw(ui, board);
  } else {
    needs_.pictures.draw(ui, board, game_, game_.info.pages[page_].diagram);
  }

  const Rect footer = ui::cut_bottom(inside, ui::control_height, ui::space::medium);
  ui::cut_right(inside, ui::space::small);
  draw_words(ui, inside);
  draw_footer(ui, footer);
}

void HelpScreen::draw_words(ui::Ui& ui, Rect area) {
  constexpr TextStyle reading{16, Weight::regular, Align::left};
  constexpr float headings_height = 70;
  constexpr float answer_height = 80;
  const Info& info = game_.info;
  const Page shown{worded(info, trying() ? info.lessons[page_].title : info.pages[page_].title),
                   worded(info, trying() ? info.lessons[page_].text : info.pages[page_].text)};
  ui.announce("page",
              tr("{title}. {detail}", arg<"title">(shown.title), arg<"detail">(shown.text)));
  ui::scroll(ui, scroll_, area, [&](Rect text) {
    const float top = text.y;
    const float spare = text.h - ui.typesetter().height(shown.text, reading, text.w) -
                        headings_height - (trying() ? answer_height : 0);
    ui::cut_top(text, std::max(0.0F, spare / 2));
    ui::caption(ui, text, tr("{page} of {pages}", arg<"page">(page_ + 1), arg<"pages">(pages())));
    ui::paragraph(ui, text, shown.title, ui::type::title, ui.colors().text);
    ui::paragraph(ui, text, shown.text, reading, ui.colors().text, 0);
    if (const Banner& said = lesson_.said(); !said.text.empty()) {
      ui::cut_top(text, ui::space::medium);
      ui::aside(ui, text, said.text, tone_icon(said.tone), tone_color(ui.colors(), said.tone));
    }
    return text.y - top;
  });
}

void HelpScreen::draw_footer(ui::Ui& ui, Rect row) {
  constexpr float next_width = 100;
  constexpr float dot_pitch = 16;
  constexpr float dot_radius = 3;
  constexpr float present_dot_radius = 4.5F;
  const bool leads_on = trying() ? lesson_.done() : !on_last_page() || game_.info.lessons.empty();
  const Rect next = ui::cut_right(row, next_width, ui::space::small);
  // The arrows turn the pages until the player moves the focus to a button.
  ui.add({.element = {"pages", ui::Role::scenery},
          .input = [this](const Input& input) { return ui::press(keys(), input); },
          .preferred = true,
          .ring = false});
  ui::button_right(ui, row, {.id = "previous", .label = tr("Previous"), .enabled = page_ > 0},
                   [this] { turn_by(-1); });
  ui::button(ui, next,
             {.id = "next",
              .label = on_last_page() ? tr("Done") : tr("Next"),
              .look = leads_on ? ui::Look::primary : ui::Look::normal},
             [this] { go_on(); });
  const float pitch = std::min(dot_pitch, row.w / static_cast<float>(pages()));
  if (pitch < 2 * present_dot_radius) return;
  for (std::size_t at = 0; at < pages(); ++at) {
    const Color color = at == page_ ? ui.colors().accent : ui.colors().muted.faded(0.4F);
    ui.canvas().circle(ui::cut_left(row, pitch).center(),
                       at == page_ ? present_dot_radius : dot_radius, color);
  }
}

void HelpScreen::turn_to(Part part, std::size_t page) {
  part_ = part;
  page_ = page;
  scroll_.jump(0);
  lesson_.close();
  if (trying()) lesson_.open(game_.info, game_.info.lessons[page_]);
}

void HelpScreen::turn_by(int step) {
  if (step > 0 && !on_last_page()) turn_to(part_, page_ + 1);
  if (step < 0 && page_ > 0) turn_to(part_, page_ - 1);
}

void HelpScreen::go_on() {
  if (on_last_page()) return needs_.navigator.back();
  turn_by(1);
}

ui::KeyTable HelpScreen::keys() {
  return {{{{"Return"}, {"Space"}}, {}, [this](auto&) { go_on(); }},
          {{{"Right"}}, {}, [this](auto&) { turn_by(1); }},
          {{{"Left"}}, {}, [this](auto&) { turn_by(-1); }}};
}

void HelpScreen::describe(Description& description) const {
  description.screen = "help";
  description.game = game_.info.id;
  description.notice = lesson_.said().text;
  description.pointed = lesson_.pointed();
}

}  // namespace parlor::screens
