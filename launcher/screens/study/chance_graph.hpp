// Who stood better through a game, as a graph that can be dragged along.
#pragma once

#include <functional>

#include "play/analysis.hpp"
#include "ui/ui.hpp"

namespace parlor::screens {

class ChanceGraph {
 public:
  /// It has the focus at first, and hands the keys that it gets to `key`.
  void draw(ui::Ui& ui, Rect area, play::Analysis& analysis,
            const std::function<bool(const ui::Input&)>& key);

 private:
  bool scrubbing_ = false;
};

}  // namespace parlor::screens
