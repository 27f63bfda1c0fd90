#include "screens/shell/form_dialog.hpp"

#include <algorithm>
#include <utility>

#include "base/message.hpp"

namespace parlor::screens {

FormDialog::FormDialog(const Needs& needs, Prompt prompt)
    : needs_(needs), prompt_(std::move(prompt)), chooser_(needs.chooser), worker_(needs.mailbox) {
  for (const Prompt::Field& field : prompt_.fields) {
    fields_.emplace_back(field.id, field.echo).set_text(field.text);
  }
}

float FormDialog::height(ui::Ui& ui) const {
  const auto height_of = [&](const std::string& text, TextStyle style) {
    style.wrap = true;
    return ui.typesetter().height(text, style, ui::dialog_width);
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
  // Work that has begun will take effect, so it cannot be cancelled.
  const auto cancel = [this] {
    if (!working_) needs_.navigator.back();
  };
  const auto send = [this] { submit(); };
  Rect area = ui::dialog(ui, {prompt_.id, prompt_.title, ui::dialog_width, height(ui)}, cancel);
  if (const auto field = std::exchange(field_to_focus_, {})) {
    ui.controls().focus(prompt_.fields[*field].id);
  }
  Rect buttons = ui::cut_bottom(area, ui::control_height);
  if (!prompt_.text.empty()) {
    ui::paragraph(ui, area, prompt_.text, ui::type::body, ui.colors().muted, ui::space::medium);
  }
  for (std::size_t at = 0; at < fields_.size(); ++at) {
    const Prompt::Field& asked = prompt_.fields[at];
    if (asked.path) {
      const auto chosen = [this](const auto& /*file*/) {
        if (fields_.size() == 1) submit();
      };
      chooser_.draw(ui, area, {fields_[at], asked.label, *asked.path, prompt_.title, send, chosen});
    } else {
      fields_[at].draw(ui, area, asked.label, send, at == 0);
    }
  }
  ui::button_right(
      ui, buttons,
      {.id = "submit", .label = prompt_.answer, .look = ui::Look::primary, .enabled = !working_},
      send);
  ui::button_right(ui, buttons, {.id = "cancel", .label = tr("Cancel"), .enabled = !working_},
                   cancel);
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
  worker_.run([this, store = needs_.store, work = prompt_.submit, texts](const base::Job& job) {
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
  needs_.navigator.back();
  std::get<Action>(reply)();
}

}  // namespace parlor::screens
