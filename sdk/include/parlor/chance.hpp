// Dice and other chance: a position in which a roll is due, and a start that differs each game.
#pragma once

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <limits>

#include "parlor/abi.h"
#include "parlor/info.hpp"
#include "parlor/random.hpp"
#include "parlor/rules.hpp"
#include "parlor/text.hpp"

namespace parlor {

/// While `roll_due`, `moves` lists the outcomes of a roll, which Parlor draws and gives to `play`.
/// `turn` is the seat for which it is rolled.
template <class G>
concept Rolls = requires(const G game) {
  { game.roll_due() } -> std::same_as<bool>;
};

/// `roll_weight` is how likely an outcome is beside the others, from 1 to a million. Without it
/// they are all alike.
template <class G>
concept WeighsRolls = Rolls<G> && requires(const G game, const typename G::Move outcome) {
  { game.roll_weight(outcome) } -> std::integral;
};

template <class G>
constexpr bool is_roll_due(const G& game) {
  if constexpr (Rolls<G>) return game.roll_due();
  return false;
}

template <class G>
constexpr std::uint32_t weight_of(const G& game, const typename G::Move& outcome) {
  if constexpr (WeighsRolls<G>) return static_cast<std::uint32_t>(game.roll_weight(outcome));
  return 1;
}

/// The place of one of `count` outcomes, each as likely as `weight(place)` says.
template <class Weight>
std::size_t draw_weighted(Random& random, std::size_t count, Weight weight) {
  std::uint64_t total = 0;
  for (std::size_t place = 0; place < count; ++place) total += weight(place);
  std::uint64_t ticket = total == 0 ? 0 : random.next() % total;
  std::size_t place = 0;
  for (; place + 1 < count && ticket >= weight(place); ++place) ticket -= weight(place);
  return place;
}

/// One outcome of the roll that is due, for a search or a test.
template <Rules G>
typename G::Move draw_roll(const G& game, Random& random) {
  const auto outcomes = game.moves();
  const auto weight = [&](std::size_t place) { return weight_of(game, outcomes[place]); };
  return outcomes[draw_weighted(random, outcomes.size(), weight)];
}

/// List it among `Info::options` for a random set-up. Parlor gives it no control, and draws a new
/// value for each game, which is saved and exported like any option.
inline Option seed_option() {
  return {.id = PARLOR_SEED_OPTION,
          // TRANSLATORS: The number from which a random start is made, as a deal of cards.
          .name = phrase("Deal"),
          .preset = "0",
          .kind = Option::Kind::number,
          .most = std::numeric_limits<std::int32_t>::max()};
}

/// The value of `seed_option`, for a `Random` in `start`.
inline std::uint64_t seed_of(const Options& options) {
  const auto given = options.find(PARLOR_SEED_OPTION);
  return given == options.end() ? 0 : static_cast<std::uint64_t>(number(given->second).value_or(0));
}

}  // namespace parlor
