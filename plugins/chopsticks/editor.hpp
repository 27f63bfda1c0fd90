// Setting up a position of Chopsticks by hand.
#pragma once

#include <parlor/editor.hpp>

#include "chopsticks/rules.hpp"

namespace chopsticks {

/// The places are the four hands, and the pieces their numbers of fingers.
struct Editor {
  static parlor::EditorKit kit(const parlor::Options& options);
  static parlor::EditorLayout layout_of(const Game& game);
  static parlor::Result<Game> game_of(const parlor::EditorLayout& layout);
  static void draw(parlor::Canvas& canvas, const parlor::EditorLayout& layout,
                   const parlor::View& view);
};

}  // namespace chopsticks
