// The analysis board: move for both sides, see what each move is worth, and branch into variations.
#pragma once

#include <memory>
#include <optional>

#include "play/analysis_board.hpp"
#include "play/surveyor.hpp"
#include "screens/shell/copier.hpp"
#include "screens/study/candidate_list.hpp"
#include "screens/study/sheet_view.hpp"
#include "screens/table/board.hpp"
#include "screens/table/table.hpp"
#include "screens/table/table_needs.hpp"

namespace parlor::screens {

class AnalysisScreen : public Screen {
 public:
  using Needs = TableNeeds;

  AnalysisScreen(const Needs& needs, ToAnalysis asked);

  void update() override;
  void draw(ui::Ui& ui) override;
  void describe(Description& description) const override;
  bool handle(const Input& input) override;
  ui::KeyTable keys() override;
  std::string game() const override { return asked_.game.game; }
  play::Desk* desk() override { return &desk_; }
  void covered() override;
  std::optional<Point> locate(const std::string& target) const override;

 private:
  Banner banner() const;
  std::vector<CandidateRow> rows() const;
  std::string pointed() const;
  void take_up(play::AnalysisBoard::Opened opened);
  void follow_news();
  void react(const Reaction& reaction);
  void step(const Input& key);
  void ask_to_remove();
  void add_to_history();
  void play_on();
  void set_up();
  void copy_position();

  void draw_board(ui::Ui& ui, const Table& table, const std::vector<CandidateRow>& rows);
  void draw_heading(ui::Ui& ui, Rect& area);
  void draw_steps(ui::Ui& ui, Rect row);
  void draw_ways_on(ui::Ui& ui, Rect row);

  Needs needs_;
  ToAnalysis asked_;
  play::Desk desk_{needs_.room};
  bool started_ = false;
  /// These three come together, once the game has been replayed.
  std::unique_ptr<play::AnalysisBoard> analysis_;
  std::optional<play::Surveyor> surveyor_;
  std::optional<Board> board_;
  /// While it is covered. A board that is opened over it may be of the same study.
  std::optional<profiles::Margin> left_as_;
  bool shows_values_ = true;
  Banner said_;  ///< Until the position changes.
  CandidateList candidates_;
  SheetView sheet_;
  Copier copier_;
};

}  // namespace parlor::screens
