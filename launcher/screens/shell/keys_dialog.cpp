#include "screens/shell/keys_dialog.hpp"

#include <algorithm>

#include "base/message.hpp"
#include "ui/scroll.hpp"

namespace parlor::screens {
namespace {

void draw_key_help(ui::Ui& ui, Rect row, const ui::KeyHelp& line) {
  constexpr float widest_cap = 92;
  constexpr float narrowest_cap = 28;
  const std::string keys =
      line.physical == Key::none ? line.keys : ui.window().key_label(line.physical);
  // A listener walks the list, line by line.
  if (ui.voice().listening()) {
    ui.add({.element = {.id = "key", .role = ui::Role::row, .label = line.does, .value = keys},
            .box = row,
            .cursor = media::Cursor::arrow});
  }
  const float width = ui.typesetter().width(keys, ui::type::caption) + 2 * ui::space::small;
  Rect column = ui::cut_left(row, widest_cap, ui::space::gutter);
  const Rect cap = ui::cut_right(column, std::clamp(width, narrowest_cap, widest_cap));
  ui.canvas().box(cap, ui.colors().well, ui::chip_radius);
  ui::border(ui, cap, ui.colors().border, ui::chip_radius);
  ui::text(ui, cap, keys, ui::centered(ui::type::caption));
  ui::text(ui, row, line.does, ui::type::small);
}

}  // namespace

void KeysDialog::draw(ui::Ui& ui) {
  constexpr std::size_t longest_column = 9;
  constexpr float column_width = 320;
  const auto close = [this] { navigator_.back(); };
  const int columns = lines_.size() > longest_column ? 2 : 1;
  const std::size_t rows = (lines_.size() + columns - 1) / columns;
  ui::Grid grid{{}, columns, ui::line::heading, ui::space::tiny};
  const float height = grid.height(lines_.size());
  Rect area = ui::dialog(ui,
                         {"keys", tr("Keys"), column_width * static_cast<float>(columns),
                          height + ui::space::medium + ui::control_height},
                         close);
  Rect buttons = ui::cut_bottom(area, ui::control_height, ui::space::medium);
  ui::scroll(ui, scroll_, area, [&](Rect inside) {
    grid.area = inside;
    for (std::size_t at = 0; at < lines_.size(); ++at) {
      draw_key_help(ui, grid[at % rows * columns + at / rows], lines_[at]);
    }
    return height;
  });
  ui::button_right(ui, buttons, {.id = "close", .label = tr("Close"), .preferred = true}, close);
}

}  // namespace parlor::screens
