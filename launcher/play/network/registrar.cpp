#include "play/network/registrar.hpp"

#include <fmt/format.h>

#include "play/network/dockets.hpp"
#include "play/replay.hpp"

namespace parlor::play {
namespace {

using profiles::SavedGame;

/// It is the same whenever it is worked out, so that no crash has a round counted twice.
std::uint64_t id_of_telling(const network::Docket& docket, std::uint32_t round, int telling) {
  return network::number_from(fmt::format("{}/{}/{}", friend_in(docket).id, round, telling));
}

bool ended_alike(const profiles::History& history, const SavedGame& game) {
  const auto kept = history.game(history.index_of(game.id).value());
  return kept && game.concluded() && kept->moves == game.moves && kept->verdict == game.verdict &&
         kept->reason == game.reason;
}

void note_clocks(SavedGame& game, const network::Reckoning& round) {
  if (!round.clocks()) return;
  auto& controls = game.particulars.clock_settings.emplace();
  game.clocks.emplace().after_each_move = round.readings();
  for (const network::Party party : {network::Party::host, network::Party::guest}) {
    const std::size_t seat = index(round.seat_of(party));
    const SeatClock& clock = (*round.clocks())[place_of(party)];
    controls[seat] = {clock.left, clock.increment};
    game.clocks->left[seat] = round.flagged() == party ? network::Span{} : round.left(party);
  }
}

}  // namespace

SavedGame Registrar::game_for(const network::Docket& docket,
                              const network::Reckoning& round) const {
  SavedGame game{.game = docket.terms->game,
                 .rules_version = docket.terms->rules_version,
                 .options = round.match().line().options,
                 .start = docket.terms->start,
                 .seat = round.seat_of(docket.party)};
  const std::size_t across = index(other(game.seat));
  const std::string name = friends_name(docket);
  game.players[index(game.seat)] = docket.own_name;
  game.players[across] = name.empty() ? "Friend" : name;  // Not translated.
  game.particulars.occupants[across] = friend_in(docket);
  note_clocks(game, round);
  write_back(round.match(), game);

  const profiles::History& history = profile_.history();
  int telling = 0;
  while (history.contains(id_of_telling(docket, round.round(), telling + 1))) ++telling;
  game.id = id_of_telling(docket, round.round(), telling);
  if (history.contains(game.id) && !ended_alike(history, game)) ++telling;
  game.id = id_of_telling(docket, round.round(), telling);
  if (telling > 0) game.particulars.set_replaces(id_of_telling(docket, round.round(), telling - 1));
  return game;
}

void Registrar::record(const network::Docket& docket, const network::Reckoning& round,
                       const Info& info) {
  // A save that is put back from long ago learns of a later round, but not how its own ended.
  const bool left_behind = round_ && round_ < round.round() && is_under_way(ledger_.game());
  if (left_behind) ledger_.give_up({ledger_.game()});
  round_ = round.round();
  SavedGame game = game_for(docket, round);
  if (game.id != ledger_.game().id) ledger_.turn_to({});
  ledger_.game() = std::move(game);
  if (docket.friends_key) ledger_.record(round.match(), info);
}

void Registrar::record_closed(const network::Docket& docket, const network::Reckoning& round,
                              const Info& info) {
  if (round_ == round.round() || !profile_.history().contains(game_for(docket, round).id)) {
    record(docket, round, info);
  }
}

}  // namespace parlor::play
