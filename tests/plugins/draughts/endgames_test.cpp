// The endgame tables, and the solver that makes them.
#include "positions.hpp"
#include "tools/solver.hpp"

using namespace draughts;
using namespace draughts::test;

namespace {

constexpr std::array<std::pair<int, int>, 6> table_armies{
    {{1, 1}, {2, 1}, {1, 2}, {2, 2}, {3, 1}, {1, 3}}};

/// What the tables say of the positions after each move makes of the position itself.
Value best_of_moves(const Endgames& tables, const Game& game) {
  Value best = Value::loss;
  for (const Move move : game.moves()) {
    const Value reply = tables.probe(game.board().after(move));
    if (reply == Value::loss) return Value::win;
    if (reply == Value::draw) best = Value::draw;
  }
  return best;
}

}  // namespace

TEST_CASE("where no count runs, each result follows from the results after its moves") {
  parlor::Random random(3);
  for (const Variant variant : variants) {
    const Endgames tables = shipped_tables(variant);
    std::set<Value> seen;
    for (int round = 0; round < 4000; ++round) {
      const auto [own, opposing] = random.pick(table_armies);
      const Game game = scattered(random, own, opposing, variant);
      const Value value = tables.probe(game.board());
      // A count can only turn a result into a draw.
      const bool too_late = game.countdown() && value == Value::draw;
      if (!too_late && value != best_of_moves(tables, game)) FAIL(game.position());
      seen.insert(value);
    }
    CHECK(seen.size() == 3);
  }
}

TEST_CASE("a win that a plain search finds is a win in the tables") {
  parlor::Random random(4);
  int wins = 0;
  for (int round = 0; round < 600; ++round) {
    const auto [own, opposing] = random.pick(table_armies);
    const Game game = scattered(random, own, opposing, random.pick(variants));
    if (!game.quiet() || !forces_win(game, game.turn(), 3)) continue;
    ++wins;
    CHECK(shipped_tables(game.board().variant).probe(game.board()) == Value::win);
  }
  CHECK(wins > 10);
}

TEST_CASE("three kings do not beat one that holds the long diagonal") {
  const Game game = position("W:WK47,K48,K49:BK5");
  CHECK(shipped_tables(Variant::international).probe(game.board()) == Value::draw);
}

TEST_CASE("on the small board three kings that hold the long diagonal beat one") {
  const Endgames tables = shipped_tables(Variant::brazilian);
  CHECK(tables.probe(position("W:WKa1,Kc1,Ke1:BKb8", Variant::brazilian).board()) == Value::win);
  CHECK(tables.probe(position("W:WKg1,Kc1,Ke1:BKh8", Variant::brazilian).board()) == Value::draw);
}

TEST_CASE("the stored length of a hunt is one more than the longest reply leaves") {
  const Endgames tables = shipped_tables(Variant::brazilian);
  parlor::Random random(10);
  int longest = 0;
  for (int round = 0; round < 300; ++round) {
    Board lone = scattered(random, 1, 3, Variant::brazilian).board();
    lone.kings = lone.occupied();
    if (lone.can_capture() || tables.probe(lone) != Value::loss) continue;
    int slowest = -1;
    for (const Move move : steps_of(lone)) {
      slowest = std::max(slowest, tables.hunt_plies(lone.after(move)).value());
    }
    CHECK(tables.hunt_plies(lone) == slowest + 1);
    longest = std::max(longest, slowest);
  }
  CHECK(longest > 10);
}

TEST_CASE("the solver makes the tables that are shipped") {
  Solver solver(Variant::brazilian, 3);
  solver.solve(2);
  solver.solve(3);
  const auto file = solver.packed();
  const Endgames made(Variant::brazilian, file);
  const Endgames shipped = shipped_tables(Variant::brazilian);
  parlor::Random random(5);
  for (int round = 0; round < 5000; ++round) {
    const auto [own, opposing] = table_armies[round % 3];
    const Game game = scattered(random, own, opposing, Variant::brazilian);
    if (made.probe(game.board()) != shipped.probe(game.board())) FAIL(game.position());
  }
}

TEST_CASE("tables and weights that are cut short are refused") {
  const auto tables = parlor::asset("brazilian-endgames.bin");
  for (const std::size_t size : {std::size_t{2}, std::size_t{100}, tables.size() - 1}) {
    CHECK_THROWS_AS(Endgames(Variant::brazilian, tables.first(size)), std::runtime_error);
  }
  CHECK_THROWS_AS(Evaluation(Variant::international, parlor::asset("brazilian-weights.bin")),
                  std::runtime_error);
}
