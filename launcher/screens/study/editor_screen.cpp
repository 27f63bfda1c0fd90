#include "screens/study/editor_screen.hpp"

#include <utility>

#include "base/message.hpp"
#include "plugin/words.hpp"
#include "ui/scroll.hpp"

namespace parlor::screens {

void EditorScreen::update() {
  if (std::exchange(started_, true)) return;
  desk_.between_steps([this] { follow_editor(); });
  play::PositionEditor::open(desk_, asked_.spot, [this](auto made) { take_up(std::move(made)); });
}

void EditorScreen::take_up(play::PositionEditor::Opened opened) {
  if (!opened) {
    needs_.toasts.add({Tone::warning, opened.reason()});
    if (needs_.navigator.on_top(*this)) needs_.navigator.back();
    return;
  }
  editor_ = std::move(*opened);
  board_.emplace(needs_.board, desk_, [this](const Reaction& it) { react(it); });
  board_->show(shown_ = editor_->now().line);
}

void EditorScreen::follow_editor() {
  if (!editor_) return;
  if (const auto refusal = editor_->take_refusal()) said_ = {Tone::warning, refusal->reason};
  if (shown_ == editor_->now().line) return;
  board_->show(shown_ = editor_->now().line);
  needs_.board.sounds.play(Cue::move);
  said_ = {};
}

void EditorScreen::react(const Reaction& reaction) {
  if (!reaction.prompt.empty()) said_ = {Tone::plain, reaction.prompt};
  if (!reaction.refusal.empty()) said_ = {Tone::warning, reaction.refusal};
  if (!reaction.move.empty()) editor_->edit(reaction.move);
}

Banner EditorScreen::banner() const {
  Banner banner = said_;
  if (editor_ && banner.text.empty()) {
    const Result<std::string>& position = editor_->now().position;
    banner = position ? Banner{Tone::plain, tr("Choose what to put, then click where it goes.")}
                      : Banner{Tone::warning, worded(editor_->info(), position.reason())};
  }
  return minding_pace(banner, desk_, needs_.room.games.name_of(game()));
}

void EditorScreen::with_spot(std::function<void(const play::Spot&)> use) {
  desk_.in_turn([this, use = std::move(use)] {
    if (!needs_.navigator.on_top(*this)) return;
    if (const auto spot = editor_->spot()) return use(*spot);
    said_ = {};
    needs_.board.sounds.play(Cue::refuse);
  });
}

void EditorScreen::play_on(const play::Spot& spot) {
  if (!asked_.play) {
    const auto game = play::game_from(editor_->info(), spot);
    return needs_.navigator.go(ToGame{play::trial_of(game, editor_->now().turn)});
  }
  needs_.navigator.back();
  asked_.play(spot);
}

void EditorScreen::copy(const play::Spot& spot) {
  needs_.copy_position(editor_->info(), spot.options, spot.position);
}

void EditorScreen::draw(ui::Ui& ui) {
  Table table = lay_table(needs_.navigator, ui, tr("Set up"));
  if (!editor_) return draw_banner(ui, table.banner, banner());
  ui::button_right(ui, table.tools, {"paste", tr("Paste a position"), "paste", ui::Look::icon},
                   [this] { editor_->paste(needs_.clipboard.text()); });
  ui::button_right(
      ui, table.tools,
      {"copy", tr("Copy the position"), "copy", ui::Look::icon, editor_->spot().has_value()},
      [this] { with_spot([this](const play::Spot& spot) { copy(spot); }); });
  board_->draw(ui, table.board, {.seat = asked_.near, .interactive = true});
  std::array<SeatPlate, 2> plates;
  plates[index(editor_->now().turn)] = {.detail = tr("To move"), .active = true};
  draw_seats(ui, table.seats, editor_->info(), {}, plates, asked_.near);
  draw_banner(ui, table.banner, banner());

  const PanelButtons buttons = cut_panel_buttons(table.panel);
  ui::scroll(ui, form_scroll_, table.panel, [&](Rect inside) {
    Rect rest = inside;
    draw_form(ui, rest);
    return rest.y - inside.y;
  });
  draw_buttons(ui, buttons);
}

void EditorScreen::draw_form(ui::Ui& ui, Rect& area) {
  const Info& info = editor_->info();
  ui::caption(ui, area, tr("What a click puts"));
  board_->draw_palette(ui, area);
  if (!info.traits.one_player) {
    ui::caption(ui, area, tr("Who moves next"));
    ui::segmented(ui, area,
                  {"turn",
                   tr("Who moves next"),
                   {{"first", plugin::seat_name(info, Seat::first)},
                    {"second", plugin::seat_name(info, Seat::second)}},
                   index(editor_->now().turn)},
                  [this](std::size_t at) { editor_->set_turn(static_cast<Seat>(at)); });
    ui::cut_top(area, ui::space::medium);
  }
  const ui::Grid starts = ui::columns(ui::cut_top(area, ui::control_height), 2, ui::space::small);
  ui::button(ui, starts[0], {"reset", tr("Usual start")}, [this] { editor_->reset(); });
  ui::button(ui, starts[1], {"clear", tr("Clear the board")}, [this] { editor_->clear(); });
}

void EditorScreen::draw_buttons(ui::Ui& ui, const PanelButtons& rows) {
  Rect upper = rows.upper;
  if (!editor_->info().traits.one_player) {
    ui::button_right(ui, upper, {"flip", tr("Flip board"), "flip", ui::Look::icon},
                     [this] { asked_.near = other(asked_.near); });
  }
  const ui::Grid steps = ui::columns(upper, 2, ui::space::small);
  ui::button(ui, steps[0], {"undo", tr("Undo"), "undo", ui::Look::normal, editor_->can_undo()},
             [this] { editor_->undo(); });
  ui::button(ui, steps[1], {"redo", tr("Redo"), "redo", ui::Look::normal, editor_->can_redo()},
             [this] { editor_->redo(); });

  const bool possible = editor_->spot().has_value();
  const ui::Grid ways = ui::columns(rows.lower, 2, ui::space::small);
  ui::button(ui, ways[0], {"analyse", tr("Analyse"), "branch", ui::Look::normal, possible}, [this] {
    with_spot([this](const play::Spot& spot) {
      needs_.navigator.go(ToAnalysis{play::game_from(editor_->info(), spot), 0, asked_.near});
    });
  });
  ui::button(ui, ways[1], {"play", tr("Play"), "play", ui::Look::primary, possible},
             [this] { with_spot([this](const play::Spot& spot) { play_on(spot); }); });
}

ui::KeyTable EditorScreen::keys() {
  using ui::ctrl;
  if (!editor_) return {};
  return {{{{.key = "Z", .control = true, .shift = true}}, {}, [this](auto&) { editor_->redo(); }},
          {{ctrl("Z")}, tr("Undo"), [this](auto&) { editor_->undo(); }},
          {{ctrl("Y")}, tr("Redo"), [this](auto&) { editor_->redo(); }},
          {{ctrl("C")},
           tr("Copy the position"),
           [this](auto&) { with_spot([this](const play::Spot& spot) { copy(spot); }); }},
          {{ctrl("V")},
           tr("Paste a position"),
           [this](auto&) { editor_->paste(needs_.clipboard.text()); },
           ui::Held::once}};
}

std::optional<Point> EditorScreen::locate(const std::string& target) const {
  return board_ ? board_->locate(target) : std::nullopt;
}

void EditorScreen::describe(Description& description) const {
  description.screen = "editor";
  description.game = game();
  description.notice = banner().text;
  if (editor_ && editor_->spot()) description.position = editor_->spot()->position;
}

}  // namespace parlor::screens
