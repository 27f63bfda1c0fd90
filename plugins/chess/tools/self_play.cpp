#include "tools/self_play.hpp"

#include <algorithm>

#include <parlor/search/thinking.hpp>

#include "ai/endings.hpp"
#include "ai/search.hpp"
#include "board/material.hpp"
#include "board/moves.hpp"

namespace chess {
namespace {

constexpr int self_play_table_bits = 11;
constexpr std::size_t longest_game = 300;

/// A game is broken off once the score has been this large, or this small, for so many plies.
constexpr int crushing_score = 1100;
constexpr std::size_t crushing_plies = 4;
constexpr int level_score = 20;
constexpr std::size_t level_plies = 16;

/// A label is mostly the later scores, each counting `persistence` times the one before it.
constexpr float persistence = 0.75F;
constexpr float own_share = 0.25F;
constexpr float result_share = 0.03F;

struct Turn {
  Position position;
  Move move;
  int score;
};

float points_of(int score) { return parlor::chance_of(static_cast<float>(score), score_scale); }

Position random_opening(parlor::Random& random) {
  const bool shuffled = random.below(8) == 0;
  Position position(
      start_setup(shuffled ? static_cast<int>(random.below(start_count)) : standard_start));
  for (std::size_t left = 1 + random.below(9); left > 0; --left) {
    const Position next = position.after(random.pick(legal_moves(position)));
    if (can_move(next)) position = next;
  }
  return position;
}

bool decided(const std::vector<Turn>& turns) {
  const auto lately = [&](std::size_t plies, auto test) {
    return turns.size() >= plies && std::ranges::all_of(std::span(turns).last(plies), test);
  };
  const auto crushing = [](const Turn& turn) { return std::abs(turn.score) >= crushing_score; };
  const auto level = [](const Turn& turn) {
    return std::abs(turn.score) <= level_score && turn.position.setup().move_number > 35;
  };
  const auto idle = [](const Turn& turn) { return turn.position.quiet_plies() >= 50; };
  return turns.size() >= longest_game || lately(crushing_plies, crushing) ||
         lately(level_plies, level) || lately(1, idle);
}

std::vector<Turn> play_turns(const Knowledge& knowledge, std::uint64_t nodes,
                             parlor::Random& random) {
  Transpositions table(self_play_table_bits);
  Search search(knowledge, table);
  std::vector<Turn> turns;
  std::vector<std::uint64_t> keys;
  Position position = random_opening(random);
  while (!decided(turns) && can_move(position) && !too_little_material(position.pieces()) &&
         std::ranges::count(keys, position.key()) < 2) {
    table.grow_older();
    search.begin({.position = position,
                  .earlier = keys,
                  .moves = legal_moves(position),
                  .seed = random.next(),
                  .leeway = turns.size() < 16 ? 40 : 0},
                 [&](std::uint64_t searched) { return searched > 20 * nodes; });
    while (search.deepen() && search.nodes() < nodes && !decisive(search.best().score)) {
    }
    turns.push_back({position, search.best().moves[0], search.best().score});
    keys.push_back(position.key());
    position.play(turns.back().move);
  }
  return turns;
}

/// The network is never asked about checks or plain endings, and cannot be expected to see tactics.
bool instructive(const Turn& turn, const Knowledge& knowledge) {
  return !turn.position.in_check() && !turn.position.noisy(turn.move) && !decisive(turn.score) &&
         turn.position.quiet_plies() < 30 && !bare_king_score(turn.position, knowledge.pawn_ending);
}

}  // namespace

std::vector<Sample> play_for_samples(const Knowledge& knowledge, std::uint64_t nodes,
                                     parlor::Random& random) {
  std::vector<Turn> turns = play_turns(knowledge, nodes, random);
  if (turns.empty()) return {};
  // Both are for the side that moves in the turn at hand.
  float result =
      std::abs(turns.back().score) >= crushing_score ? points_of(4 * turns.back().score) : 0.5F;
  float outlook = result;
  std::vector<Sample> samples;
  std::ranges::reverse(turns);
  for (const Turn& turn : turns) {
    const float own = points_of(turn.score);
    outlook = persistence * outlook + (1 - persistence) * own;
    if (instructive(turn, knowledge)) {
      samples.push_back(Sample::of(turn.position));
      samples.back().points =
          own_share * own + result_share * result + (1 - own_share - result_share) * outlook;
    }
    result = 1 - result;
    outlook = 1 - outlook;
  }
  return samples;
}

}  // namespace chess
