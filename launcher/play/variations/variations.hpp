// A game with its variations, and all that has been written among them.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "match/game_tree.hpp"

namespace parlor::play {

/// What a record has around one move.
struct Gloss {
  std::vector<std::string> before;  ///< Comments that open its variation.
  std::string marks;                ///< "!?", " $14": as they follow the move.
  std::vector<Note> after;          ///< Comments, and variations that do not replay. No plies.

  bool empty() const { return before.empty() && marks.empty() && after.empty(); }
  bool operator==(const Gloss&) const = default;
};

struct Variations {
  using Node = match::GameTree::Node;

  plugin::Line start;  ///< Without moves.
  match::GameTree tree;
  std::map<Node, Gloss> glosses;
  std::map<Node, Verdict> verdicts;  ///< Wherever the rules end the game.

  plugin::Line line_to(Node node) const;
  /// Where following the first move at every fork leads.
  Node end_of(Node node) const;
  /// Empty if nothing is written there.
  const Gloss& gloss(Node node) const;
};

}  // namespace parlor::play
