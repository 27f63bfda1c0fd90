// Alpha-beta over safe moves, with the rule of thumb at its leaves.
#include "guess.hpp"

#include "child_queue.hpp"
#include "judgement.hpp"

namespace connect4 {

namespace {

int lead_between(const Node& node, int depth, int alpha, int beta, std::uint64_t& nodes) {
  ++nodes;
  if (node.plain_range().exact()) {
    const int score = node.plain_range().low;
    return score == 0 ? 0 : score - certain_lead;
  }
  if (node.forced()) return -lead_between(node.after(node.safe), depth, -beta, -alpha, nodes);
  if (depth <= 0) return lead(node);

  const Children children(node);
  if (children.assured > 0) alpha = std::max(alpha, certain_lead + children.assured);
  if (children.assured == 0) alpha = std::max(alpha, 0);
  ChildQueue queue((1U << children.count) - 1, rate_moves(node, children, move_weights));
  for (auto next = queue.take(); next && alpha < beta; next = queue.take()) {
    const Node child = children.node(node, next->child);
    alpha = std::max(alpha, -lead_between(child, depth - 1, -beta, -alpha, nodes));
  }
  return alpha;
}

}  // namespace

int guess_lead(const Node& node, int depth, std::uint64_t& nodes) {
  return lead_between(node, depth, -2 * certain_lead, 2 * certain_lead, nodes);
}

}  // namespace connect4
