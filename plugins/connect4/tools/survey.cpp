// Prints how long the result of a position beyond the openings takes to prove, ply by ply. The
// positions come from random moves that do not lose at once, and each proof from an empty table.
// Those that follow a drawn opening are harder, so they are also surveyed apart.
#include <ctime>
#include <iostream>

#include <parlor/data_file.hpp>

#include "../ai/choice.hpp"

namespace connect4 {

namespace {

constexpr int table_bits = 22;
constexpr int last_surveyed_ply = 12;

enum class After : std::uint8_t { any, drawn };

/// Nobody can win at once in it.
Game open_position(int plies, After opening, const Openings& openings, parlor::Random& random) {
  Game game;
  while (game.plies() < plies) {
    const Game::Move column = static_cast<int>(random.below(columns));
    if ((Node::of(game).safe & column_cells(column)) == 0) continue;
    game.play(column);
    const bool unwanted = opening == After::drawn && game.plies() == Openings::last_ply &&
                          !openings.find(game).value().range.exact();
    if (unwanted || Node::of(game).safe == 0) game = {};
  }
  return game;
}

/// Of the processor's, guessing first as the engine does.
double milliseconds_to_prove(const Game& game, Table& table, parlor::Random& random) {
  table.clear();
  const std::clock_t began = std::clock();
  Choice choice(game);
  for (int depth = 2; depth <= Choice::deepest_guess; depth += 2) choice.guess(depth, random);
  Solver solver(table);
  choice.narrow(solver, &Range::decided);
  return 1000.0 * static_cast<double>(std::clock() - began) / CLOCKS_PER_SEC;
}

void survey(After opening, const Openings& openings, std::size_t count) {
  parlor::Random random(1);
  Table table(table_bits);
  for (int ply = Openings::last_ply + 1; ply <= last_surveyed_ply; ++ply) {
    std::vector<double> times(count);
    for (double& time : times)
      time = milliseconds_to_prove(open_position(ply, opening, openings, random), table, random);
    std::ranges::sort(times);
    std::cout << (opening == After::any ? "any\t" : "drawn\t") << ply << '\t' << times[count / 2]
              << '\t' << times[(count - 1) * 99 / 100] << '\t' << times.back() << std::endl;
  }
}

}  // namespace

}  // namespace connect4

int main(int count, char** arguments) try {
  if (count != 3 || std::atoi(arguments[2]) <= 0) {
    std::cerr << "usage: connect4_survey OPENINGS POSITIONS\n"
                 "It proves that many positions at each ply.\n";
    return 2;
  }
  const auto file = parlor::read_data_file<std::byte>(arguments[1]);
  const connect4::Openings openings(file);
  std::cout << "opening\tply\tmedian ms\t99th percentile\tmost\n";
  for (const auto opening : {connect4::After::any, connect4::After::drawn}) {
    connect4::survey(opening, openings, std::atoi(arguments[2]));
  }
} catch (const std::exception& error) {
  std::cerr << "connect4_survey: " << error.what() << '\n';
  return 1;
}
