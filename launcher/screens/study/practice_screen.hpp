// Practice: positions from the profile's own mistakes, to find the move that was missed.
#pragma once

#include <cstdint>
#include <optional>

#include "screens/table/board.hpp"
#include "screens/table/table.hpp"

namespace parlor::screens {

class PracticeScreen : public Screen {
 public:
  explicit PracticeScreen(App& app) : app_(app), worker_(app.mailbox()) {}

  void update() override;
  void draw(ui::Ui& ui) override;
  void describe(Description& description) const override;
  bool handle(const Input& input) override;
  std::string game() const override { return stage_ == Stage::empty ? "" : puzzle_.game; }
  std::optional<Point> locate(const std::string& target) const override;

 private:
  enum class Stage : std::uint8_t { empty, asking, checking, solved };

  void next();
  bool pose(const profiles::PracticePosition& puzzle);
  void react(const Reaction& reaction);
  void check(const plugin::Line& answered);
  void conclude(const std::string& move, bool right);
  void draw_panel(ui::Ui& ui, Rect area);

  App& app_;
  bool started_ = false;
  Stage stage_ = Stage::empty;
  profiles::PracticePosition puzzle_;
  plugin::Line line_;
  plugin::Status status_;
  bool revealed_ = false;
  Notice notice_;
  std::shared_ptr<plugin::Game> game_;
  std::optional<Board> board_;
  base::Worker worker_;
};

}  // namespace parlor::screens
