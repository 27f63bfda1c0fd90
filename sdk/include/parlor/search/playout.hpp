// A game played on to its end without a search.
#pragma once

#include <concepts>
#include <cstdint>
#include <type_traits>

#include "parlor/chance.hpp"
#include "parlor/random.hpp"
#include "parlor/rules.hpp"
#include "parlor/search/budget.hpp"
#include "parlor/search/evaluation.hpp"

namespace parlor {

/// `playout_move` picks a legal move for a playout, in place of a blind choice. It is never asked
/// for a roll.
template <class G>
concept GuidesPlayouts = requires(const G game, Random random) {
  { game.playout_move(random) } -> std::convertible_to<typename G::Move>;
};

namespace detail {
template <class G>
concept LimitsPlayouts = requires { typename std::integral_constant<int, G::playout_plies>; };
}  // namespace detail

/// A playout that outlasts `G::playout_plies` counts as a draw.
template <class G>
constexpr int playout_plies_of() {
  if constexpr (detail::LimitsPlayouts<G>) return G::playout_plies;
  return 3000;
}

namespace detail {

template <Rules G>
typename G::Move next_in_playout(const G& game, Random& random, std::uint64_t& work) {
  ++work;
  if constexpr (Rolls<G>) {
    if (game.roll_due()) return draw_roll(game, random);
  }
  if constexpr (GuidesPlayouts<G>) {
    return game.playout_move(random);
  } else {
    const auto moves = game.moves();
    work += listing_cost(moves.size());
    return random.pick(moves);
  }
}

/// Calls `each(move)` before it plays one, and adds what it does to `work`.
template <Rules G, class Visitor>
Verdict play_out(G& game, Random& random, std::uint64_t& work, Visitor each) {
  for (int ply = 0;; ++ply) {
    if (const Outcome outcome = game.outcome(); outcome.over()) return outcome.verdict;
    if (ply >= playout_plies_of<G>() || drawn_by_count(game)) return Verdict::draw;
    const typename G::Move move = next_in_playout(game, random, work);
    each(move);
    game.play(move);
  }
}

}  // namespace detail

}  // namespace parlor
