// Every move that has been tried in a game, as a tree from its start.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "plugin/game.hpp"

namespace parlor::match {

using plugin::Ply;

class GameTree {
 public:
  /// A position. Nodes are never removed, so one stays valid for as long as its tree.
  enum class Node : std::uint32_t { root };

  /// The position that the ply leads to from `parent`, which is added unless it is known.
  Node grow(Node parent, const Ply& ply);

  /// The ply that leads to a node other than the root.
  const Ply& ply(Node node) const { return at(node).ply; }
  /// In the order in which they were first played.
  std::span<const Node> children(Node node) const { return at(node).children; }

 private:
  struct Branch {
    Ply ply;
    std::vector<Node> children;
  };

  const Branch& at(Node node) const { return branches_[static_cast<std::size_t>(node)]; }

  std::vector<Branch> branches_{1};
};

}  // namespace parlor::match
