#include "screens/game/lesson_board.hpp"

#include <utility>

#include "base/message.hpp"
#include "plugin/words.hpp"

namespace parlor::screens {

void LessonBoard::close() {
  desk_.clear();
  board_.reset();
  stage_ = Stage::asking;
  pointed_.clear();
  said_ = {};
}

void LessonBoard::open(const Info& game, const Lesson& lesson) {
  close();
  praise_ = lesson.praise.empty() ? tr("That is it.") : worded(game, lesson.praise);
  pointed_ = lesson.diagram.pointed;
  desk_.load(game.id, [this, lesson](const std::optional<Refusal>& refusal) {
    if (refusal) return take_up(*refusal);
    desk_.ask([lesson](plugin::Game& rules) { return play::set_lesson(rules, lesson); },
              [this](Result<play::LessonTask> task) { take_up(std::move(task)); });
  });
}

void LessonBoard::take_up(Result<play::LessonTask> task) {
  if (!task) {
    said_ = {Tone::warning,
             tr("This page cannot be played. {reason}", arg<"reason">(task.reason()))};
    return;
  }
  task_ = std::move(*task);
  board_.emplace(needs_, desk_, [this](const Reaction& it) { react(it); });
  board_->show(task_.line);
}

void LessonBoard::react(const Reaction& reaction) {
  if (stage_ != Stage::asking) return;
  if (!reaction.prompt.empty()) said_ = {Tone::plain, reaction.prompt};
  if (!reaction.refusal.empty()) said_ = {Tone::warning, reaction.refusal};
  if (reaction.move.empty()) return;
  desk_.ask([task = task_, move = reaction.move](
                plugin::Game& game) { return play::try_lesson(game, task, move); },
            [this](const Result<play::LessonTry>& tried) { judge(tried); });
}

void LessonBoard::judge(const Result<play::LessonTry>& tried) {
  if (!tried) {
    said_ = {Tone::warning, tried.reason()};
    return needs_.sounds.play(Cue::refuse);
  }
  board_->play(tried->line);
  pointed_.clear();
  stage_ = tried->right ? Stage::done : Stage::wrong;
  said_ = tried->right ? Banner{Tone::good, praise_}
                       : Banner{Tone::warning, tr("Not that one. Try the move that is marked.")};
}

void LessonBoard::update() {
  if (stage_ != Stage::wrong || board_->moving()) return;
  stage_ = Stage::asking;
  pointed_ = task_.answers.front();
  board_->show(task_.line);
}

void LessonBoard::draw(ui::Ui& ui, Rect area) {
  if (!board_) return;
  const bool was_moving = board_->moving();
  board_->draw(ui, area,
               {.seat = task_.turn,
                .interactive = stage_ == Stage::asking,
                .pointed = pointed_,
                .typing = Rect{}});
  if (was_moving) ui.keep_moving();
}

std::optional<Point> LessonBoard::locate(const std::string& target) const {
  return board_ ? board_->locate(target) : std::nullopt;
}

}  // namespace parlor::screens
