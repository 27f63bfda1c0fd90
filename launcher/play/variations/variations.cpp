#include "play/variations/variations.hpp"

namespace parlor::play {

plugin::Line Variations::line_to(Node node) const {
  plugin::Line line = start;
  for (const Node step : tree.path(node)) line.moves.push_back(tree.ply(step).move);
  return line;
}

Variations::Node Variations::end_of(Node node) const {
  while (!tree.children(node).empty()) node = tree.children(node).front();
  return node;
}

const Gloss& Variations::gloss(Node node) const {
  static const Gloss none;
  const auto found = glosses.find(node);
  return found != glosses.end() ? found->second : none;
}

}  // namespace parlor::play
