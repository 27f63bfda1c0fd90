// The moves and the draws of international and Brazilian draughts.
#include <parlor/search/opponent.hpp>

#include "notation.hpp"
#include "plain_rules.hpp"
#include "positions.hpp"

using namespace draughts;
using namespace draughts::test;

static_assert(parlor::Rules<Game> && parlor::Repeats<Game> && parlor::Adjudicated<Game> &&
              parlor::Evaluated<Game> && parlor::Quiets<Game> && parlor::ReadsMoves<Game> &&
              parlor::HasPositions<Game>);

namespace {

/// How many plies of shuttling it takes to draw by a count.
int plies_to_draw(Game game, std::string_view cycle) {
  const auto moves = parlor::words(cycle);
  int plies = 0;
  while (!game.adjudicate().over() && plies < 100)
    game = played(game, moves[plies++ % moves.size()]);
  return plies;
}

}  // namespace

// The counts are from Rein Halbersma's Draughts and Checkers Template Library.
TEST_CASE("perft gives the published merged counts") {
  const auto check = [](const Game& game, int depth, std::uint64_t published) {
    CHECK(parlor::perft(game, depth) == published);
    CHECK(count_sequences(game.board(), depth) == published);
  };
  check(Game{}, 6, 167'140);
  check(Game::start({{"rules", "brazilian"}}), 8, 907'830);
  check(position("B:BK17,K24:W6,9,10,11,20,21,22,23,30,K31,33,37,41,42,43,44,46"), 5, 87'195);
  check(position("W:B12,13,14,16,18,19,21,23,24,26:W25,27,28,30,32,33,34,35,37,38"), 11, 377'436);
}

TEST_CASE("moves and routes agree with a plain reading of the rules") {
  parlor::Random random(1);
  int merged = 0;
  for (int round = 0; round < 1500; ++round) {
    const Variant variant = random.pick(variants);
    const Game game = scattered(random, 1 + round % 5, 1 + round % 12, variant);
    const Geometry& shape = game.board().geometry();
    const auto situation = situation_of(game.board());
    const Moves moves = game.moves();
    std::map<checkerboard::Path, std::set<int>> paths;
    std::set<std::tuple<int, int, std::set<int>>> different;
    for (const auto& way : situation.ways) {
      std::set<int>& taken = paths[way.path];
      for (Bits rest = moves[way.move].captured(); rest != 0; rest = without_first(rest)) {
        taken.insert(shape.square_of(first_cell(rest)));
      }
      different.emplace(way.path.front(), way.path.back(), taken);
    }
    if (paths != PlainRules(shape.size, situation.setup).paths() ||
        different.size() != moves.size() || game.outcome().over() != moves.empty()) {
      FAIL(game.position());
    }
    merged += paths.size() > moves.size() ? 1 : 0;
  }
  CHECK(merged > 20);
}

TEST_CASE("the capture of most pieces is compulsory, and a king counts as one") {
  CHECK(legal_names(position("W:W32,35:BK27,30,19")) == Names{"35x24x13"});
}

TEST_CASE("a man captures backwards") {
  CHECK(legal_names(position("W:W23:B28")) == Names{"23x32"});
}

TEST_CASE("a man is crowned only if his move ends on the far row") {
  CHECK(played(position("W:W12:B8,9,36"), "12x14").position() == "B:W14:B36");
  CHECK(played(position("W:W12:B8,36"), "12x3").position() == "B:WK3:B36");
  CHECK(played(position("B:Wh2:Bb2", Variant::brazilian), "b2-a1").position() == "W:Wh2:BKa1");
}

TEST_CASE("a ring of captures is one move, whichever way round") {
  const Game game = position("W:W38:B22,23,32,33");
  REQUIRE(game.moves().size() == 1);
  CHECK(routes_of(game.board(), game.moves()[0]).size() == 2);
  CHECK(played(game, "38x27x18x29x38").position() == "B:W38:B");
  CHECK(played(game, "38x29x18x27x38").position() == "B:W38:B");
}

TEST_CASE("a player with no piece or no move loses") {
  CHECK(position("W:W:B1").outcome().won_by(black));
  CHECK(position("W:W46:B37,41").outcome().reason == "no move left");
  CHECK_FALSE(position("W:W46:B41").outcome().over());
}

TEST_CASE("kings alone may move 25 times each, or 20 under the Brazilian rules") {
  CHECK(plies_to_draw(position("W:WK50,36:BK1,15"), "50-44 1-7 44-50 7-1") == 50);
  CHECK(plies_to_draw(position("W:WKg1,a3:BKb8,h6", Variant::brazilian),
                      "g1-f2 b8-c7 f2-g1 c7-b8") == 40);
}

TEST_CASE("a man's move restarts the kings' count") {
  const Game game = played(position("W:WK50,36:BK1,15"), "50-44 1-7 44-50");
  CHECK(game.countdown()->plies_left() == 47);
  CHECK_FALSE(played(game, "15-20").countdown());
}

TEST_CASE("a lone king draws after 16 moves against three pieces, and 5 against fewer") {
  const std::string_view cycle = "50-44 1-7 44-50 7-1";
  CHECK(plies_to_draw(position("W:WK50,36,46:BK1"), cycle) == 32);
  CHECK(plies_to_draw(position("W:WK50,36:BK1"), cycle) == 10);
  CHECK(plies_to_draw(position("W:WK50:BK1"), cycle) == 10);
  CHECK(plies_to_draw(position("W:WK50,36,46,47:BK1"), cycle) == 50);
  CHECK(plies_to_draw(position("W:WK50:BK1,15"), cycle) == 10);
}

TEST_CASE("an ending's count starts when its material arises, and men's moves do not restart it") {
  const Game before = position("W:W10,36,46:BK1");
  CHECK_FALSE(before.countdown());
  const Game crowned = played(before, "10-4");
  CHECK(crowned.countdown()->plies_left() == 32);
  CHECK(played(crowned, "1-6 36-31 6-1 46-41").countdown()->plies_left() == 28);
  CHECK(played(crowned, "1-6 4-22 6x50").countdown() == std::nullopt);
  CHECK(played(position("W:WK4,39,46:BK1"), "4-15 1-6 39-33 6x50").countdown()->plies_left() == 10);
}

TEST_CASE("under the Brazilian rules two kings against two draw after 5 moves") {
  const std::string_view cycle = "g1-f2 b8-c7 f2-g1 c7-b8";
  const auto plies = [&](const char* fen) {
    return plies_to_draw(position(fen, Variant::brazilian), cycle);
  };
  CHECK(plies("W:WKg1,Ka3:BKb8,Kh6") == 10);
  CHECK(plies("W:WKg1,Ka3:BKb8,h6") == 10);
  CHECK(plies("W:WKg1,Ka3,Ka1:BKb8") == 40);
}

TEST_CASE("the simple evaluation treats both sides alike, and puts material first") {
  CHECK(Game{}.evaluate() == 0);
  CHECK(position("W:W32,K47:B7").evaluate() == position("B:W44:BK4,19").evaluate());
  CHECK(position("W:W36,45:B43").evaluate() > 0);
  CHECK(position("W:WK46:B18,19").evaluate() > 0);
}
