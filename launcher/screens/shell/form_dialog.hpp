// A dialog of text fields whose answer takes a moment to work out, such as a password's.
#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "screens/shell/file_chooser.hpp"
#include "screens/shell/navigator.hpp"

namespace parlor::screens {

class FormDialog : public Screen {
 public:
  struct Needs {
    Navigator& navigator;
    const profiles::Store& store;
    base::Mailbox& mailbox;
    FileChooser::Needs chooser;
  };

  FormDialog(const Needs& needs, Prompt prompt);

  bool is_dialog() const override { return true; }
  void draw(ui::Ui& ui) override;
  void describe(Description& description) const override;

 private:
  float height(ui::Ui& ui) const;
  void submit();
  void take(const Prompt::Reply& reply);

  Needs needs_;
  Prompt prompt_;
  std::vector<ui::TextField> fields_;
  std::optional<std::size_t> field_to_focus_;
  bool working_ = false;
  FileChooser chooser_;
  base::Worker worker_;
};

}  // namespace parlor::screens
