#include "screens/table/board.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

#include <parlor/abi.h>

#include "base/message.hpp"
#include "plugin/words.hpp"
#include "screens/shell/tone.hpp"
#include "ui/widgets.hpp"

namespace parlor::screens {
namespace {

/// A listener hears a refusal each time, though the banner may not change.
Gestures::React repeating_refusals(ui::Voice& voice, Gestures::React react) {
  return [&voice, react = std::move(react)](const Reaction& reaction) {
    if (!reaction.refusal.empty() || !reaction.move.empty()) voice.repeat(warning_topic);
    react(reaction);
  };
}

}  // namespace

Board::Board(const Needs& needs, play::Desk& desk, const Gestures::React& react)
    : settings_(needs.settings),
      picture_(desk, needs.clock, needs.sounds),
      gestures_(picture_, repeating_refusals(needs.voice, react)),
      narrator_(picture_, needs.voice),
      field_(picture_, repeating_refusals(needs.voice, react)) {}

void Board::show(plugin::Line line) {
  narrator_.tell_position(line);
  picture_.show(std::move(line));
  gestures_.let_go();
}

void Board::play(plugin::Line line, std::size_t passes) {
  narrator_.tell_move(line, passes);
  picture_.play(std::move(line), passes);
  picture_.view().dropped = gestures_.answered() == Event::Kind::drop;
  gestures_.let_go();
}

bool Board::handle_key(const ui::Input& input) {
  if (!field_.has_focus() && gestures_.handle_key(ui::unmirrored(input, area_))) return true;
  const bool closes = field_.is_open() && ui::is_key(input, "Escape");
  if (closes) field_.close();
  return closes;
}

ui::Touch Board::add_control(ui::Ui& ui, const Viewing& viewing) {
  const bool inviting = viewing.interactive && gestures_.hovered() != nullptr;
  return ui.add(
      {.element = {.id = "board",
                   .role = ui::Role::board,
                   .label = plugin::game_name(picture_.info()),
                   .state = {.enabled = viewing.interactive}},
       .box = area_,
       .input = [this](const ui::Input& input) { return gestures_.handle(input, origin()); },
       .focusable = viewing.focusable || ui.voice().listening(),
       .preferred = viewing.focusable,
       .ring = false,
       .cursor = inviting ? media::Cursor::hand : media::Cursor::arrow,
       .telling = {.unready = !picture_.frame()}});
}

void Board::add_cells(ui::Ui& ui) {
  gestures_.place_cursor();
  ui.voice().say_once(tr("Walk the board with the arrows. The question mark lists the keys."));
  if (const Target* held = picture_.targets().find(picture_.drawn_selection())) {
    ui.announce("selection", worded(picture_.info(), held->label));
  }
  for (const auto& [target, row, column] : picture_.targets().grid()) {
    const std::string& id = target->id;
    ui.unseen(
        {.element = {.id = "cell/" + id,
                     .role = ui::Role::cell,
                     .label = worded(picture_.info(), target->label.empty() ? id : target->label),
                     .state = {.chosen = id == gestures_.cursor()},
                     .parent = "board"},
         .box = target->box.moved(origin()),
         .press = [this, id] { gestures_.press(id); },
         .telling = {
             .row = row, .column = column, .visit = [this, id] { gestures_.set_cursor(id); }}});
  }
}

void Board::draw_picture(ui::Ui& ui, const Viewing& viewing, const ui::Touch& touch) const {
  constexpr float pointed_width = 5;
  constexpr float cursor_width = 2.5F;
  // Without animations there is no clock to say that a drag has paused.
  ui.show(picture_.frame(), area_, picture_.artwork(),
          picture_.animating() || (touch.pressed && !ui.clock().on));
  if (!picture_.frame()->points_out) mark(ui, viewing.pointed, pointed_width);
  if (!picture_.frame()->marks) draw_marked(ui, viewing.marked);
  if (touch.keyboard) mark(ui, gestures_.cursor(), cursor_width);
}

void Board::draw(ui::Ui& ui, Rect area, const Viewing& viewing) {
  constexpr float button_row = ui::control_height + 2 * ui::space::small;
  const Rect typing_row = viewing.typing ? field_.cut_row(area) : Rect{};
  const Rect row = has_buttons_ ? ui::cut_bottom(area, button_row) : Rect{};
  area_ = area;
  const Target* hovered = gestures_.hovered();
  ui::Touch touch;
  ui.unmirrored(area, [&] { touch = add_control(ui, viewing); });
  if (viewing.typing) {
    field_.draw(ui, typing_row, *viewing.typing);
    ui.offer_keys({{{ui::ctrl("T")}, tr("Type a move"), [this](auto&) { field_.open(); }}});
  }
  ui.offer_keys(narrator_.keys(viewing.ended));
  View& view = picture_.view();
  view.hover = touch.hovered && hovered != nullptr ? hovered->id : "";
  if (touch.keyboard) {
    gestures_.place_cursor();
    view.hover = gestures_.cursor();
  }
  view.width = area.w;
  view.height = area.h;
  view.palette = ui.colors();
  if (viewing.from_across) std::swap(view.palette.skins[0], view.palette.skins[1]);
  view.aids = settings_.now().move_aids;
  view.seat = viewing.seat;
  view.interactive = viewing.interactive;
  view.pointed = viewing.pointed;
  view.marked = viewing.marked;
  picture_.fault(viewing.faulted);
  const bool was_unready = !picture_.frame();
  picture_.refresh();
  if (picture_.animating()) ui.keep_moving();
  if (!picture_.frame()) return;
  // A listener's focus waits for the first picture, and no further frame may come.
  if (was_unready && ui.voice().listening()) ui.controls().lay_out_again();
  if (has_buttons_) {
    draw_buttons(ui, row.inset(0, ui::space::small), viewing.interactive);
  } else if (!picture_.frame()->buttons.empty() && !picture_.setting_up()) {
    has_buttons_ = true;
    ui.controls().lay_out_again();
  }
  ui.unmirrored(area, [&] {
    draw_picture(ui, viewing, touch);
    if (ui.voice().listening()) add_cells(ui);
  });
  if (turns()) draw_turning_aid(ui);
}

/// They are all as wide as the widest, as far as there is room.
void Board::draw_buttons(ui::Ui& ui, Rect row, bool interactive) {
  constexpr float least_width = 112;
  const std::vector<GameButton>& buttons = picture_.frame()->buttons;
  button_places_.clear();
  if (buttons.empty()) return;
  float width = least_width;
  for (const GameButton& button : buttons) {
    width = std::max(width, ui::button_width(ui, {.label = worded(picture_.info(), button.label)}));
  }
  const auto count = static_cast<float>(buttons.size());
  const ui::Grid places =
      ui::columns(ui::middle(row, count * (width + ui::space::small) - ui::space::small, row.h),
                  static_cast<int>(buttons.size()), ui::space::small);
  place_buttons(ui, picture_.frame()->buttons, places, interactive);
}

void Board::draw_palette(ui::Ui& ui, Rect& area) {
  if (!picture_.frame()) return;
  const std::vector<GameButton>& buttons = picture_.frame()->buttons;
  const auto is_switch = [](const GameButton& button) {
    return button.id.starts_with(PARLOR_EDIT_SWITCH);
  };
  std::vector<GameButton> pieces;
  std::ranges::remove_copy_if(buttons, std::back_inserter(pieces), is_switch);
  const ui::Grid places{area, 2, ui::bar_height, ui::space::tight};
  place_buttons(ui, pieces, places, true);
  ui::cut_top(area, places.height(pieces.size()), ui::space::gutter);
  for (const GameButton& button : buttons) {
    if (!is_switch(button)) continue;
    const Rect row =
        ui::cut_top(area, ui::toggle_height, &button == &buttons.back() ? ui::space::small : 0);
    button_places_[button.id] = row.center();
    ui::toggle(ui, row,
               {"board/" + button.id, worded(picture_.info(), button.label), button.chosen},
               [this, id = button.id](bool /*on*/) { gestures_.press(id); });
  }
}

void Board::place_buttons(ui::Ui& ui, const std::vector<GameButton>& buttons,
                          const ui::Grid& places, bool interactive) {
  for (std::size_t at = 0; at < buttons.size(); ++at) {
    const GameButton& button = buttons[at];
    button_places_[button.id] = places[at].center();
    const bool stands_out = button.chosen || button.id == picture_.view().pointed;
    ui::button(ui, places[at],
               {.id = "board/" + button.id,
                .label = worded(picture_.info(), button.label),
                .look = stands_out ? ui::Look::primary : ui::Look::normal,
                .enabled = interactive && button.enabled},
               [this, id = button.id] { gestures_.press(id); });
  }
}

void Board::draw_turning_aid(ui::Ui& ui) {
  Rect row{area_.x, area_.bottom() - ui::toggle_height - ui::space::tiny, area_.w,
           ui::toggle_height};
  if (picture_.view().camera != Camera{}) {
    return ui::button_left(ui, row, {"first-view", tr("First view"), "turn"},
                           [this] { picture_.view().camera = {}; });
  }
  const Color ink = ui.colors().muted;
  ui::icon(ui, ui::cut_left(row, ui::icon_size::large, ui::space::tiny), "turn", ink,
           ui::icon_size::small);
  ui::text(ui, row, tr("Drag to turn"), ui::type::caption, ink);
}

void Board::draw_marked(ui::Ui& ui, const std::vector<std::string>& places) const {
  constexpr float share = 0.44F;
  for (const std::string& id : places) {
    const Target* target = picture_.targets().find(id);
    if (target == nullptr) continue;
    ui.canvas().mark(target->box.center() + origin(),
                     std::min(target->box.w, target->box.h) * share);
  }
}

void Board::mark(ui::Ui& ui, const std::string& id, float width) const {
  constexpr float halo = 3;
  const Target* target = picture_.targets().find(id);
  if (target == nullptr) return;
  const Rect box = target->box.moved(origin()).inset(width);
  for (const Paint paint :
       {outline(ui.colors().surface, width + halo), outline(ui.colors().accent, width)}) {
    if (target->round) {
      ui.canvas().ellipse(box, paint);
    } else {
      ui.canvas().box(box, paint, ui::control_radius);
    }
  }
}

std::optional<Rect> Board::box_of(const std::string& target) const {
  const Target* found = picture_.targets().find(target);
  return found != nullptr ? std::optional(found->box.moved(origin())) : std::nullopt;
}

std::optional<Point> Board::locate(const std::string& target) const {
  const auto point = picture_.targets().locate(target, {0, 0, area_.w, area_.h});
  if (point) return ui::unmirrored(*point + origin(), area_);
  const auto button = button_places_.find(target);
  return button != button_places_.end() ? std::optional(button->second) : std::nullopt;
}

}  // namespace parlor::screens
