// A page of How to play that asks for a move.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "plugin/game.hpp"

namespace parlor::play {

/// Both functions may throw plugin::Failure.
struct LessonTask {
  plugin::Line line;
  Seat turn = Seat::first;
  std::vector<std::string> answers;  ///< As the game prints them. There is at least one.
};

/// Refuses a position or an answer that the game does not accept.
Result<LessonTask> set_lesson(plugin::Game& game, const Lesson& lesson);

struct LessonTry {
  plugin::Line line;  ///< With the move.
  bool right = false;
};

/// Refuses a move with the game's own reason.
Result<LessonTry> try_lesson(plugin::Game& game, const LessonTask& task, const std::string& move);

}  // namespace parlor::play
