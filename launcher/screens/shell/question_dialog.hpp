// A dialog that asks before something is lost.
#pragma once

#include <utility>

#include "screens/shell/navigator.hpp"

namespace parlor::screens {

class QuestionDialog : public Screen {
 public:
  QuestionDialog(Navigator& navigator, Question question)
      : navigator_(navigator), question_(std::move(question)) {}

  bool is_dialog() const override { return true; }
  void draw(ui::Ui& ui) override;
  void describe(Description& description) const override { description.notice = question_.text; }

 private:
  Navigator& navigator_;
  Question question_;
};

}  // namespace parlor::screens
