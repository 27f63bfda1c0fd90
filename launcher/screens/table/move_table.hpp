// The moves of a game in two columns.
#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <span>
#include <utility>

#include "match/assessment.hpp"
#include "match/match.hpp"
#include "ui/ui.hpp"

namespace parlor::screens {

/// It keeps the latest move that was played in view.
class MoveTable {
 public:
  struct Content {
    const Info& game;
    const match::Match& match;
    std::span<const match::Grade> grades;     ///< By ply, if they are known.
    std::function<void(std::size_t)> choose;  ///< Gets a clicked ply's index, if given.
    std::optional<std::size_t> shown;         ///< How many the board shows, if not all played.
    bool alone = false;                       ///< A game for one has a single column.
  };

  void draw(ui::Ui& ui, Rect area, const Content& content);

 private:
  ui::Scroll scroll_;
  /// The ply that was last brought into view, and the height that the table had then.
  std::optional<std::pair<std::size_t, float>> followed_;
};

/// The colour of a flagged move.
Color grade_color(const ui::Colors& colors, match::Grade grade);

}  // namespace parlor::screens
