#include "match/assessment.hpp"

#include <algorithm>
#include <cmath>
#include <tuple>

#include <parlor/text.hpp>

#include "base/number.hpp"

namespace parlor::match {
namespace {

/// A power of two, so that a chance and its complement are both exact.
constexpr int chance_steps = 1024;

constexpr float clear_lead = 2.0F / 3;

/// A proof beside an estimate may differ only because the estimate sees less far. A short proof is
/// one that the other search would have found as well.
bool may_be_short_sight(const Assessment& best, const Assessment& played) {
  constexpr int short_proof = 9;
  if (best.proof == Proof::none || played.proof != Proof::none) return false;
  if (best.proof == Proof::win && best.distance >= 0 && best.distance <= short_proof) return false;
  return played.chance >= (best.proof == Proof::win ? 0.5F : 0.2F);
}

}  // namespace

Proof Assessment::proof_for(Seat seat) const {
  if (seat == turn || proof == Proof::none || proof == Proof::draw) return proof;
  return proof == Proof::win ? Proof::loss : Proof::win;
}

Assessment value_of(Seat mover, const std::string& move, const Assessment& after) {
  Assessment value{mover,
                   after.chance_for(mover),
                   after.proof_for(mover),
                   after.distance < 0 ? -1 : after.distance + 1,
                   {move},
                   after.depth + 1};
  value.line.insert(value.line.end(), after.line.begin(), after.line.end());
  return value;
}

bool is_better(const Assessment& one, const Assessment& another) {
  const auto rank = [](const Assessment& value) {
    constexpr int far_off = 1 << 24;
    const int plies = value.distance < 0 ? far_off : value.distance;
    if (value.proof == Proof::win) return std::tuple(2.0F, -plies);
    return value.proof == Proof::loss ? std::tuple(-1.0F, plies) : std::tuple(value.chance, 0);
  };
  return rank(one) > rank(another);
}

float cost_of(const Assessment& best, const Assessment& played) {
  if (best.line.empty() || best.move() == played.move()) return 0;
  return may_be_short_sight(best, played) ? 0 : std::max(0.0F, best.chance - played.chance);
}

Grade grade_of(const Assessment& best, const Assessment& played) {
  if (best.line.empty() || best.move() == played.move()) return Grade::sound;
  // Even in a lost game, a player wants to know about the block that they missed.
  const bool gave_up = played.lost_within(best.turn, 2) && !best.lost_within(best.turn, 2);
  const float cost = cost_of(best, played);
  if (cost >= blunder_cost || gave_up) return Grade::blunder;
  // Estimates of a large lead swing with the depth of the search, so a small dent proves nothing.
  const bool still_ahead = played.proof == Proof::none && played.chance >= clear_lead;
  return cost >= mistake_cost && !still_ahead ? Grade::mistake : Grade::sound;
}

std::optional<int> moves_to_end(int distance) {
  return distance > 0 ? std::optional((distance + 1) / 2) : std::nullopt;
}

float rounded_chance(float chance) { return std::round(chance * chance_steps) / chance_steps; }

std::string to_text(const Assessment& assessment) {
  std::vector<std::string> parts;
  for (const int field : {static_cast<int>(assessment.turn),
                          static_cast<int>(std::lround(assessment.chance * chance_steps)),
                          static_cast<int>(assessment.proof), assessment.distance}) {
    parts.push_back(std::to_string(field));
  }
  parts.insert(parts.end(), assessment.line.begin(), assessment.line.end());
  return join(parts);
}

std::optional<Assessment> read_assessment(std::string_view text) {
  constexpr int fields = 4;
  constexpr int farthest = 1 << 24;
  const std::vector<std::string> parts = words(text);
  if (parts.size() < fields) return std::nullopt;
  const auto turn = base::number_between(parts[0], 0, 1);
  const auto chance = base::number_between(parts[1], 0, chance_steps);
  const auto proof = base::number_between(parts[2], 0, static_cast<int>(Proof::draw));
  const auto distance = base::number_between(parts[3], -1, farthest);
  if (!turn || !chance || !proof || !distance) return std::nullopt;
  return Assessment{static_cast<Seat>(*turn),
                    static_cast<float>(*chance) / chance_steps,
                    static_cast<Proof>(*proof),
                    *distance,
                    {parts.begin() + fields, parts.end()}};
}

}  // namespace parlor::match
