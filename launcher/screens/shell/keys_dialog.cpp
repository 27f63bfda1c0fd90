#include "screens/shell/keys_dialog.hpp"

#include <algorithm>
#include <utility>

#include "ui/widgets.hpp"

namespace parlor::screens {

KeysDialog::KeysDialog(App& app, std::vector<Shortcut> shortcuts)
    : app_(app), shortcuts_(std::move(shortcuts)) {
  shortcuts_.insert(shortcuts_.end(), {{"Tab", "Next control"},
                                       {"Arrows", "Move the focus"},
                                       {"Enter", "Press or play it"},
                                       {"Esc", "Cancel, or go back"},
                                       {"F11", "Full screen"},
                                       {"Ctrl+Q", "Quit"},
                                       {"?", "This list"}});
}

void KeysDialog::draw(ui::Ui& ui) {
  const auto close = [this] { app_.back(); };
  const int columns = shortcuts_.size() > 9 ? 2 : 1;
  const std::size_t rows = (shortcuts_.size() + columns - 1) / columns;
  ui::Grid grid{{}, columns, 24, 4};
  const float height = grid.height(shortcuts_.size());
  Rect area = ui::dialog(ui, "Keys", 320.0F * static_cast<float>(columns),
                         height + ui::space::medium + ui::control_height, close);
  Rect buttons = ui::cut_bottom(area, ui::control_height, ui::space::medium);
  ui.scroll(scroll_, area, [&](Rect inside) {
    grid.area = inside;
    for (std::size_t at = 0; at < shortcuts_.size(); ++at) {
      const auto& [keys, does] = shortcuts_[at];
      Rect row = grid[at % rows * columns + at / rows];
      Rect cap = ui::cut_left(row, 92, 12);
      cap = ui::cut_right(
          cap, std::clamp(ui.typesetter().width(keys, ui::type::caption) + 16, 28.0F, cap.w));
      ui.canvas().box(cap, ui.colors().well, 6);
      ui.canvas().box(cap.inset(0.5F), outline(ui.colors().border, 1), 6);
      ui::text(ui, cap, keys, ui::centered(ui::type::caption));
      ui::text(ui, row, does, ui::type::small);
    }
    return height;
  });
  ui::button_right(ui, buttons, {.label = "Close", .preferred = true}, close);
}

}  // namespace parlor::screens
