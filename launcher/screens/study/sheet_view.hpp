// The moves of an analysis board, with their variations and comments, set like a page of a book.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "play/analysis_board.hpp"
#include "ui/ui.hpp"

namespace parlor::screens {

/// It keeps the move on the board in view.
class SheetView {
 public:
  void draw(ui::Ui& ui, Rect area, play::AnalysisBoard& board);

 private:
  using Node = play::AnalysisBoard::Node;

  /// A move with its number, or one line of a text. Its box is from the sheet's corner.
  struct Slug {
    Rect box;
    int level = 0;
    std::string number;
    std::string text;
    std::optional<Node> node;
    bool rolled = false;
  };

  void set(ui::Ui& ui, const Info& game, const play::Study& study, float width);
  void draw_slug(ui::Ui& ui, Rect box, const Slug& slug, play::AnalysisBoard& board) const;

  std::vector<Slug> slugs_;
  std::optional<std::pair<std::size_t, float>> set_for_;  ///< The revision and the width.
  ui::Scroll scroll_;
  std::optional<Node> followed_;
};

}  // namespace parlor::screens
