// The rules, the classic evaluation, the star levels and the prizes.
#include <set>

#include "games.hpp"
#include "support/catch.hpp"

using namespace connect4;
using namespace connect4::testing;
using parlor::Seat;

namespace {

struct Window {
  int own = 0;
  int opposing = 0;
};

/// Every window of four cells as the mover sees it, found cell by cell.
std::vector<Window> all_windows(const Game& game) {
  std::vector<Window> found;
  for (int cell = 0; cell < cell_count; ++cell) {
    const int column = cell / rows;
    const int row = cell % rows;
    for (const auto& [across, up] : {std::pair{1, 0}, {0, 1}, {1, 1}, {1, -1}}) {
      if (column + 3 * across >= columns || row + 3 * up >= rows || row + 3 * up < 0) continue;
      Window& window = found.emplace_back();
      for (int along = 0; along < 4; ++along) {
        const auto disc = game.disc_at(column + along * across, row + along * up);
        if (disc) ++(*disc == game.turn() ? window.own : window.opposing);
      }
    }
  }
  return found;
}

}  // namespace

TEST_CASE("perft matches the published counts") {
  CHECK(parlor::perft(Game{}, 6) == 117'649);
  CHECK(parlor::perft(Game{}, 7) == 823'536);
  CHECK(parlor::perft(Game{}, 8) == 5'673'234);
}

TEST_CASE("a game is won exactly when a window is full") {
  parlor::Random random(1);
  for (int round = 0; round < 60; ++round) {
    for (Game game; !game.outcome().over();) {
      const Seat mover = game.turn();
      game.play(random.pick(game.moves()));
      const bool four =
          std::ranges::any_of(all_windows(game), [](Window w) { return w.opposing == 4; });
      REQUIRE(game.outcome().won_by(mover) == four);
    }
  }
}

TEST_CASE("a full board without a four is a draw") {
  const Game game = played("121212343434565656 212121434343656565 777777");
  CHECK(game.plies() == cell_count);
  CHECK(game.outcome().verdict == parlor::Verdict::draw);
}

TEST_CASE("a full column and anything but a column are refused with the reason") {
  CHECK(played("444444").read("4").reason() == "Column 4 is full.");
  for (const char* text : {"", "0", "8", "44", "a", "-1"}) {
    CHECK(Game{}.read(text).reason() == "A move is a column from 1 to 7.");
  }
}

TEST_CASE("the classic evaluation is the sum over all 69 windows") {
  parlor::Random random(2);
  for (int round = 0; round < 200; ++round) {
    const Game game = random_game(round % 34, random);
    const auto windows = all_windows(game);
    int sum = 0;
    for (const auto [own, opposing] : windows) {
      if (opposing == 0) sum += own == 3 ? 400 : own == 2 ? 2 : 0;
      if (own == 0 && opposing == 3) sum -= 350;
    }
    REQUIRE(windows.size() == 69);
    REQUIRE(game.evaluate() == sum);
  }
}

TEST_CASE("every level from easy up wins before it blocks and blocks before it loses") {
  parlor::Opponent<Plugin> opponent;
  for (const char* level : {"easy", "medium", "hard", "expert", "master"}) {
    const auto move = [&](std::string_view moves) {
      const parlor::SearchRequest request{.level = level,
                                          .movetime = std::chrono::milliseconds(20)};
      return opponent.think(played(moves), {request}).line[0] + 1;
    };
    INFO(level);
    CHECK(std::set{2, 6}.contains(move("443355")));
    CHECK(move("121212") == 1);
    CHECK(move("12121") == 1);
  }
}

TEST_CASE("prizes go to the winner of a quick game or of a long line") {
  using Ids = std::vector<std::string>;
  CHECK(prizes_for(played("1212121"), Seat::first) == Ids{"quick-four"});
  CHECK(prizes_for(played("1212121"), Seat::second).empty());
  CHECK(prizes_for(played("77777766 1212121"), Seat::first).empty());
  CHECK(prizes_for(played("777777 112244553"), Seat::first) == Ids{"more-than-four"});
}
