// The six levels, for any game, from whatever that game brings.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <limits>
#include <memory>
#include <optional>
#include <string_view>
#include <vector>

#include "parlor/chance.hpp"
#include "parlor/random.hpp"
#include "parlor/rules.hpp"
#include "parlor/search/alpha_beta.hpp"
#include "parlor/search/average.hpp"
#include "parlor/search/beam.hpp"
#include "parlor/search/budget.hpp"
#include "parlor/search/monte_carlo.hpp"
#include "parlor/search/thinking.hpp"

namespace parlor {

/// `G::Engine` is the game's own search. It is made when first needed and kept, and it serves
/// analysis, solving and every level but `beginner`, `easy`, `medium` and `hard`. It is never asked
/// while a roll is due.
template <class G>
concept HasEngine =
    requires(typename G::Engine engine, const G game, const Thinking<typename G::Move> thinking) {
      { engine.think(game, thinking) } -> std::same_as<Finding<typename G::Move>>;
    };

/// With `static constexpr bool serves_every_level = true` in it, it serves those four too.
template <class G>
concept HasEngineForAll =
    HasEngine<G> && requires { requires std::bool_constant<G::Engine::serves_every_level>::value; };

/// A game may set `G::star_depths`, the plies of `easy`, `medium` and `hard` (2, 4 and 6), and
/// `G::beginner_care`, the percentage of moves that `beginner` thinks about (20).
template <Rules G>
class Opponent {
 public:
  using Move = typename G::Move;

  /// The game must not be over. While a roll is due, the answer is the roller's chance.
  Finding<Move> think(const G& game, const Thinking<Move>& thinking) {
    if constexpr (Rolls<G>) {
      const auto search = [this](const G& next, const Thinking<Move>& part) {
        return choose(next, part);
      };
      if (game.roll_due()) return detail::average_roll(game, thinking, search);
    }
    return choose(game, thinking);
  }

 private:
  static constexpr std::uint64_t budget = node_budget_of<G>();
  /// A playout's ply has no evaluation and no bookkeeping, so it costs a part of a node.
  static constexpr std::uint64_t playout_budget = 10 * budget;
  static constexpr std::uint32_t endless = std::numeric_limits<std::int32_t>::max();

