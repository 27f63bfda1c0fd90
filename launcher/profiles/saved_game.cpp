// A game as it is stored: what replays it, and what replay cannot recover.
#include "profiles/saved_game.hpp"

#include <algorithm>

#include <parlor/text.hpp>

#include "profiles/engine_level.hpp"
#include "profiles/storage/crypto.hpp"

namespace parlor::profiles {

std::string_view id_of(Mode mode) { return mode == Mode::computer ? "computer" : "two-players"; }

std::uint64_t new_game_id() { return random_number(); }

bool Particulars::over_network() const {
  return std::ranges::count(occupants, Occupant::Kind::network_friend, &Occupant::kind) > 0;
}

std::optional<std::uint64_t> Particulars::replaces() const {
  return extras.empty() ? std::nullopt : number<std::uint64_t>(extra("replaces"));
}

void Particulars::set_replaces(std::uint64_t id) { extras["replaces"] = std::to_string(id); }

std::string Particulars::extra(std::string_view name) const {
  const auto found = extras.find(name);
  return found != extras.end() ? found->second : "";
}

void SavedGame::use_level(const RatedLevel& next) {
  // Nobody knows how weak an outside engine is.
  if (lowest_level.id.empty() || next.rank < lowest_level.rank || engine_of(next.id))
    lowest_level = next;
  level = next;
}

std::optional<Fortune> GameSummary::fortune() const {
  if (origin == Origin::imported || verdict == Verdict::ongoing) return std::nullopt;
  if (verdict == Verdict::draw) return Fortune::tie;
  return Outcome{verdict}.won_by(seat) ? Fortune::win : Fortune::loss;
}

GameSummary summarise(const SavedGame& game) {
  return {.id = game.id,
          .game = game.game,
          .mode = game.mode,
          .origin = game.origin,
          .seat = game.seat,
          .players = game.players,
          .verdict = game.verdict,
          .reason = game.reason,
          .level = game.lowest_level,
          .assisted = game.used_hint || game.used_undo,
          .plies = static_cast<std::uint32_t>(game.moves.size()),
          .finished = game.updated,
          .particulars = game.particulars};
}

}  // namespace parlor::profiles
