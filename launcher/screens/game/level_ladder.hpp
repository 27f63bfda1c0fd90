// A game's levels as one ladder, the weakest first.
#pragma once

#include <functional>
#include <optional>
#include <string>

#include "profiles/progress/tally.hpp"
#include "ui/ui.hpp"

namespace parlor::screens {

/// One more rung, for an opponent that is not a level of the game's own.
struct OtherRung {
  std::string label;
  std::string shown;  ///< In place of the label.
  std::string remark;
  bool chosen = false;
  ui::Action press;
};

/// Cut from the top of `area`. It marks the levels that have been beaten, and the one to try.
void draw_ladder(ui::Ui& ui, Rect& area, const Info& info, const profiles::GameRecord& record,
                 const std::string& chosen, const std::function<void(const std::string&)>& choose,
                 const std::optional<OtherRung>& other);

}  // namespace parlor::screens
