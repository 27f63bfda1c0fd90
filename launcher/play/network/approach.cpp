#include "play/network/approach.hpp"

#include <parlor/abi.h>

#include "match/players/dice.hpp"
#include "plugin/options.hpp"

namespace parlor::play {
namespace {

/// A game may ask for a seed that only some of its options use. Then nobody need wait for a draw.
bool deal_matters(plugin::Game& game, const plugin::Line& line, const std::string& usual) {
  constexpr std::uint64_t tries = 32;
  for (std::uint64_t seed = 0; seed < tries; ++seed) {
    const auto dealt =
        game.status({match::with_deal(game.info(), line.options, seed), line.position});
    if (usual.empty() || !dealt || dealt->position != usual) return true;
  }
  return false;
}

}  // namespace

Hosting hosting_with(const std::string& game, const Setup& setup) {
  using profiles::FirstMove;
  const bool takes_turn =
      setup.starter() == FirstMove::alternate && setup.last_seat == Seat::second;
  return {{game, setup.options}, setup.clocks, setup.starter() == FirstMove::me || takes_turn};
}

Result<network::GameTerms> terms_for(plugin::Game& game, const Hosting& hosting) {
  const Info& info = game.info();
  auto options = plugin::with_presets(info, hosting.spot.options);
  if (!options) return options.refusal();
  const auto status = game.status({*options, hosting.spot.position});
  if (!status) return status.refusal();
  const plugin::Line undealt{match::without_deal(*options), hosting.spot.position};
  const bool is_drawn = match::is_dealt(info) &&
                        !hosting.spot.options.contains(PARLOR_SEED_OPTION) &&
                        deal_matters(game, undealt, status->position);
  network::GameTerms terms{info.id, info.rules_version, is_drawn ? undealt.options : *options,
                           hosting.spot.position,
                           hosting.starts ? status->turn : other(status->turn)};
  if (hosting.clocks) {
    const auto& [own, others] = *hosting.clocks;
    terms.clocks = {SeatClock{own.time, own.increment}, SeatClock{others.time, others.increment}};
  }
  return terms;
}

}  // namespace parlor::play
