// Choosing the clocks: off, a preset, or any time for each side.
#pragma once

#include <array>
#include <functional>
#include <optional>
#include <string>

#include "play/setup.hpp"
#include "ui/ui.hpp"

namespace parlor::screens {

class ClockForm {
 public:
  using Clocks = std::optional<play::TimeControls>;
  using Choose = std::function<void(const Clocks&)>;

  /// Cut from the top of `area`. `names` are in the order of the clocks.
  void draw(ui::Ui& ui, Rect& area, const Clocks& clocks, const std::array<std::string, 2>& names,
            const Choose& choose);

 private:
  bool apart_ = false;  ///< Each side has its own row, though their times may still be equal.
};

/// "5 min + 3 s".
std::string time_control_words(const profiles::ClockSetting& control);

}  // namespace parlor::screens
