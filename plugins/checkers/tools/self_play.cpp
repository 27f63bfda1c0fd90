// Self-play, labelled by temporal differences.
#include "tools/self_play.hpp"

#include <parlor/search/thinking.hpp>

namespace checkers {
namespace {

/// The share of a label that comes from the later course of the game, not from the search.
constexpr float hindsight = 0.8F;

/// One move in this many is random, so that the network also sees what bad moves lead to.
constexpr std::size_t moves_per_whim = 24;

/// A game that shuffles kings for this long teaches no more.
constexpr int dull_plies = 24;

/// Most openings that are already this uneven are thrown away.
constexpr int uneven_score = 250;

struct Turn {
  Board board;
  float chance;
  bool whim;
};

Game random_opening(parlor::Random& random) {
  Game game;
  for (auto plies = 2 + random.below(11); plies > 0 && !game.outcome().over(); --plies) {
    game.play(random.pick(game.moves()));
  }
  return game;
}

std::vector<Turn> play_turns(Search& search, std::uint64_t nodes_a_move, parlor::Random& random) {
  std::vector<Turn> turns;
  std::vector<std::uint64_t> history;
  for (Game game = random_opening(random); !game.outcome().over();) {
    const Moves moves = game.moves();
    const std::uint64_t budget = moves.size() == 1 ? nodes_a_move / 8 : nodes_a_move;
    search.begin(game, history, {random.next()}, [&](auto nodes) { return nodes > 4 * budget; });
    while (search.deepen() && search.nodes() < budget && !decisive(search.score())) {
    }
    if (turns.empty() && std::abs(search.score()) > uneven_score && random.below(8) != 0) break;
    const Move move = random.below(moves_per_whim) == 0 ? random.pick(moves) : search.best_move();
    turns.push_back(
        {game.board(), parlor::chance_of(search.score(), score_scale), move != search.best_move()});
    if (Endgames::covers(game.board()) || game.quiet_plies() >= dull_plies) break;
    if (std::abs(search.score()) > 4 * man_score && random.below(4) == 0) break;
    history.push_back(game.key());
    game.play(move);
  }
  return turns;
}

}  // namespace

void play_for_samples(Search& search, std::uint64_t nodes_a_move, parlor::Random& random,
                      std::vector<Sample>& samples) {
  const std::vector<Turn> turns = play_turns(search, nodes_a_move, random);
  float points = 0;
  for (auto turn = turns.rbegin(); turn != turns.rend(); ++turn) {
    // What follows a random move says nothing about the position before it.
    const float weight = turn == turns.rbegin() || turn->whim ? 0 : hindsight;
    points = weight * (1 - points) + (1 - weight) * turn->chance;
    if (turn->board.jumpers() == 0 && !Endgames::covers(turn->board)) {
      samples.push_back({turn->board, points});
    }
  }
}

}  // namespace checkers
