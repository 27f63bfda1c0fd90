#include "screens/profile/unsaved_dialog.hpp"

#include "base/message.hpp"
#include "screens/profile/profile_forms.hpp"

namespace parlor::screens {

std::string UnsavedDialog::explanation() const {
  const auto cause = arg<"cause">(matter_.cause);
  if (tried_again_) {
    return tr(
        "It still could not be saved: {cause}. Save a copy somewhere else, or your latest play "
        "may be lost.",
        cause);
  }
  return tr(
      "Your latest play could not be saved: {cause}. Put that right and try again, or save a copy "
      "somewhere else.",
      cause);
}

void UnsavedDialog::try_again() {
  auto cause = matter_.try_again();
  if (!cause) return matter_.leave();
  matter_.cause = std::move(*cause);
  tried_again_ = true;
}

void UnsavedDialog::draw(ui::Ui& ui) {
  constexpr float width = 560;
  const std::string text = explanation();
  const float height =
      ui.typesetter().height(text, ui::type::body, width) + ui::space::large + ui::control_height;
  const auto cancel = [this] { household_.navigator.back(); };
  Rect area = ui::dialog(ui, {"unsaved", tr("Not everything is saved"), width, height}, cancel);
  Rect buttons = ui::cut_bottom(area, ui::control_height);
  ui::paragraph(ui, area, text, ui::type::body, ui.colors().muted);
  ui::button_right(ui, buttons,
                   {.id = "elsewhere",
                    .label = tr("Save elsewhere"),
                    .look = ui::Look::primary,
                    .preferred = true},
                   [this] { save_elsewhere(household_, matter_.leave); });
  ui::button_right(ui, buttons, {"retry", tr("Try again")}, [this] { try_again(); });
  ui::button_right(ui, buttons, {"cancel", tr("Cancel")}, cancel);
  const bool quitting = matter_.parting == ToUnsaved::Parting::quit;
  ui::button_left(ui, buttons,
                  {.id = "anyway",
                   .label = quitting ? tr("Quit anyway") : tr("Log out anyway"),
                   .look = ui::Look::quiet},
                  matter_.leave);
}

}  // namespace parlor::screens
