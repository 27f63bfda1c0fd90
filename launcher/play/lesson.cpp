#include "play/lesson.hpp"

#include <algorithm>

#include <parlor/text.hpp>

#include "base/message.hpp"
#include "plugin/moves.hpp"

namespace parlor::play {

Result<LessonTask> set_lesson(plugin::Game& game, const Lesson& lesson) {
  const auto line = plugin::line_of(game, lesson.diagram);
  if (!line) return line.refusal();
  LessonTask task{*line, plugin::known_status(game, *line).turn};
  for (const std::string& answer : words(lesson.answers)) {
    const auto tried = try_lesson(game, task, answer);
    if (!tried) return tried.refusal();
    task.answers.push_back(tried->line.moves.back());
  }
  if (task.answers.empty()) return Refusal{tr("It has no answer.")};
  return task;
}

Result<LessonTry> try_lesson(plugin::Game& game, const LessonTask& task, const std::string& move) {
  LessonTry tried{task.line};
  const auto after = plugin::play_move(game, tried.line, move);
  if (!after) return after.refusal();
  tried.right = std::ranges::count(task.answers, after->move) > 0;
  return tried;
}

}  // namespace parlor::play
