// Checks the move generator against a file of published counts, with lines such as
//
//   4k3/8/8/8/8/8/8/4K2R w K - 0 1 ;D1 15 ;D2 66 ;D3 1197
#include <cstdint>
#include <ctime>
#include <exception>
#include <fstream>
#include <iostream>
#include <stdexcept>
#include <string>

#include <parlor/text.hpp>

#include "rules.hpp"

namespace chess {
namespace {

struct Totals {
  int counts = 0;
  int wrong = 0;
  std::uint64_t leaves = 0;
};

void check_line(const std::string& line, std::uint64_t most_leaves, Totals& totals) {
  const auto fields = parlor::words(line, ";");
  const auto game = Game::parse(fields.at(0), {{"variant", "960"}});
  if (!game) throw std::runtime_error(parlor::quote(line) + ": " + game.reason());
  for (std::size_t at = 1; at < fields.size(); ++at) {
    const auto pair = parlor::words(fields[at], "D \t");
    const auto depth = pair.size() == 2 ? parlor::number(pair[0]) : std::nullopt;
    const auto expected = depth ? parlor::number<std::uint64_t>(pair[1]) : std::nullopt;
    if (!expected) throw std::runtime_error(parlor::quote(fields[at]) + " is not a count");
    if (*expected > most_leaves) continue;
    const std::uint64_t leaves = parlor::perft(*game, *depth);
    ++totals.counts;
    totals.leaves += leaves;
    if (leaves == *expected) continue;
    ++totals.wrong;
    std::cout << fields[0] << ';' << fields[at] << ": counted " << leaves << '\n';
  }
}

Totals check_file(const std::string& path, std::uint64_t most_leaves) {
  std::ifstream file(path);
  if (!file) throw std::runtime_error("cannot read " + path);
  Totals totals;
  for (std::string line; std::getline(file, line);) {
    line = std::string(parlor::trim(line, "; \t\r"));
    if (!line.empty() && !line.starts_with('#')) check_line(line, most_leaves, totals);
  }
  return totals;
}

}  // namespace
}  // namespace chess

int main(int count, char** arguments) try {
  const auto most_leaves = count == 3 ? parlor::number<std::uint64_t>(arguments[2]) : std::nullopt;
  if (!most_leaves) {
    std::cerr << "usage: chess-perft FILE MOST-LEAVES\n";
    return 2;
  }
  const auto totals = chess::check_file(arguments[1], *most_leaves);
  std::cout << totals.counts << " counts, " << totals.wrong << " wrong; " << totals.leaves
            << " leaves in " << static_cast<double>(std::clock()) / CLOCKS_PER_SEC
            << " s of processor time\n";
  return totals.wrong == 0 ? 0 : 1;
} catch (const std::exception& error) {
  std::cerr << "chess-perft: " << error.what() << '\n';
  return 1;
}
