// Opening saved games.
#include "play/replay.hpp"

#include "launcher/play/parlour.hpp"
#include "play/setup.hpp"

using namespace parlor;
using namespace parlor::play;
using namespace parlor::test;

TEST_CASE("a saved game of any length opens in one call to its host") {
  // Each side splits its fingers back and forth, far past the draw by repetition.
  const Moves round = {"split13", "split13", "split22", "split22"};
  profiles::SavedGame saved{
      .game = "chopsticks", .options = {{"splits", "any"}}, .start = "2,2/2,2", .redo = round};
  const std::size_t rounds = GENERATE(1, 2000);
  for (std::size_t done = 0; done < rounds; ++done) {
    saved.moves.insert(saved.moves.end(), round.begin(), round.end());
  }
  WatchedGame game(hosted(built_game("plugins/chopsticks")));
  const auto match = open_match(game, saved);
  REQUIRE(match);
  CHECK(game.calls == 1);
  CHECK(match->line().moves == saved.moves);
  CHECK(match->ahead() == round);
  CHECK(match->verdict() == (rounds > 1 ? Verdict::draw : Verdict::ongoing));
}

TEST_CASE("a slow replay is not taken for a hang and a hang still is") {
  using std::chrono::milliseconds;
  const Workbench bench;
  const plugin::Line line{.position = "30 first", .moves = Moves(10, "3")};
  const auto slow = hosted(bench.put("slow.so", rogue_bytes("slow play dawdle 150")),
                           {.call = milliseconds(1000)});
  CHECK(slow->replay(line, {})->plies.size() == 10);
  const auto hung =
      hosted(bench.put("hung.so", rogue_bytes("hung play hang")), {.call = milliseconds(100)});
  CHECK_THROWS_WITH(hung->replay(line, {}), "it stopped responding");
}

TEST_CASE("a position that is set up already won is nobody's result") {
  WatchedGame connect4("connect4");
  profiles::SavedGame saved{.game = "connect4", .start = "1212121"};
  const auto match = open_match(connect4, saved);
  REQUIRE(match->over());
  write_back(*match, saved);
  CHECK(saved.verdict == Verdict::ongoing);
}

TEST_CASE("History counts moves as the move list numbers them") {
  WatchedGame connect4("connect4");
  const auto [start, moves, count] = GENERATE(table<std::string, std::string, std::uint32_t>(
      {{"", "4 4 5", 2}, {"", "4 4 5 5", 2}, {"4", "4 5", 2}, {"4", "4 5 5", 2}}));
  profiles::SavedGame saved{.game = "connect4", .start = start, .moves = words(moves)};
  write_back(*open_match(connect4, saved), saved);
  CHECK(moves_in(profiles::summarise(saved)) == count);
}
