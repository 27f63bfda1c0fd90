#include "screens/study/practice_screen.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "screens/shell/page.hpp"

namespace parlor::screens {

using profiles::PracticePosition;

void PracticeScreen::update() {
  if (!std::exchange(started_, true)) next();
}

void PracticeScreen::next() {
  worker_.cancel();
  // The newest first, starting after the present one; unsolved ones before any that are solved.
  const auto& kept = app_.profile().practice();
  std::vector<PracticePosition> order(kept.rbegin(), kept.rend());
  const auto present = std::ranges::find(order, puzzle_.id, &PracticePosition::id);
  if (present != order.end()) std::ranges::rotate(order, present + 1);
  std::ranges::stable_sort(order, {}, &PracticePosition::solved);
  stage_ = Stage::empty;
  for (const PracticePosition& puzzle : order) {
    if (pose(puzzle)) return;
  }
}

bool PracticeScreen::pose(const PracticePosition& puzzle) {
  if (app_.find_game(puzzle.game) == nullptr || !app_.profile().may_play(puzzle.game)) return false;
  auto opened = app_.catalog().open(puzzle.game);
  if (!opened) return false;
  line_ = {puzzle.options, puzzle.start, puzzle.moves};
  const auto status = (*opened)->status(line_);
  if (!status || status->over()) return false;
  game_ = std::move(*opened);
  board_.emplace(app_, game_, [this](const Reaction& reaction) { react(reaction); });
  board_->show(line_);
  puzzle_ = puzzle;
  status_ = *status;
  stage_ = Stage::asking;
  revealed_ = false;
  notice_ = {Tone::plain,
             fmt::format("You played {} here. Find a better move.", puzzle.played_move)};
  return true;
}

void PracticeScreen::react(const Reaction& reaction) {
  if (stage_ != Stage::asking) return;
  if (!reaction.prompt.empty()) notice_ = {Tone::plain, reaction.prompt};
  if (!reaction.refusal.empty()) notice_ = {Tone::warning, reaction.refusal};
  if (reaction.move.empty()) return;
  plugin::Line answered = line_;
  answered.moves.push_back(reaction.move);
  const auto status = game_->status(answered);
  if (!status) {
    notice_ = {Tone::warning, status.reason()};
    return;
  }
  answered.moves.back() = status->move;
  if (status->move == puzzle_.played_move) return conclude(status->move, false);
  board_->play(answered);
  status->move == puzzle_.better_move ? conclude(status->move, true) : check(answered);
}

/// There may be several good moves, so the engine compares this one with its own.
void PracticeScreen::check(const plugin::Line& answered) {
  auto engine = app_.catalog().open(puzzle_.game);
  if (!engine) return conclude(answered.moves.back(), false);
  stage_ = Stage::checking;
  notice_ = {Tone::plain, "Checking…"};
  worker_.run([this, game = std::shared_ptr(std::move(*engine)), line = line_,
               answered](const base::Job& job) {
    constexpr std::chrono::milliseconds time{400};
    const match::Assessment after = match::assess(*game, answered, time, job.stop());
    const match::Assessment before = match::assess(*game, line, time, job.stop());
    const bool right =
        match::judge(before, answered.moves.back(), after).grade == match::Grade::sound;
    job.post([this, move = answered.moves.back(), right] { conclude(move, right); });
  });
}

void PracticeScreen::conclude(const std::string& move, bool right) {
  stage_ = right ? Stage::solved : Stage::asking;
  app_.play(right ? Cue::win : Cue::refuse);
  if (!right) {
    board_->show(line_);
    notice_ = {Tone::warning, fmt::format("{} is not it. Try another move.", move)};
    return;
  }
  notice_ = {Tone::good, fmt::format("Yes: {} is better than {}.", move, puzzle_.played_move)};
  if (!revealed_) app_.profile().solve_practice(puzzle_.id);
}

void PracticeScreen::draw(ui::Ui& ui) {
  if (stage_ == Stage::empty) {
    return ui::empty_state(ui, page(app_, ui, "Practice").body, "practice",
                           "Nothing to practise yet",
                           "Review one of your finished games. The moves that you missed in it "
                           "will wait for you here.");
  }
  const Info& info = game_->info();
  const Table table = lay_table(app_, ui, "Practice");
  const bool asking = stage_ == Stage::asking;
  board_->draw(ui, table.board,
               {status_.turn, asking, revealed_ && asking ? puzzle_.better_move : ""});
  std::array<SeatPlate, 2> plates = {SeatPlate{"Opponent"}, SeatPlate{"Opponent"}};
  plates[index(status_.turn)] = {app_.profile().name(), asking ? "Your turn" : "", asking};
  draw_seats(ui, table.seats, info, status_, plates);
  draw_notice(ui, table.notice, notice_);
  draw_panel(ui, table.panel);
}

void PracticeScreen::draw_panel(ui::Ui& ui, Rect area) {
  const auto& all = app_.profile().practice();
  const auto solved = std::ranges::count(all, true, &PracticePosition::solved);
  ui::text(ui, ui::cut_top(area, 26, ui::space::tiny), game_->info().name, ui::type::heading);
  ui::paragraph(ui, area, "From one of your own games. Any move that avoids the mistake will do.",
                ui::type::body, ui.colors().muted, ui::space::large);
  ui::caption(ui, area, fmt::format("{} of {} solved", solved, all.size()));
  ui::progress_bar(ui, ui::cut_top(area, 6),
                   static_cast<float>(solved) / static_cast<float>(all.size()));

  const Rect onward = ui::cut_bottom(area, ui::control_height, ui::space::small);
  ui::button(
      ui, ui::cut_bottom(area, ui::control_height),
      {.label = "Show the move", .icon = "hint", .enabled = stage_ == Stage::asking}, [this] {
        revealed_ = true;
        notice_ = {Tone::plain, fmt::format("{} was the move to find.", puzzle_.better_move)};
      });
  ui::button(
      ui, onward,
      {"Next position", "forward", stage_ == Stage::solved ? ui::Look::primary : ui::Look::normal},
      [this] { next(); });
}

bool PracticeScreen::handle(const Input& input) {
  return stage_ != Stage::empty && board_->handle_key(input);
}

std::optional<Point> PracticeScreen::locate(const std::string& target) const {
  return stage_ == Stage::empty ? std::nullopt : board_->locate(target);
}

void PracticeScreen::describe(Description& description) const {
  description.screen = "practice";
  if (stage_ == Stage::empty) return;
  describe_line(description, game_->info(), line_, status_);
  description.notice = notice_.text;
  if (revealed_) description.pointed = puzzle_.better_move;
}

}  // namespace parlor::screens
