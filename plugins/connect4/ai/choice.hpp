// The choice of a move: all that has been guessed and proven about each, at any moment.
#pragma once

#include <cstdint>
#include <vector>

#include <parlor/random.hpp>

#include "book.hpp"
#include "openings.hpp"
#include "solver.hpp"

namespace connect4 {

class Choice {
 public:
  /// A move, judged for the player who makes it.
  struct Candidate {
    Game::Move move;
    Node node;  ///< The position after it.
    Range range;
    int lead = 0;

    /// Expected points: the guess, kept within what is proven.
    float chance() const;
  };

  static constexpr int deepest_guess = 8;

  /// The game must not be over.
  explicit Choice(const Game& game);

  Range range() const;
  const Candidate& best() const;

  void heed(Advice advice);
  /// Takes in the result of each move that the table has. False if it lacks the position.
  bool heed(const Openings& openings, const Game& game);

  /// Guesses at each move by a search of `depth` plies, and returns the nodes that took. Leads are
  /// blurred a little, so that the seed decides between moves that look alike.
  std::uint64_t guess(int depth, parlor::Random& random);

  /// Proves whether some move reaches `target`. False when the solver's effort ran out first.
  bool test(Solver& solver, int target);
  /// Tests until the range is `enough`, such as &Range::exact. False as for `test`.
  bool narrow(Solver& solver, bool (Range::*enough)() const);

  /// With the score exact, makes `best` a random one of the moves that reach it.
  void draw_lots(Solver& solver, parlor::Random& random);

 private:
  static bool test(Solver& solver, Candidate& candidate, int target);

  int plies_;
  std::vector<Candidate> candidates_;  ///< The most promising first.
};

}  // namespace connect4
