#include "screens/shell/page.hpp"

#include <algorithm>

#include "base/message.hpp"

namespace parlor::screens {

PageAreas page(Navigator& navigator, ui::Ui& ui, const std::string& title, float width) {
  constexpr float tall_window = 640;
  constexpr float title_share = 0.7F;
  ui.set_title(title);
  Rect body = ui::middle(ui.bounds().inset(ui::space::large, 0), width, ui.bounds().h);
  const float margin = body.h > tall_window ? ui::space::large : ui::space::medium;
  ui::cut_top(body, margin);
  ui::cut_bottom(body, ui::space::medium);
  Rect row = ui::cut_top(body, ui::control_height, margin);
  ui::button_left(ui, row, {"back", tr("Back"), "back", ui::Look::icon},
                  [&navigator] { navigator.back(); });
  ui::cut_left(row, ui::space::small);
  const float title_width =
      std::min(ui::text_width(ui, title, ui::type::title), row.w * title_share);
  ui::text(ui, ui::cut_left(row, title_width, ui::space::medium), title, ui::type::title);
  return {row, body};
}

}  // namespace parlor::screens
