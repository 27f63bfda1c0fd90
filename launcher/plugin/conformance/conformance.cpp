// The conformance suite: its rules, in order.
#include "plugin/conformance/conformance.hpp"

#include <array>

#include "plugin/conformance/trial.hpp"

namespace parlor::plugin {
namespace {

struct Rule {
  std::string_view name;
  void (*attempt)(Trial&);
};

constexpr std::array<Rule, 12> conformance_rules = {{
    {"random games end", try_random_games},
    {"moves and positions read back as they are written", try_notation},
    {"the same moves give the same position and picture", try_repeating},
    {"perft counts the legal moves", try_counting},
    {"records read back as they are written", try_records},
    {"every legal move can be made through targets", try_targets},
    {"draw lists are sound", try_drawing},
    {"diagrams can be drawn", try_diagrams},
    {"images can be shown", try_images},
    {"positions can be set up, if it has an editor", try_editor},
    {"every level plays legal moves, and a seed repeats them", try_levels},
    {"searches stop when told", try_stopping},
}};

}  // namespace

std::vector<Conformity> check_conformance(const GameOpener& open, const ImageJudge& judge_image,
                                          const Effort& effort,
                                          const std::function<void(const Conformity&)>& judged) {
  Trial trial{.open = open,
              .judge_image = judge_image,
              .effort = effort,
              .game = open(),
              .random = Random(effort.seed)};
  std::vector<Conformity> all;
  for (const Rule& rule : conformance_rules) {
    Conformity& conformity = all.emplace_back(Conformity{rule.name});
    try {
      trial.line = {};
      rule.attempt(trial);
    } catch (const Failure& failure) {
      conformity.breach = {failure.what(), trial.line};
    }
    if (judged) judged(conformity);
    if (trial.positions.empty()) break;
  }
  return all;
}

}  // namespace parlor::plugin
