// Every move that can be made on an analysis board, with its value and the play that follows.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "match/survey.hpp"
#include "screens/table/board.hpp"
#include "ui/ui.hpp"

namespace parlor::screens {

struct CandidateRow {
  std::string move;  ///< As the game prints it.
  std::string name;
  std::string value;  ///< Empty until it is known.
  std::string brief;  ///< The value as it fits on the board.
  std::string line;
  std::optional<match::Grade> grade;  ///< Beside the best move; nothing for a roll.
  Proof proof = Proof::none;
};

/// In the order of the survey, if there is one, and otherwise of the rules.
std::vector<CandidateRow> candidate_rows(const Info& info, const plugin::Status& status,
                                         const std::optional<match::Survey>& survey);

/// Puts each value on its move's own target, in a game where every move has one.
void draw_values_on(const Board& board, ui::Ui& ui, const std::vector<CandidateRow>& rows);

/// It is one stop for the keyboard. The chosen row follows its move as the order changes.
class CandidateList {
 public:
  using Play = std::function<void(const std::string& move)>;

  void draw(ui::Ui& ui, Rect area, const std::vector<CandidateRow>& rows, const Play& play);
  /// Chooses the row that many further down.
  void step(const std::vector<CandidateRow>& rows, int by);
  /// For another position.
  void reset();
  /// The move that the keyboard has chosen, or else the one under the pointer, if any.
  const std::string& singled_out() const { return chosen_.empty() ? hovered_ : chosen_; }

 private:
  std::string chosen_;
  std::string hovered_;
  float under_best_ = 0;  ///< How much higher the first row is than the others.
  ui::Scroll scroll_;
};

}  // namespace parlor::screens
