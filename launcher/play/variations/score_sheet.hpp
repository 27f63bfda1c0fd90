// A tree of moves in the order in which a book would print it.
#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "play/variations/variations.hpp"

namespace parlor::play {

/// A move, or else some text.
struct SheetEntry {
  std::optional<Variations::Node> node;
  int number = 0;        ///< Of the move, where it is to be shown.
  bool resumes = false;  ///< The ply is not the first of that move.
  Note note;             ///< Without a node: a comment, or a variation that does not replay.
};

/// A line runs on until another branches off. That one follows, a level deeper, and then it
/// resumes.
struct SheetBlock {
  int level = 0;
  std::vector<SheetEntry> entries;
};

/// `comments` are those of the main line, by ply and in order.
std::vector<SheetBlock> score_sheet(const Variations& variations, std::span<const Note> comments);

}  // namespace parlor::play
