// A thousand seeded mistakes in any game, against which the coach's sentences are checked.
#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

#include <parlor/coach.hpp>
#include <parlor/random.hpp>
#include <parlor/search/alpha_beta.hpp>
#include <parlor/text.hpp>

#include "support/catch.hpp"

namespace parlor::test {

/// Every sentence that is true of a case, with the places that it may mark.
using Truths = std::map<std::string, std::set<std::string>>;

template <class G>
class Mistakes {
 public:
  using Move = typename G::Move;

  /// A move is a mistake if a short search values it `margin` below the best.
  explicit Mistakes(int margin, std::vector<G> starts = {G{}})
      : margin_(margin), starts_(std::move(starts)), game_(starts_.front()) {}

  /// Asks for the reason against each mistake, and for its better move. Whatever is said must be
  /// among the truths, and each of `kinds` must be said.
  void check(auto reason_in, auto truths_of, const std::set<std::string>& kinds) {
    std::set<std::string> said;
    for (int count = 0; count < 1000; ++count) {
      const Case<Move> mistake = next();
      for (const Case<Move>& asked : {mistake, Case<Move>{mistake.better}}) {
        const auto reason = reason_in(game_, asked);
        if (!reason) continue;
        INFO("Mistake " << count << ", " << reason->kind << ": " << reason->sentence);
        const Truths truths = truths_of(game_, asked);
        REQUIRE(truths.contains(reason->sentence));
        const std::set<std::string> marks(reason->marks.begin(), reason->marks.end());
        REQUIRE(std::ranges::includes(truths.at(reason->sentence), marks));
        REQUIRE(marks.empty() == truths.at(reason->sentence).empty());
        said.insert(reason->kind);
      }
    }
    CHECK(said == kinds);
  }

 private:
  static constexpr int depth = 4;

  Finding<Move> search(const G& game, int plies) {
    const Thinking<Move> thinking{.request = {.level = "medium", .seed = random_.below(1000)}};
    return AlphaBeta<G>(game, thinking).to_depth(plies);
  }

  Move any_move() {
    const auto moves = game_.moves();
    return moves[random_.below(moves.size())];
  }

  std::vector<Move> line_from(Move move) {
    constexpr std::size_t plies = 7;
    std::vector line{move};
    for (G game = after(game_, move); line.size() < plies && !game.outcome().over();) {
      line.push_back(search(game, depth - 1).line.front());
      game.play(line.back());
    }
    return line;
  }

  /// The game goes on as between two fair players who now and then move at random.
  Case<Move> next() {
    constexpr int longest_game = 70;
    for (;;) {
      game_.play(random_.below(4) == 0 ? any_move() : search(game_, 2).line.front());
      if (game_.outcome().over() || ++plies_ > longest_game) {
        game_ = starts_[random_.below(starts_.size())];
        plies_ = 0;
      }
      const Move move = any_move();
      const G reached = after(game_, move);
      if (game_.moves().size() < 2 || reached.outcome().over()) continue;
      const Finding<Move> best = search(game_, depth);
      if (best.score + search(reached, depth - 1).score < margin_) continue;
      return {line_from(move), line_from(best.line.front())};
    }
  }

  int margin_;
  std::vector<G> starts_;
  G game_;
  int plies_ = 0;
  Random random_{15};
};

/// The position before each ply of the line, and after the last.
template <class G>
std::vector<G> stages_of(const G& game, const std::vector<typename G::Move>& line) {
  std::vector<G> stages{game};
  for (const auto& move : line) stages.push_back(after(stages.back(), move));
  return stages;
}

}  // namespace parlor::test
