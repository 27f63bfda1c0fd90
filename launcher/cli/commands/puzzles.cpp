// parlor puzzles: finds a game's puzzles, or checks those in a file.
#include <cstdio>
#include <stdexcept>
#include <system_error>

#include <fmt/format.h>

#include "cli/commands/commands.hpp"
#include "cli/games.hpp"
#include "match/puzzle_finder.hpp"
#include "match/puzzle_judge.hpp"
#include "platform/files.hpp"

namespace parlor::cli {
namespace {

match::Effort puzzle_effort(const Arguments& arguments, match::Effort usual) {
  return match::Effort(
      arguments.number("--movetime", static_cast<int>(usual.count()), 1, most_movetime));
}

std::vector<match::Puzzle> puzzles_in_file(const Info& info, const std::string& file) {
  constexpr std::size_t largest = 16U << 20U;
  auto puzzles = match::read_puzzles(info, platform::read_file(file, largest));
  if (!puzzles) throw std::runtime_error(fmt::format("{}: {}", file, puzzles.reason()));
  return std::move(*puzzles);
}

Exit check_puzzles(match::Assessor& assessor, const Arguments& arguments) {
  constexpr match::Effort deeper{100};
  const Info& info = assessor.game().info();
  const match::Effort effort = puzzle_effort(arguments, deeper);
  const auto all = puzzles_in_file(info, arguments.text("--check"));
  std::vector<match::Puzzle> standing;
  for (std::size_t at = 0; at < all.size(); ++at) {
    if (const auto fault = match::fault_of(assessor, all[at], effort)) {
      fmt::print(stderr, "Puzzle {}: {}\n", at + 1, fault->reason);
    } else {
      standing.push_back(all[at]);
    }
  }
  fmt::print("{}", match::write_puzzles(info, standing));
  fmt::print(stderr, "{} of {} puzzles stand.\n", standing.size(), all.size());
  return standing.size() == all.size() ? Exit::success : Exit::failure;
}

Exit make_puzzles(match::Assessor& assessor, const Arguments& arguments) {
  constexpr int usual_count = 200;
  constexpr int most_count = 2000;
  constexpr std::size_t between_words = 10;
  const match::Hunt hunt{
      .count = static_cast<std::size_t>(arguments.number("--count", usual_count, 1, most_count)),
      .seed = arguments.seed(1),
      .effort = puzzle_effort(arguments, match::Hunt{}.effort)};
  std::size_t found = 0;
  const auto puzzles = match::find_puzzles(assessor, hunt, [&](const match::Puzzle& /*puzzle*/) {
    if (++found % between_words == 0) fmt::print(stderr, "{} of {}\n", found, hunt.count);
  });
  if (puzzles.empty()) throw std::runtime_error("No position had one clearly best move.");
  fmt::print("{}", match::write_puzzles(assessor.game().info(), puzzles));
  if (found < hunt.count) fmt::print(stderr, "Only {} could be found.\n", found);
  return Exit::success;
}

Exit run_puzzles(const Arguments& arguments) {
  const auto game = load_game(game_file(arguments, arguments.text("GAME")));
  match::Notebook notebook;
  match::Assessor assessor(*game, notebook);
  return arguments.has("--check") ? check_puzzles(assessor, arguments)
                                  : make_puzzles(assessor, arguments);
}

}  // namespace

Command puzzles_command() {
  return {"puzzles",
          "Print puzzles from a game's self-play, for it to embed as puzzles.txt",
          {game_parameter(),
           {"--count", "N", "How many to find (200)"},
           {"--seed", "N", "The seed of the games that are played (1)"},
           {"--movetime", "MS", "Processor time for each legal move (25, or 100 to check)"},
           {"--check", "FILE", "Print only those in the file that stand up to a deeper search"}},
          run_puzzles};
}

}  // namespace parlor::cli
