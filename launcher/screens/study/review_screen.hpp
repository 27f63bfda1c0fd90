// Review: who stood better at each move of a game, and where it went wrong.
#pragma once

#include <optional>
#include <vector>

#include "screens/table/board.hpp"
#include "screens/table/table.hpp"

namespace parlor::screens {

class ReviewScreen : public Screen {
 public:
  ReviewScreen(App& app, profiles::SavedGame game);

  void update() override;
  void draw(ui::Ui& ui) override;
  void describe(Description& description) const override;
  bool handle(const Input& input) override;
  std::vector<Shortcut> shortcuts() const override;
  std::string game() const override { return saved_.game; }
  void covered() override { stop(); }

 private:
  void load();
  void analyse();
  void stop();
  void take(std::size_t position, const match::Assessment& assessment);
  void finish();
  std::size_t plies() const { return match_->plies().size(); }
  std::size_t judged() const;
  void go_to(std::size_t position);
  void next_mistake(int direction);
  void try_again();

  std::string better_move() const;
  Notice notice() const;
  void draw_graph(ui::Ui& ui, Rect area);
  void draw_summary(ui::Ui& ui, Rect& area);
  void draw_notes(ui::Ui& ui, Rect& area);
  void draw_steps(ui::Ui& ui, Rect area);

  App& app_;
  profiles::SavedGame saved_;
  std::shared_ptr<plugin::Game> game_;
  std::optional<match::Match> match_;
  std::optional<Board> board_;
  MoveTable moves_;
  ui::Scroll notes_scroll_;

  std::size_t position_ = 0;  ///< How many moves are on the board.
  plugin::Status status_;
  bool steered_ = false;  ///< The player has chosen a position.
  bool scrubbing_ = false;

  std::vector<std::optional<match::Assessment>> assessments_;  ///< By position.
  std::vector<match::Grade> grades_;                           ///< By ply.
  bool analysing_ = false;
  base::Worker worker_;
  base::Worker copier_{app_.mailbox()};
};

}  // namespace parlor::screens
