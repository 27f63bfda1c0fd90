// A dialog of text fields whose answer takes a moment to work out.
#include "screens/shell/form_dialog.hpp"

#include <algorithm>
#include <utility>

namespace parlor::screens {

FormDialog::FormDialog(App& app, Prompt prompt)
    : app_(app), prompt_(std::move(prompt)), worker_(app.mailbox()) {
  for (const Prompt::Field& field : prompt_.fields)
    fields_.emplace_back(field.echo).set_text(field.text);
}

float FormDialog::height(ui::Ui& ui, float width) const {
  const auto height_of = [&](const std::string& text, TextStyle style) {
    style.wrap = true;
    return ui.typesetter().height(text, style, width);
  };
  float total = ui::space::small + ui::control_height;
  if (!prompt_.text.empty()) total += height_of(prompt_.text, ui::type::body) + ui::space::medium;
  for (const ui::TextField& field : fields_) {
    const float more_lines =
        height_of(field.error(), ui::type::small) - height_of("-", ui::type::small);
    total += ui::TextField::height + std::max(more_lines, 0.0F);
  }
  return total;
}

void FormDialog::draw(ui::Ui& ui) {
  constexpr float width = 380;
  // Work that has begun will take effect, so it cannot be cancelled.
  const auto cancel = [this] {
    if (!working_) app_.back();
  };
  Rect area = ui::dialog(ui, prompt_.title, width, height(ui, width), cancel);
  if (const auto field = std::exchange(field_to_focus_, {})) ui.focus(prompt_.fields[*field].label);
  Rect buttons = ui::cut_bottom(area, ui::control_height);
  if (!prompt_.text.empty()) {
    ui::paragraph(ui, area, prompt_.text, ui::type::body, ui.colors().muted, ui::space::medium);
  }
  for (std::size_t at = 0; at < fields_.size(); ++at) {
    fields_[at].draw(
        ui, area, prompt_.fields[at].label, [this] { submit(); }, at == 0);
  }
  ui::button_right(ui, buttons,
                   {.label = prompt_.answer, .look = ui::Look::primary, .enabled = !working_},
                   [this] { submit(); });
  ui::button_right(ui, buttons, {.label = "Cancel", .enabled = !working_}, cancel);
}

void FormDialog::describe(Description& description) const {
  for (const ui::TextField& field : fields_) {
    if (!field.error().empty()) description.notice = field.error();
  }
}

void FormDialog::submit() {
  if (std::exchange(working_, true)) return;
  Prompt::Texts texts;
  for (ui::TextField& field : fields_) {
    field.set_error({});
    texts.push_back(field.text());
  }
  worker_.run([this, store = app_.store(), work = prompt_.submit, texts](const base::Job& job) {
    job.post([this, reply = work(store, texts)] { take(reply); });
  });
}

void FormDialog::take(const Prompt::Reply& reply) {
  working_ = false;
  if (const auto* objection = std::get_if<Prompt::Objection>(&reply)) {
    ui::TextField& field = fields_.at(objection->field);
    field.set_text(field.text());  // selected, so that typing replaces it
    field.set_error(objection->reason);
    field_to_focus_ = objection->field;
    return;
  }
  app_.back();
  std::get<Action>(reply)();
}

}  // namespace parlor::screens