  Finding<Move> choose(const G& game, const Thinking<Move>& thinking) {
    const SearchRequest& request = thinking.request;
    if constexpr (!ForOne<G> && !HasEngineForAll<G>) {
      if (request.purpose == Purpose::play) {
        if (request.level == "beginner") return blunder(game, thinking);
        constexpr std::array<std::string_view, 3> stars = {"easy", "medium", "hard"};
        for (std::size_t star = 0; star < stars.size(); ++star) {
          if (request.level == stars[star]) return play_star(game, thinking, star);
        }
      }
    }
    if constexpr (HasEngine<G>) {
      if (!engine_) engine_ = std::make_shared<typename G::Engine>();
      return std::static_pointer_cast<typename G::Engine>(engine_)->think(game, thinking);
    } else if constexpr (ForOne<G> && !Rolls<G>) {
      return play_alone(game, thinking);
    } else if constexpr (Merited<G>) {
      MonteCarlo<G> search(game, moves_of(game), thinking);
      return thinking.timed() ? search.run(endless) : search.run(20'000, playout_budget);
    } else {
      return request.purpose == Purpose::solve ? solve(game, thinking) : play_best(game, thinking);
    }
  }

  /// Sees a win in one, and otherwise looks at the reply only now and then.
  static Finding<Move> blunder(const G& game, const Thinking<Move>& thinking) {
    std::size_t care = 20;
    if constexpr (requires { G::beginner_care; }) care = G::beginner_care;
    Random random(mix(thinking.request.seed));
    const bool careful = random.below(100) < care;
    auto found = AlphaBeta<G>(game, thinking).to_depth(careful ? 2 : 1, budget);
    if (careful || found.proof == Proof::win) return found;
    return {.line = {random.pick(game.moves())}, .depth = 1, .nodes = found.nodes};
  }

  static Finding<Move> play_star(const G& game, const Thinking<Move>& thinking, std::size_t star) {
    std::array depths = {2, 4, 6};
    if constexpr (requires { G::star_depths; }) depths = G::star_depths;
    if constexpr (Evaluated<G> && Rolls<G>) {
      // Rolls reach one position in many ways, and only deepening has a table.
      return AlphaBeta<G>(game, thinking).deepen(depths[star], unlimited_nodes, budget);
    } else if constexpr (Evaluated<G>) {
      return AlphaBeta<G>(game, thinking).to_depth(depths[star], budget);
    } else {
      constexpr std::array<std::uint32_t, 3> playouts = {20, 200, 2000};
      const auto exact =
          AlphaBeta<G>(game, thinking).deepen(depths[star], playouts[star] * 10, budget / 2);
      return sample(game, thinking, exact, playouts[star], playout_budget);
    }
  }

  static Finding<Move> play_best(const G& game, const Thinking<Move>& thinking) {
    constexpr int deepest = AlphaBeta<G>::deepest;
    if constexpr (Evaluated<G>) {
      AlphaBeta<G> search(game, thinking);
      return thinking.timed() ? search.deepen() : search.deepen(deepest, 300'000, 4 * budget);
    } else if (thinking.timed()) {
      const Thinking<Move> brief = thinking.part(5);
      const auto exact = AlphaBeta<G>(game, brief).deepen(deepest, 5'000'000);
      return sample(game, thinking, exact, endless, unlimited_nodes);
    } else {
      const auto exact = AlphaBeta<G>(game, thinking).deepen(deepest, 200'000, 2 * budget);
      return sample(game, thinking, exact, 20'000, 4 * playout_budget);
    }
  }

  /// The score is the plies to the end. A game too large to solve ends without a proof.
  static Finding<Move> solve(const G& game, const Thinking<Move>& thinking) {
    auto found = AlphaBeta<G>(game, thinking).deepen(AlphaBeta<G>::deepest, 100'000'000);
    found.score = std::max(found.distance, 0);
    return found;
  }

  /// Playouts miss short tactics, so a brief `exact` search has the first word and the last.
  static Finding<Move> sample(const G& game, const Thinking<Move>& thinking,
                              const Finding<Move>& exact, std::uint32_t playouts,
                              std::uint64_t plies) {
    if (exact.proof != Proof::none) return exact;
    auto found = MonteCarlo<G>(game, moves_of(game), thinking).run(playouts, plies);
    if (exact.depth >= 2 && loses_at_once(after(game, found.line[0]), game.turn())) {
      found.line = {exact.line[0]};
    }
    return found;
  }

  static std::vector<Move> moves_of(const G& game) {
    std::vector<Move> all;
    for (const auto& move : game.moves()) all.push_back(move);
    return all;
  }

  static bool loses_at_once(const G& game, Seat seat) {
    const auto lost = [&](const G& now) { return now.outcome().won_by(other(seat)); };
    if (game.outcome().over() || game.turn() == seat || is_roll_due(game)) return lost(game);
    for (const auto& reply : game.moves()) {
      if (lost(after(game, reply))) return true;
    }
    return false;
  }

  /// Hints keep to a solution once there is one, so that following them always ends the game.
  Finding<Move> play_alone(const G& game, const Thinking<Move>& thinking) {
    if (!thinking.timed()) {
      const bool solving = thinking.request.purpose == Purpose::solve;
      return Beam<G>(game, thinking).widen(solving ? 400 * budget : 8 * budget);
    }
    if (auto kept = rest_of_solution(game)) return *kept;
    Finding<Move> found = Beam<G>(game, thinking).widen();
    if (found.proof != Proof::win) return found;
    solution_.clear();
    G now = game;
    for (const Move& move : found.line) {
      solution_.push_back({detail::identity_of(now), move});
      now.play(move);
    }
    return found;
  }

  /// It is played through, since an equal key may stand for a game under other options.
  std::optional<Finding<Move>> rest_of_solution(G game) const {
    const std::optional<std::uint64_t> here = detail::identity_of(game);
    Finding<Move> found{.chance = 1, .proof = Proof::win};
    for (const auto& [from, move] : solution_) {
      if (found.line.empty() && (!here || from != here)) continue;
      if (game.outcome().over()) return std::nullopt;
      const auto legal = game.moves();
      if (std::find(legal.begin(), legal.end(), move) == legal.end()) return std::nullopt;
      found.line.push_back(move);
      game.play(move);
    }
    if (!game.outcome().won_by(Seat::first)) return std::nullopt;
    found.depth = found.distance = found.score = static_cast<int>(found.line.size());
    return found;
  }

  struct Stride {
    std::optional<std::uint64_t> from;
    Move move;
  };

  std::shared_ptr<void> engine_;  ///< A `G::Engine`, a type that not every game has.
  std::vector<Stride> solution_;
};

}  // namespace parlor
