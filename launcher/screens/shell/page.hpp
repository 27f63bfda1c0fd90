// The frame that the plainer screens share, and the question that any of them may ask.
#pragma once

#include <string>

#include "app/app.hpp"
#include "ui/widgets.hpp"

namespace parlor::screens {

struct PageAreas {
  Rect actions;  ///< The rest of the title's row, for ui::button_right.
  Rect body;
};

/// Draws Back and the title over a centred column of at most that width.
PageAreas page(App& app, ui::Ui& ui, const std::string& title, float width = 960);

struct Question {
  std::string title;
  std::string text;
  std::string answer;                 ///< The label of the button that agrees; the other is Cancel.
  ui::Look look = ui::Look::primary;  ///< With `danger`, Enter cancels.
};

/// Opens a dialog, and calls `agreed` once it has closed.
void ask(App& app, Question question, Action agreed);

}  // namespace parlor::screens
