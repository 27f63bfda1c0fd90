// The solver, the book, Expert and Master.
#include <map>
#include <set>

#include "connect4/ai/children.hpp"
#include "connect4/ai/solver.hpp"
#include "connect4/tools/settle.hpp"
#include "games.hpp"
#include "support/catch.hpp"

using namespace connect4;
using namespace connect4::testing;
using parlor::Proof;
using parlor::Purpose;

namespace {

/// Long enough that no result depends on the clock.
constexpr std::chrono::minutes no_hurry{5};

/// Minimax straight from the rules, remembering each position.
class Minimax {
 public:
  int score(const Game& game) {
    if (game.outcome().verdict == parlor::Verdict::draw) return 0;
    if (game.outcome().over()) return std::popcount(game.discs(other(game.turn()))) - 22;
    if (const auto known = scores_.find(game.key()); known != scores_.end()) return known->second;
    int best = -22;
    for (const int move : game.moves()) best = std::max(best, -score(parlor::after(game, move)));
    return scores_[game.key()] = best;
  }

 private:
  std::map<std::uint64_t, int> scores_;
};

/// A position in which neither side wins within two plies.
Plugin quiet_game(int plies, parlor::Random& random) {
  Plugin game;
  while (game.plies() < plies) {
    const Node node = Node::of(game);
    const int move = random.pick(game.moves());
    const Cells cell = node.safe & column_cells(move);
    if (cell != 0 && node.after(cell).safe != 0) {
      game.play(move);
    } else if (random.below(20) == 0) {
      game = {};
    }
  }
  return game;
}

Engine::Finding solved(Engine& engine, const Game& game, int threads = 1) {
  return engine.think(game, {{.purpose = Purpose::solve, .threads = threads, .book = false}});
}

/// Walks Master's lines, checking that what the book promised is kept after every reply.
void check_book_line(const Book& book, const Game& game, int promised, int last_ply) {
  if (game.plies() > last_ply) return;
  const auto advice = book.find(game);
  if (!advice) {
    Table table(Table::min_bits);
    const Node node = Node::of(game);
    const int near_win = win_score(game.plies() + 11);
    REQUIRE((node.winning_moves() != 0 || Solver(table).test(node, near_win)->low >= near_win));
    return;
  }
  REQUIRE(advice->range.decided());
  REQUIRE(advice->range.high >= promised);
  const Game next = parlor::after(game, advice->move);
  for (const int reply : next.moves()) {
    const Game answered = parlor::after(next, reply);
    if (!answered.outcome().over()) check_book_line(book, answered, advice->range.low, last_ply);
  }
}

}  // namespace

TEST_CASE("the solver's score and move agree with plain minimax") {
  parlor::Random random(3);
  Plugin::Engine engine;
  for (int round = 0; round < 240; ++round) {
    const int plies = 29 + round % 13;
    const Game game = round % 4 == 0 ? random_game(plies, random) : quiet_game(plies, random);
    Minimax minimax;
    const auto found = solved(engine, game);
    REQUIRE(found.score == minimax.score(game));
    REQUIRE(found.score == -minimax.score(parlor::after(game, found.line[0])));
  }
}

TEST_CASE("the result and move that are settled for the openings agree with plain minimax") {
  parlor::Random random(7);
  Table table(Table::min_bits);
  for (int round = 0; round < 120; ++round) {
    const int plies = 29 + round % 8;
    const Game game = round % 4 == 0 ? random_game(plies, random) : quiet_game(plies, random);
    Minimax minimax;
    const Advice advice = Settler(table).settle(game);
    const int result = std::clamp(minimax.score(game), -1, 1);
    REQUIRE(result_of(advice.range) == result);
    REQUIRE(std::clamp(-minimax.score(parlor::after(game, advice.move)), -1, 1) == result);
  }
}

TEST_CASE("the follow-up strategy never promises more than minimax finds") {
  parlor::Random random(4);
  std::array<int, 2> promises{};
  for (int round = 0; round < 600; ++round) {
    const Game game = quiet_game(28 + round % 6, random);
    const int assured = Children(Node::of(game)).assured;
    if (assured < 0 || assured == win_score(game.plies() + 3)) continue;
    ++promises[index(game.turn())];
    REQUIRE(assured <= Minimax().score(game));
  }
  CHECK(promises[0] > 10);
  CHECK(promises[1] > 10);
}

