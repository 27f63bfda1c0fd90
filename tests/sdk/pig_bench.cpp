// pig_bench [GAMES [LEVEL]]: the dice template against "hold at 20", with seats alternating.
#include <cmath>
#include <cstdio>

#include "templates/dice/game.hpp"

namespace {

using parlor::Seat;

bool level_wins(const std::string& level, Seat seat, std::uint64_t seed) {
  constexpr int enough = 20;
  parlor::Random dice(seed);
  parlor::Opponent<Game> opponent;
  Game game;
  while (!game.outcome().over()) {
    if (game.roll_due()) {
      game.play(draw_roll(game, dice));
    } else if (game.turn() == seat) {
      game.play(opponent.think(game, {.request = {.level = level}}).line[0]);
    } else {
      game.play(game.pot >= enough ? Game::hold : Game::roll);
    }
  }
  return game.outcome().won_by(seat);
}

}  // namespace

int main(int count, char** given) {
  const int games = count > 1 ? parlor::number(given[1]).value_or(0) : 2000;
  const std::string level = count > 2 ? given[2] : "hard";
  if (games <= 0) {
    std::fputs("usage: pig_bench [GAMES [LEVEL]]\n", stderr);
    return 2;
  }
  int wins = 0;
  for (int game = 0; game < games; ++game) {
    const Seat seat = game % 2 == 0 ? Seat::first : Seat::second;
    wins += level_wins(level, seat, parlor::mix(game + 1)) ? 1 : 0;
  }
  const double share = static_cast<double>(wins) / games;
  std::printf("%s won %d of %d games: %.1f%% ± %.1f\n", level.c_str(), wins, games, 100 * share,
              196 * std::sqrt(share * (1 - share) / games));
}
