// Setting up a position of Chess by hand.
#pragma once

#include <parlor/editor.hpp>

#include "rules.hpp"

namespace chess {

/// A castling switch counts only while the king and a rook stand where they could castle. Nobody
/// can take en passant in a position that was set up.
struct Editor {
  static parlor::EditorKit kit(const parlor::Options& options);
  static parlor::EditorLayout layout_of(const Game& game);
  static parlor::Result<Game> game_of(const parlor::EditorLayout& layout);
  static void draw(parlor::Canvas& canvas, const parlor::EditorLayout& layout,
                   const parlor::View& view);
};

}  // namespace chess
