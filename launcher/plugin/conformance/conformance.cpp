// The conformance suite: its rules, in order.
#include "plugin/conformance/conformance.hpp"

#include <array>

#include "plugin/conformance/trial.hpp"

namespace parlor::plugin {
namespace {

struct Rule {
  std::string_view name;
  void (*attempt)(Trial&);
  bool (*concerns)(const Info&) = [](const Info&) { return true; };
};

bool rolls(const Info& info) { return info.traits.rolls; }
bool is_for_one(const Info& info) { return info.traits.one_player; }
bool is_for_two(const Info& info) { return !info.traits.one_player; }
bool has_sounds(const Info& info) { return !info.traits.sounds.empty(); }
bool is_translated(const Info& info) { return !info.traits.translations.empty(); }
bool has_editor(const Info& info) { return info.traits.editor; }
bool has_lessons(const Info& info) { return !info.lessons.empty(); }

constexpr auto conformance_rules = std::to_array<Rule>({
    {"random games end", try_random_games},
    {"moves and positions read back as they are written", try_notation},
    {"the same moves give the same position and picture", try_repeating},
    {"the seed decides the start", try_deals, has_seed},
    {"perft counts the legal moves", try_counting},
    {"records read back as they are written", try_records},
    {"every legal move can be made through targets", try_targets},
    {"draw lists are sound", try_drawing},
    {"diagrams can be drawn", try_diagrams},
    {"lessons can be passed", try_lessons, has_lessons},
    {"images can be shown", try_images},
    {"sounds can be played", try_sounds, has_sounds},
    {"catalogues can be read", try_catalogues, is_translated},
    {"positions can be set up", try_editor, has_editor},
    {"keys tell positions apart", try_keys},
    {"evaluations favour the winner", try_evaluations, is_for_two},
    {"every level plays legal moves, and a seed repeats them", try_levels, is_for_two},
    {"hints are legal, and solutions solve", try_hints, is_for_one},
    {"rolls come up, and can be judged", try_rolls, rolls},
    {"reasons for moves are sound", try_reasons},
    {"searches stop when told", try_stopping},
});

}  // namespace

std::vector<Conformity> check_conformance(const Facilities& facilities, const Effort& effort) {
  Trial trial{.facilities = facilities,
              .effort = effort,
              .game = facilities.open(),
              .random = Random(effort.seed)};
  std::vector<Conformity> all;
  for (const Rule& rule : conformance_rules) {
    if (!rule.concerns(trial.game->info())) continue;
    trial.begin(rule.name);
    try {
      rule.attempt(trial);
    } catch (const Failure& failure) {
      trial.verdict.breach = {failure.what(), trial.line, trial.question};
    }
    facilities.judged(all.emplace_back(trial.verdict));
    if (trial.positions.empty()) break;
  }
  return all;
}

}  // namespace parlor::plugin
