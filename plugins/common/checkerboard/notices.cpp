// What the player is told of the rules, at the moment when they matter.
#include "checkerboard/notices.hpp"

#include <algorithm>

#include "checkerboard/jumps.hpp"

namespace checkerboard {
namespace {

using parlor::phrase;
using parlor::phrase_count;

constexpr std::string_view backwards_rule = phrase("Men capture backwards too.");

}  // namespace

std::string score_text(int captured) {
  // TRANSLATORS: A side's score: how many pieces it has captured.
  return captured == 0 ? "" : phrase_count("{count} captured", "{count} captured", captured);
}

std::string capture_notice(const Situation& situation) {
  if (!situation.must_jump()) return {};
  const auto backwards = [&](const Way& way) { return jumps_backwards(situation, way.path); };
  std::string notice = situation.capture_demand();
  if (std::ranges::all_of(situation.ways, backwards)) notice.append(" ").append(backwards_rule);
  return notice;
}

std::string kings_draw_notice(int plies_left) {
  return phrase_count("A draw in {count} move, if only kings move and nothing is captured.",
                      "A draw in {count} moves, if only kings move and nothing is captured.",
                      moves_in(plies_left));
}

std::string_view remark_on(const Ply& ply) {
  if (passes_far_row(ply.before, ply.way.path)) return crowning_rule;
  if (barred_by_its_victims(ply)) return phrase("Taken pieces block the way until the move ends.");
  if (has_smaller_capture(ply.before))
    return phrase("The capture that takes the most pieces is compulsory.");
  return jumps_backwards(ply.before, ply.way.path) ? backwards_rule : "";
}

}  // namespace checkerboard
