// The six levels, for any game, from whatever that game brings.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <limits>
#include <memory>
#include <string_view>
#include <vector>

#include "parlor/random.hpp"
#include "parlor/rules.hpp"
#include "parlor/search/alpha_beta.hpp"
#include "parlor/search/monte_carlo.hpp"
#include "parlor/search/thinking.hpp"

namespace parlor {

/// `G::Engine` is the game's own search. It is made when first needed and kept, and it serves
/// analysis, solving and every level but `beginner`, `easy`, `medium` and `hard`.
template <class G>
concept HasEngine =
    requires(typename G::Engine engine, const G game, const Thinking<typename G::Move> thinking) {
      { engine.think(game, thinking) } -> std::same_as<Finding<typename G::Move>>;
    };

/// A game may set `G::star_depths`, the plies of `easy`, `medium` and `hard` (2, 4 and 6), and
/// `G::beginner_care`, the percentage of moves that `beginner` thinks about (20).
template <Rules G>
class Opponent {
 public:
  using Move = typename G::Move;

  /// The game must not be over.
  Finding<Move> think(const G& game, const Thinking<Move>& thinking) {
    const SearchRequest& request = thinking.request;
    if (request.purpose == Purpose::play) {
      if (request.level == "beginner") return blunder(game, thinking);
      constexpr std::array<std::string_view, 3> stars = {"easy", "medium", "hard"};
      const auto star =
          static_cast<std::size_t>(std::ranges::find(stars, request.level) - stars.begin());
      if (star < stars.size()) return play_star(game, thinking, star);
    }
    if constexpr (HasEngine<G>) {
      if (!engine_) engine_ = std::make_shared<typename G::Engine>();
      return std::static_pointer_cast<typename G::Engine>(engine_)->think(game, thinking);
    } else {
      return request.purpose == Purpose::solve ? solve(game, thinking) : play_best(game, thinking);
    }
  }

 private:
  /// Sees a win in one, and otherwise looks at the reply only now and then.
  static Finding<Move> blunder(const G& game, const Thinking<Move>& thinking) {
    std::size_t care = 20;
    if constexpr (requires { G::beginner_care; }) care = G::beginner_care;
    Random random(mix(thinking.request.seed));
    const bool careful = random.below(100) < care;
    auto found = AlphaBeta<G>(game, thinking).to_depth(careful ? 2 : 1);
    if (careful || found.proof == Proof::win) return found;
    return {.line = {random.pick(game.moves())}, .depth = 1, .nodes = found.nodes};
  }

  static Finding<Move> play_star(const G& game, const Thinking<Move>& thinking, std::size_t star) {
    std::array depths = {2, 4, 6};
    if constexpr (requires { G::star_depths; }) depths = G::star_depths;
    if constexpr (Evaluated<G>) {
      return AlphaBeta<G>(game, thinking).to_depth(depths[star]);
    } else {
      constexpr std::array<std::uint32_t, 3> playouts = {20, 200, 2000};
      return sample(game, thinking, depths[star], playouts[star] * 10, playouts[star]);
    }
  }

  static Finding<Move> play_best(const G& game, const Thinking<Move>& thinking) {
    constexpr int deepest = AlphaBeta<G>::deepest;
    if constexpr (Evaluated<G>) {
      AlphaBeta<G> search(game, thinking);
      return thinking.timed() ? search.deepen() : search.deepen(deepest, 300'000);
    } else {
      if (!thinking.timed()) return sample(game, thinking, deepest, 200'000, 20'000);
      return sample(game, thinking, deepest, 5'000'000, std::numeric_limits<std::int32_t>::max());
    }
  }

  /// The score is the plies to the end. A game too large to solve ends without a proof.
  static Finding<Move> solve(const G& game, const Thinking<Move>& thinking) {
    auto found = AlphaBeta<G>(game, thinking).deepen(AlphaBeta<G>::deepest, 100'000'000);
    found.score = std::max(found.distance, 0);
    return found;
  }

  /// Random games miss short tactics, so a brief exact search comes first.
  static Finding<Move> sample(const G& game, const Thinking<Move>& thinking, int depth,
                              std::uint64_t nodes, std::uint32_t playouts) {
    Thinking<Move> brief = thinking;
    brief.request.movetime = thinking.request.movetime / 3 + std::chrono::milliseconds(1);
    auto exact = AlphaBeta<G>(game, brief).deepen(depth, nodes);
    if (exact.proof != Proof::none) return exact;
    std::vector<Move> safe;
    for (const auto& move : game.moves()) {
      if (move == exact.line[0] || !loses_at_once(after(game, move), game.turn()))
        safe.push_back(move);
    }
    return MonteCarlo<G>(game, safe, thinking).run(playouts);
  }

  static bool loses_at_once(const G& game, Seat seat) {
    const auto lost = [&](const G& now) { return now.outcome().won_by(other(seat)); };
    if (game.outcome().over() || game.turn() == seat) return lost(game);
    const auto replies = game.moves();
    return std::ranges::any_of(replies,
                               [&](const Move& reply) { return lost(after(game, reply)); });
  }

  std::shared_ptr<void> engine_;  ///< A `G::Engine`, a type that not every game has.
};

}  // namespace parlor
