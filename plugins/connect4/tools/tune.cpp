// Fits the weights in ai/judgement.hpp to positions from random games, and prints them.
#include <cmath>
#include <iostream>
#include <string_view>
#include <vector>

#include <parlor/random.hpp>
#include <parlor/search/thinking.hpp>

#include "../ai/solver.hpp"

namespace connect4 {

namespace {

struct Solved {
  Node node;
  Range range;
};

/// Plays safe moves, chosen by their ratings blurred with noise. May stop short of `plies`.
Node random_position(int plies, parlor::Random& random) {
  const std::size_t noise = std::size_t{100} << random.below(4);
  Node node = Node::of(Game{});
  while (node.plies < plies && node.safe != 0) {
    const Children children(node);
    auto ratings = rate_moves(node, children, move_weights);
    for (int& rating : ratings) rating += static_cast<int>(random.below(noise));
    const auto* best = std::max_element(ratings.begin(), ratings.begin() + children.count);
    node = children.node(node, static_cast<int>(best - ratings.begin()));
  }
  return node;
}

/// Narrows the score until it is `enough` or the solver's effort is spent.
Range narrow(const Node& node, Solver& solver, bool (Range::*enough)() const) {
  Range range = node.plain_range();
  while (!(range.*enough)()) {
    const auto found = solver.test(node, next_target(range));
    if (!found) break;
    range = range.within(*found);
  }
  return range;
}

void print(std::string_view label, const auto& weights) {
  std::cout << label << " = {";
  for (const auto weight : weights) std::cout << std::lround(weight) << ", ";
  std::cout << "}" << std::endl;
}

/// The cost of solving the positions. The square root keeps the hardest few from ruling the fit.
double cost(const std::vector<Node>& positions, const MoveWeights& weights, Table& table) {
  table.clear();
  double total = 0;
  for (const Node& node : positions) {
    Solver solver(table, {.nodes = 100'000}, weights);
    narrow(node, solver, node.plies < 16 ? &Range::decided : &Range::exact);
    total += std::sqrt(static_cast<double>(solver.nodes()));
  }
  return total;
}

/// Simultaneous perturbation (Spall): nudges all weights at once, both ways, on fresh positions.
/// It starts from the built-in weights, so pasting any line that it prints resumes the work.
void fit_move_weights(int steps) {
  std::array<double, move_weights.size()> weights{};
  std::copy(move_weights.begin(), move_weights.end(), weights.begin());
  parlor::Random random(steps);
  Table table(Table::min_bits);
  for (int step = 1; step <= steps; ++step) {
    std::vector<Node> positions(24);
    for (Node& node : positions)
      node = random_position(10 + static_cast<int>(random.below(8)), random);
    MoveWeights up{};
    MoveWeights down{};
    for (std::size_t at = 0; at < weights.size(); ++at) {
      const double nudge = (3 + std::abs(weights[at]) / 4) * (random.below(2) == 0 ? 1 : -1);
      up[at] = static_cast<int>(std::lround(weights[at] + nudge));
      down[at] = static_cast<int>(std::lround(weights[at] - nudge));
    }
    const double gain = std::log(cost(positions, down, table) / cost(positions, up, table));
    const double rate = 0.4 * (steps - step) / steps;
    for (std::size_t at = 0; at < weights.size(); ++at)
      weights[at] += rate * gain * (up[at] - down[at]);
    if (step % 100 == 0) print("step " + std::to_string(step) + ": move_weights", weights);
  }
}

/// Logistic regression on the results of positions that the solver has decided.
void fit_position_weights(int count) {
  parlor::Random random(count);
  Table table(20);
  std::vector<Solved> samples;
  while (std::ssize(samples) < count) {
    const Node node = random_position(12 + static_cast<int>(random.below(18)), random);
    Solver solver(table, {.nodes = 50'000});
    const Range range = narrow(node, solver, &Range::decided);
    if (range.decided() && !node.forced()) samples.push_back({node, range});
  }
  std::array<double, position_weights.size()> weights{};
  for (int epoch = 1; epoch <= 200; ++epoch) {
    for (const auto& [node, range] : samples) {
      const PositionFeatures features = position_features(node);
      const Range firsts = node.plies % 2 == 0 ? range : -range;
      const double points = 0.5 + (firsts.low > 0 ? 0.5 : 0) - (firsts.high < 0 ? 0.5 : 0);
      const double guess =
          std::inner_product(weights.begin(), weights.end(), features.begin(), 0.0);
      const double error = points - parlor::chance_of(static_cast<float>(guess), lead_unit);
      for (std::size_t at = 0; at < weights.size(); ++at)
        weights[at] += error * features[at] / epoch;
    }
  }
  print("position_weights", weights);
}

}  // namespace

}  // namespace connect4

int main(int count, char** arguments) {
  const std::string_view which = count == 3 ? arguments[1] : "";
  const int amount = count == 3 ? std::atoi(arguments[2]) : 0;
  if (amount <= 0 || (which != "moves" && which != "positions")) {
    std::cerr << "usage: connect4_tune moves STEPS | positions COUNT\n";
    return 2;
  }
  (which == "moves" ? connect4::fit_move_weights : connect4::fit_position_weights)(amount);
}
