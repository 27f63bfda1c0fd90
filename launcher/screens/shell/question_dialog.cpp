#include "screens/shell/question_dialog.hpp"

#include "base/message.hpp"

namespace parlor::screens {

void QuestionDialog::draw(ui::Ui& ui) {
  const float height = ui.typesetter().height(question_.text, ui::type::body, ui::dialog_width) +
                       ui::space::large + ui::control_height;
  const auto cancel = [this] { navigator_.back(); };
  const auto agree = [this] {
    navigator_.back();
    question_.agreed();
  };
  Rect area = ui::dialog(ui, {"question", question_.title, ui::dialog_width, height}, cancel);
  Rect buttons = ui::cut_bottom(area, ui::control_height);
  ui::paragraph(ui, area, question_.text, ui::type::body, ui.colors().muted);
  const bool risky = question_.look == ui::Look::danger;
  ui::button_right(
      ui, buttons,
      {.id = "agree", .label = question_.answer, .look = question_.look, .preferred = !risky},
      agree);
  ui::button_right(ui, buttons, {.id = "cancel", .label = tr("Cancel"), .preferred = risky},
                   cancel);
}

}  // namespace parlor::screens
