#include "match/game_tree.hpp"

#include <algorithm>

namespace parlor::match {

GameTree::Node GameTree::grow(Node parent, const Ply& ply) {
  for (const Node child : children(parent)) {
    if (at(child).ply.move == ply.move) return child;
  }
  const auto added = static_cast<Node>(branches_.size());
  branches_.push_back({ply, parent, depth(parent) + 1});
  at(parent).children.push_back(added);
  return added;
}

void GameTree::cut(Node node) { std::erase(at(parent(node)).children, node); }

void GameTree::promote(Node node) {
  for (; node != Node::root; node = parent(node)) {
    std::ranges::stable_partition(at(parent(node)).children, [&](Node one) { return one == node; });
  }
}

bool GameTree::holds(Node node) const {
  return std::ranges::all_of(
      path(node), [&](Node step) { return std::ranges::count(children(parent(step)), step) > 0; });
}

std::vector<GameTree::Node> GameTree::path(Node node) const {
  std::vector<Node> nodes(depth(node));
  for (; node != Node::root; node = parent(node)) nodes[depth(node) - 1] = node;
  return nodes;
}

}  // namespace parlor::match
