#include "screens/shell/page.hpp"

#include <algorithm>
#include <utility>

namespace parlor::screens {

namespace {

class QuestionDialog : public Screen {
 public:
  QuestionDialog(App& app, Question question, Action agreed)
      : app_(app), question_(std::move(question)), agreed_(std::move(agreed)) {}

  bool is_dialog() const override { return true; }
  void describe(Description& description) const override { description.notice = question_.text; }

  void draw(ui::Ui& ui) override {
    constexpr float width = 380;
    const float height = ui.typesetter().height(question_.text, ui::type::body, width);
    const auto cancel = [this] { app_.back(); };
    Rect area = ui::dialog(ui, question_.title, width,
                           height + ui::space::large + ui::control_height, cancel);
    Rect buttons = ui::cut_bottom(area, ui::control_height);
    ui::paragraph(ui, area, question_.text, ui::type::body, ui.colors().muted);
    const bool risky = question_.look == ui::Look::danger;
    ui::button_right(ui, buttons,
                     {.label = question_.answer, .look = question_.look, .preferred = !risky},
                     [this] {
                       app_.back();
                       agreed_();
                     });
    ui::button_right(ui, buttons, {.label = "Cancel", .preferred = risky}, cancel);
  }

 private:
  App& app_;
  Question question_;
  Action agreed_;
};

}  // namespace

PageAreas page(App& app, ui::Ui& ui, const std::string& title, float width) {
  Rect body = ui::middle(ui.bounds().inset(ui::space::large, 0), width, ui.bounds().h);
  const float margin = body.h > 640 ? ui::space::large : ui::space::medium;
  ui::cut_top(body, margin);
  ui::cut_bottom(body, ui::space::medium);
  Rect row = ui::cut_top(body, ui::control_height, margin);
  ui::button_left(ui, row, {"Back", "back", ui::Look::icon}, [&app] { app.back(); });
  ui::cut_left(row, ui::space::small);
  const float title_width =
      std::min(ui.typesetter().width(title, ui::type::title) + 2, row.w * 0.7F);
  ui::text(ui, ui::cut_left(row, title_width, ui::space::medium), title, ui::type::title);
  return {row, body};
}

void ask(App& app, Question question, Action agreed) {
  app.open<QuestionDialog>(std::move(question), std::move(agreed));
}

}  // namespace parlor::screens
