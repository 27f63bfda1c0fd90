#include "screens/table/move_field.hpp"

#include <parlor/text.hpp>

#include "base/message.hpp"
#include "play/narration.hpp"
#include "ui/widgets.hpp"

namespace parlor::screens {

void MoveField::open() {
  open_ = true;
  focus_wanted_ = "typed-move";
}

void MoveField::close() {
  open_ = false;
  field_.set_text({});
  focus_wanted_ = "board";
}

Rect MoveField::cut_row(Rect& area) const {
  return ui::cut_bottom(area, open_ ? ui::control_height + ui::space::gutter : 0);
}

void MoveField::draw(ui::Ui& ui, Rect row, Rect opener) {
  constexpr float width = 320;
  const std::string label = tr("Type a move");
  if (!focus_wanted_.empty()) ui.controls().focus(std::exchange(focus_wanted_, {}));
  if (open_) {
    row = ui::middle(row, width, ui::control_height);
    const Rect beside = ui::cut_right(row, row.h, ui::space::tiny);
    focused_ = field_.draw_bare(ui, row, label, [this] { submit(); }).focused;
    return ui::button(ui, beside, {"stop-typing", tr("Stop typing"), "close", ui::Look::icon},
                      [this] { close(); });
  }
  const ui::Element element{.id = "type-move", .label = label};
  if (!opener.empty()) {
    ui::button(ui, opener, {element.id, label, "keyboard", ui::Look::icon}, [this] { open(); });
  } else {
    ui.unseen({.element = element, .press = [this] { open(); }});
  }
}

void MoveField::submit() {
  const std::string text = field_.text();
  if (trim(text).empty()) return;
  field_.set_text({});
  picture_.desk().in_turn([this, text] {
    picture_.desk().ask(
        [line = picture_.line(), text](auto& game) { return play::typed_move(game, line, text); },
        [this, text](const Result<std::string>& move) {
          // It comes back selected, to be mended or typed over.
          if (!move && field_.text().empty()) field_.set_text(text);
          react_(move ? Reaction::play(*move) : Reaction::refuse(move.reason()));
        });
  });
}

}  // namespace parlor::screens
