#include "match/players/random_player.hpp"

#include "plugin/moves.hpp"

namespace parlor::match {

void RandomPlayer::ask(const Match& match, Respond respond) {
  const plugin::Status& now = match.status();
  plugin::Line next = match.line();
  next.moves.emplace_back();
  for (const std::string& move : now.legal) {
    next.moves.back() = move;
    if (Outcome{plugin::known_status(game_, next).verdict}.won_by(now.turn)) {
      return respond(Move{move});
    }
  }
  respond(Move{random_.pick(now.legal)});
}

}  // namespace parlor::match
