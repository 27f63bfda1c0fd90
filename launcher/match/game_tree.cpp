#include "match/game_tree.hpp"

namespace parlor::match {

GameTree::Node GameTree::grow(Node parent, const Ply& ply) {
  for (const Node child : children(parent)) {
    if (at(child).ply == ply) return child;
  }
  const auto added = static_cast<Node>(branches_.size());
  branches_.push_back({ply});
  branches_[static_cast<std::size_t>(parent)].children.push_back(added);
  return added;
}

}  // namespace parlor::match
