// A dialog of text fields whose answer takes a moment to work out, such as a password's.
#pragma once

#include <cstddef>
#include <functional>
#include <string>
#include <variant>
#include <vector>

#include "app/app.hpp"
#include "ui/text_field.hpp"
#include "ui/widgets.hpp"

namespace parlor::screens {

struct Prompt {
  struct Field {
    std::string label;
    ui::TextField::Echo echo = ui::TextField::Echo::plain;
    std::string text;
  };
  /// Shown in red under that field, which takes the focus.
  struct Objection {
    std::size_t field = 0;
    std::string reason;
  };
  /// An action runs on the main thread, once the dialog has closed.
  using Reply = std::variant<Objection, Action>;
  using Texts = std::vector<std::string>;

  std::string title;
  std::string text;
  std::vector<Field> fields;
  std::string answer;  ///< The label of the button that submits; Enter in any field does too.
  /// Runs on a worker thread, so it may use the store but nothing else of the App.
  std::function<Reply(const profiles::Store&, const Texts&)> submit;
};

inline Prompt::Field secret_field(std::string label) {
  return {std::move(label), ui::TextField::Echo::masked};
}

class FormDialog : public Screen {
 public:
  FormDialog(App& app, Prompt prompt);

  bool is_dialog() const override { return true; }
  void draw(ui::Ui& ui) override;
  void describe(Description& description) const override;

 private:
  float height(ui::Ui& ui, float width) const;
  void submit();
  void take(const Prompt::Reply& reply);

  App& app_;
  Prompt prompt_;
  std::vector<ui::TextField> fields_;
  std::optional<std::size_t> field_to_focus_;
  bool working_ = false;
  base::Worker worker_;
};

}  // namespace parlor::screens
