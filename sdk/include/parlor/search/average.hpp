// Judges a position in which a roll is due, with a search that knows only choices.
#pragma once

#include <algorithm>
#include <chrono>
#include <cstddef>
#include <vector>

#include "parlor/chance.hpp"
#include "parlor/random.hpp"
#include "parlor/rules.hpp"
#include "parlor/search/playout.hpp"
#include "parlor/search/thinking.hpp"

namespace parlor::detail {

template <class G>
struct Prospect {
  G game;
  double share;
};

template <Rules G>
bool still_rolling(const G& game) {
  return !game.outcome().over() && is_roll_due(game);
}

/// Where the rolls that are due can lead, in any order: all of it, or a sample if that is too much.
template <Rules G>
std::vector<Prospect<G>> prospects_of(const G& root, Random& random, bool& sampled) {
  constexpr std::size_t most = 256;
  std::vector<Prospect<G>> all = {{root, 1}};
  for (std::size_t at = 0, rolls = 0; at < all.size() && !sampled;) {
    if (!still_rolling(all[at].game)) {
      ++at;
      continue;
    }
    const Prospect<G> from = all[at];
    all.erase(all.begin() + static_cast<std::ptrdiff_t>(at));
    const auto outcomes = from.game.moves();
    double total = 0;
    for (const auto& outcome : outcomes) total += weight_of(from.game, outcome);
    for (const auto& outcome : outcomes) {
      all.push_back(
          {after(from.game, outcome), from.share * weight_of(from.game, outcome) / total});
    }
    sampled = all.size() > most || ++rolls > most;
  }
  if (sampled) all.assign(most, {root, 1.0 / most});
  for (auto& [game, share] : all) {
    for (int ply = 0; ply < playout_plies_of<G>() && still_rolling(game); ++ply) {
      game.play(draw_roll(game, random));
    }
  }
  random.shuffle(all);
  return all;
}

/// For `seat`, whoever is to move.
template <Rules G, class Search>
auto judge_for(Seat seat, const G& game, const Thinking<typename G::Move>& thinking,
               Search search) {
  Finding<typename G::Move> found;
  if (const Outcome outcome = game.outcome(); outcome.over()) {
    found.proof = outcome.won_by(game.turn()) ? Proof::win : Proof::loss;
    if (outcome.verdict == Verdict::draw) found.proof = Proof::draw;
    found.chance = chance_of(found.proof);
  } else if (!is_roll_due(game)) {
    found = search(game, thinking);
  }
  if (game.turn() == seat) return found;
  found.chance = 1 - found.chance;
  if (found.proof == Proof::win || found.proof == Proof::loss) {
    found.proof = found.proof == Proof::win ? Proof::loss : Proof::win;
  }
  return found;
}

/// The roller's chance, from `search(game, thinking)` of each position that the roll can lead to.
/// They share the time.
template <Rules G, class Search>
auto average_roll(const G& game, const Thinking<typename G::Move>& thinking, Search search) {
  using Move = typename G::Move;
  Random random(thinking.request.seed);
  bool sampled = false;
  const std::vector<Prospect<G>> all = prospects_of(game, random, sampled);
  Thinking<Move> whole = thinking;
  whole.request.purpose = Purpose::analyse;
  if constexpr (Keyed<G>) whole.history.push_back(game.key());
  Finding<Move> average{.line = {game.moves()[0]}};
  double points = 0;
  double judged = 0;
  for (std::size_t at = 0; at < all.size(); ++at) {
    const auto found = judge_for(game.turn(), all[at].game, whole.part(all.size() - at), search);
    points += found.chance * all[at].share;
    judged += all[at].share;
    average.nodes += found.nodes;
    average.depth = std::max(average.depth, found.depth + 1);
    average.proof = at == 0 || found.proof == average.proof ? found.proof : Proof::none;
    if (at + 1 < all.size() && whole.must_stop()) {
      sampled = true;
      break;
    }
  }
  if (sampled) average.proof = Proof::none;
  average.chance = std::clamp(static_cast<float>(points / judged), 0.0F, 1.0F);
  average.progress = thinking.time_used();
  return average;
}

}  // namespace parlor::detail
