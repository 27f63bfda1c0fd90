#include "plugin/conformance/trial.hpp"

#include <parlor/chance.hpp>

namespace parlor::plugin {

void Trial::begin(std::string_view rule) {
  verdict = {rule};
  line = {};
  question = {};
  steps = taken = 0;
  facilities.advanced(rule, 0);
}

void Trial::advance() {
  steps = std::max(steps, taken + 1);
  facilities.advanced(verdict.rule, static_cast<float>(taken++) / static_cast<float>(steps));
}

void Trial::warn(std::string what) {
  verdict.warnings.push_back({std::move(what), line, question});
}

Status Trial::visit(Line next) {
  line = std::move(next);
  question = {};
  return known_status(*game, line);
}

std::span<const Line> Trial::some_positions(std::size_t one_in) {
  steps = std::min(positions.size(), positions.size() / one_in + 2);
  return std::span(positions).first(steps);
}

Status Trial::play_any(const Status& status) {
  const auto weight = [&](std::size_t at) { return status.weights[at]; };
  const std::size_t count = status.legal.size();
  line.moves.push_back(
      status.legal[status.roll_due() ? draw_weighted(random, count, weight) : random.below(count)]);
  question = {};
  return known_status(*game, line);
}

Frame Trial::draw(const View& view) {
  question = view;
  return game->draw(line, view);
}

Reaction Trial::react(const View& view, const Event& event) {
  question = Gesture{view, event};
  return game->react(line, view, event);
}

Report Trial::think_with(Game& copy, const SearchRequest& request, std::stop_token stop) {
  question = request;
  SearchRequest told = request;
  told.seed = facilities.seed_for_searches(request.seed);
  return copy.think(line, told, std::move(stop), {});
}

Insight Trial::insight() {
  question = AskingInsight{};
  return game->insight(line);
}

}  // namespace parlor::plugin
