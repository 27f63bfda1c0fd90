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
  /// A position. One that has been cut off stays valid too, for as long as its tree.
  enum class Node : std::uint32_t { root };

  /// The position that the ply leads to from `parent`, which is added unless it is known.
  Node grow(Node parent, const Ply& ply);

  /// Takes a node other than the root away from its parent.
  void cut(Node node);
  /// Makes the node, and each on the way to it, the first child of its parent.
  void promote(Node node);

  /// How many nodes there have been.
  std::size_t size() const { return branches_.size(); }
  /// It has not been cut off.
  bool holds(Node node) const;
  /// How many plies lead to it, and the nodes after each of them.
  std::size_t depth(Node node) const { return at(node).depth; }
  std::vector<Node> path(Node node) const;
  /// Of a node other than the root.
  Node parent(Node node) const { return at(node).parent; }
  /// The ply that leads to a node other than the root.
  const Ply& ply(Node node) const { return at(node).ply; }
  /// In the order in which they were first played, unless one was promoted.
  std::span<const Node> children(Node node) const { return at(node).children; }

 private:
  struct Branch {
    Ply ply;
    Node parent = Node::root;
    std::size_t depth = 0;
    std::vector<Node> children;
  };

  const Branch& at(Node node) const { return branches_[static_cast<std::size_t>(node)]; }
  Branch& at(Node node) { return branches_[static_cast<std::size_t>(node)]; }

  std::vector<Branch> branches_{1};
};

}  // namespace parlor::match
