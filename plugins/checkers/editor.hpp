// Setting up a position of Checkers by hand.
#pragma once

#include <parlor/editor.hpp>

#include "rules.hpp"

namespace checkers {

struct Editor {
  static parlor::EditorKit kit(const parlor::Options& options);
  static parlor::EditorLayout layout_of(const Game& game);
  static parlor::Result<Game> game_of(const parlor::EditorLayout& layout);
  static void draw(parlor::Canvas& canvas, const parlor::EditorLayout& layout,
                   const parlor::View& view);
};

}  // namespace checkers
