#include "match/players/dice.hpp"

#include <algorithm>
#include <string>

#include <parlor/abi.h>
#include <parlor/chance.hpp>

namespace parlor::match {
namespace {

/// Each use of a game's seed has a stream of numbers of its own.
enum class Stream : std::uint8_t { rolls = 1, searches, deal };

std::uint64_t drawn_from(std::uint64_t seed, Stream stream) {
  return mix(mix(seed) ^ static_cast<std::uint64_t>(stream));
}

}  // namespace

void Dice::ask(const Match& match, Respond respond) {
  respond(Roll{outcome_for(match.status(), seed_, match.played())});
}

const std::string& outcome_for(const plugin::Status& status, std::uint64_t seed,
                               std::size_t plies) {
  Random random(mix(drawn_from(seed, Stream::rolls) + plies));
  const auto weight = [&](std::size_t place) { return status.weights[place]; };
  return status.legal.at(draw_weighted(random, status.weights.size(), weight));
}

std::uint64_t seed_for_searches(const Info& info, std::uint64_t seed) {
  constexpr int bits_withheld = 48;
  return info.traits.rolls ? drawn_from(seed, Stream::searches) >> bits_withheld : seed;
}

bool is_dealt(const Info& info) {
  return std::ranges::count(info.options, PARLOR_SEED_OPTION, &Option::id) > 0;
}

Options with_deal(const Info& info, Options options, std::uint64_t seed) {
  const auto option = std::ranges::find(info.options, PARLOR_SEED_OPTION, &Option::id);
  if (option == info.options.end() || option->kind != Option::Kind::number) return options;
  const auto count = static_cast<std::size_t>(std::int64_t{option->most} - option->least + 1);
  const auto place = Random(drawn_from(seed, Stream::deal)).below(count);
  options.emplace(option->id, std::to_string(option->least + static_cast<std::int64_t>(place)));
  return options;
}

Options without_deal(Options options) {
  options.erase(PARLOR_SEED_OPTION);
  return options;
}

}  // namespace parlor::match
