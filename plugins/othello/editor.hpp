// Setting up a position of Othello by hand.
#pragma once

#include "othello/rules.hpp"
#include "parlor/editor.hpp"

namespace othello {

struct Editor {
  static parlor::EditorKit kit(const parlor::Options& options);
  static parlor::EditorLayout layout_of(const Game& game);
  static parlor::Result<Game> game_of(const parlor::EditorLayout& layout);
  static void draw(parlor::Canvas& canvas, const parlor::EditorLayout& layout,
                   const parlor::View& view);
};

}  // namespace othello
