#include "match/proposal.hpp"

#include <utility>

#include "base/message.hpp"
#include "plugin/moves.hpp"

namespace parlor::match {
namespace {

std::optional<Refusal> play_on(plugin::Game& game, Ruling& ruling, const std::string& move) {
  ruling.line.moves.push_back(move);
  auto next = game.status(ruling.line);
  if (!next) return next.refusal();
  ruling.line.moves.back() = next->move;
  ruling.plies.push_back(ruling.status.ply_of(next->move));
  ruling.status = std::move(*next);
  return std::nullopt;
}

void pass_while_forced(plugin::Game& game, Ruling& ruling) {
  constexpr int most_in_a_row = 16;
  for (int passes = 0; ruling.status.must_pass && !ruling.status.over(); ++passes) {
    if (passes == most_in_a_row) throw plugin::Failure(tr("it passes for ever"));
    if (play_on(game, ruling, ruling.status.legal.front())) {
      throw plugin::Failure(tr("it refused its own pass"));
    }
  }
}

}  // namespace

Result<Ruling> Proposal::put_to(plugin::Game& game) const {
  Ruling ruling{line, status ? *status : plugin::known_status(game, line), {}, called};
  for (const std::string& move : moves) {
    if (auto refusal = play_on(game, ruling, move)) return std::move(*refusal);
  }
  if (passes == Passes::automatic) pass_while_forced(game, ruling);
  return ruling;
}

}  // namespace parlor::match