TEST_CASE("the solver matches Pascal Pons's benchmark on one thread and on two") {
  const std::pair<const char*, int> known[] = {
      {"6146", 18},
      {"32164625", 11},
      {"243335424257", 12},
      {"274552224131661", 0},
      {"5455174361263362", -1},
      {"2531276566711153", 2},
      {"5554224333234511764415115", 4},
      {"52753311433677442422121", 8},
  };
  for (const int threads : {1, 2}) {
    Plugin::Engine engine;
    for (const auto& [moves, score] : known) {
      INFO(moves);
      CHECK(solved(engine, played(moves), threads).score == score);
    }
  }
}

TEST_CASE("a proven distance is the length of the game that Master plays against itself") {
  parlor::Random random(5);
  Plugin::Engine engine;
  for (std::uint64_t seed = 0; seed < 20; ++seed) {
    Game game = quiet_game(20 + static_cast<int>(seed % 2), random);
    const parlor::Seat mover = game.turn();
    const Engine::Thinking thinking{{.seed = seed, .movetime = no_hurry}};
    const auto found = engine.think(game, thinking);
    const int end = game.plies() + found.distance;
    while (!game.outcome().over()) game.play(engine.think(game, thinking).line[0]);
    CHECK(game.plies() == end);
    CHECK(game.outcome().won_by(mover) == (found.proof == Proof::win));
    CHECK(game.outcome().won_by(other(mover)) == (found.proof == Proof::loss));
  }
}

TEST_CASE("the seed picks among equal moves") {
  Plugin::Engine engine;
  for (const char* level : {"expert", "master"}) {
    std::set<int> moves;
    for (std::uint64_t seed = 0; seed < 12; ++seed) {
      const parlor::SearchRequest request{.level = level, .seed = seed, .movetime = no_hurry};
      moves.insert(engine.think(played("4433"), {request}).line[0] + 1);
    }
    CHECK(moves == std::set{2, 5});
  }
}

TEST_CASE("Expert repeats for a seed whatever the engine did before") {
  parlor::Random random(6);
  Plugin::Engine used;
  for (std::uint64_t seed = 0; seed < 6; ++seed) {
    const Game game = quiet_game(17, random);
    const auto fresh = Plugin::Engine().think(game, {{.level = "expert", .seed = seed}});
    solved(used, game);
    const auto again = used.think(game, {{.level = "expert", .seed = seed, .threads = 2}});
    CHECK(again.line == fresh.line);
    CHECK(again.nodes == fresh.nodes);
  }
}

TEST_CASE("a stopped search gives a legal move and claims no proof") {
  const Game game = played("444444");
  for (const Purpose purpose : {Purpose::play, Purpose::analyse, Purpose::solve}) {
    int asked = 0;
    const auto found = Plugin::Engine().think(
        game, {.request = {.purpose = purpose, .movetime = no_hurry, .book = false},
               .stopped = [&] { return ++asked > 8; }});
    CHECK(!game.is_full(found.line[0]));
    CHECK(found.proof == Proof::none);
    CHECK((found.chance > 0 && found.chance < 1));
  }
}

TEST_CASE("the book agrees with the known results of the first move") {
  // Allen and Allis, 1988: the centre wins, its neighbours draw and the rest lose.
  const Book book(parlor::asset("book.bin"));
  CHECK(book.find(Game{})->move == 3);
  for (const char* move : {"1", "2", "6", "7"}) CHECK(book.find(played(move))->range.low > 0);
  for (const char* move : {"3", "5"}) {
    CHECK(book.find(played(move))->range.low == 0);
    CHECK(book.find(played(move))->range.high == 0);
  }
  CHECK(book.find(played("4"))->range.high < 0);
}

TEST_CASE("the book answers every reply in either seat and keeps its promises") {
  const Book book(parlor::asset("book.bin"));
  check_book_line(book, Game{}, 1, 6);
  for (const int move : Game{}.moves())
    check_book_line(book, parlor::after(Game{}, move), -top_score, 5);
}
