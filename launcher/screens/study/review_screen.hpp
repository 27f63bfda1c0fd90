// Review: who stood better at each move of a game, and where it went wrong.
#pragma once

#include <cstddef>
#include <memory>
#include <optional>

#include "play/analysis.hpp"
#include "screens/shell/copier.hpp"
#include "screens/study/chance_graph.hpp"
#include "screens/table/board.hpp"
#include "screens/table/move_table.hpp"
#include "screens/table/table.hpp"
#include "screens/table/table_needs.hpp"

namespace parlor::screens {

class ReviewScreen : public Screen {
 public:
  using Needs = TableNeeds;

  ReviewScreen(const Needs& needs, profiles::SavedGame game);

  void update() override;
  void draw(ui::Ui& ui) override;
  void describe(Description& description) const override;
  bool handle(const Input& input) override;
  ui::KeyTable keys() override;
  std::string game() const override { return asked_.game; }
  play::Desk* desk() override { return &desk_; }
  void covered() override;

 private:
  struct Track {
    std::size_t at = 0;
    std::size_t last = 0;
  };

  /// What is on the board, in the game or in a demonstration.
  const plugin::Line& line() const;
  const plugin::Status& status() const;
  Track track() const;
  bool showing() const;
  std::size_t played() const { return analysis_->match().played(); }
  Banner banner() const;
  void take_up(play::Analysis::Opened opened);
  void follow_analysis();
  void step(play::Direction direction);
  void step_to(std::size_t at);
  void carry_on_showing();
  void analyse();
  void copy_position();

  void draw_board(ui::Ui& ui, Table table);
  void draw_players(ui::Ui& ui, const PlateRows& rows) const;
  void draw_notes(ui::Ui& ui, Rect& area);
  void draw_moves(ui::Ui& ui, Rect area);
  void draw_steps(ui::Ui& ui, const PanelButtons& rows);

  Needs needs_;
  profiles::SavedGame asked_;
  play::Desk desk_{needs_.room};
  bool started_ = false;
  std::unique_ptr<play::Analysis> analysis_;  ///< Null while it is being opened.
  std::optional<Board> board_;
  std::vector<std::string> shown_;  ///< The moves on the board.
  std::optional<float> at_rest_since_;
  ChanceGraph graph_;
  MoveTable moves_;
  ui::Scroll notes_scroll_;
  Copier copier_;
};

}  // namespace parlor::screens
