// Writes the endgame tables of one variant.
#include <iostream>

#include <parlor/data_file.hpp>
#include <parlor/text.hpp>

#include "rules.hpp"
#include "tools/solver.hpp"

int main(int count, char** arguments) try {
  const auto variant = count == 4 ? draughts::variant_named(arguments[1]) : std::nullopt;
  const int pieces = count == 4 ? parlor::number(arguments[2]).value_or(0) : 0;
  if (!variant || pieces < 2) {
    std::cerr << "usage: draughts-endgames international|brazilian PIECES FILE\n";
    return 2;
  }
  draughts::Solver solver(*variant, pieces);
  for (int solved = 2; solved <= pieces; ++solved) {
    std::cerr << "solving " << solved << " pieces\n";
    solver.solve(solved);
  }
  parlor::write_data_file(arguments[3], solver.packed());
} catch (const std::exception& error) {
  std::cerr << "draughts-endgames: " << error.what() << '\n';
  return 1;
}
