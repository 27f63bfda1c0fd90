// parlor bench: how fast each game counts, thinks and solves.
#include "cli/bench/bench.hpp"

#include <algorithm>
#include <span>

#include <fmt/format.h>
#include <parlor/random.hpp>

#include "base/text.hpp"
#include "cli/bench/solved_set.hpp"
#include "cli/bench/stopwatch.hpp"
#include "cli/games.hpp"
#include "platform/files.hpp"
#include "plugin/catalog/listing.hpp"
#include "plugin/moves.hpp"
#include "plugin/options.hpp"

namespace parlor::cli {
namespace {

using plugin::Line;

double millions_a_second(std::uint64_t count, double seconds) {
  return static_cast<double>(count) / std::max(seconds, 1e-6) / 1e6;
}

/// The depth depends on the counts alone, so it is the same on every machine.
void bench_perft(plugin::Game& game, const Options& options) {
  constexpr std::uint64_t enough = 3'000'000;
  constexpr int deepest = 20;
  std::string figures;
  std::uint64_t count = 0;
  for (int depth = 1; depth <= deepest && count < enough; ++depth) {
    const Stopwatch watch;
    count = game.perft({options}, depth);
    if (count == 0) break;
    figures = fmt::format("  perft {}: {} sequences, {:.1f} million a second\n", depth, count,
                          millions_a_second(count, watch.processor_seconds()));
  }
  fmt::print("{}", figures);
}

/// One move in four is random and the rest are a weak level's, for variety with some sense.
Line sample_game(plugin::Game& game, const Options& options, Random& random) {
  constexpr std::size_t longest = 120;
  const auto& levels = game.info().levels;
  const SearchRequest search{.level = levels[levels.size() > 2 ? 1 : 0].id,
                             .seed = random.next(),
                             .movetime = std::chrono::milliseconds(10)};
  Line line{options};
  for (auto status = plugin::known_status(game, line);
       !status.over() && line.moves.size() < longest; status = plugin::known_status(game, line)) {
    line.moves.push_back(random.below(4) == 0 ? random.pick(status.legal)
                                              : game.think(line, search, {}, {}).line.front());
  }
  return line;
}

/// Unfinished positions from every stage of several games.
std::vector<Line> sample_positions(plugin::Game& game, const Options& options, Random& random) {
  std::vector<Line> positions;
  for (int games = 0; games < 8; ++games) {
    for (Line line = sample_game(game, options, random); !line.moves.empty();) {
      line.moves.pop_back();
      positions.push_back(line);
    }
  }
  random.shuffle(positions);
  return positions;
}

/// Gives the nodes that were searched.
std::uint64_t bench_level(plugin::Game& game, std::span<const Line> positions,
                          const SearchRequest& search) {
  std::uint64_t nodes = 0;
  double total = 0;
  double worst = 0;
  for (const Line& line : positions) {
    const Stopwatch watch;
    nodes += game.think(line, search, {}, {}).nodes;
    total += watch.processor_seconds();
    worst = std::max(worst, watch.processor_seconds());
  }
  fmt::print("  {:<10} {:>9} {:>9.2f} {:>9.2f} {:>11.2f}\n", search.level, positions.size(),
             1000 * total / std::max<double>(positions.size(), 1), 1000 * worst,
             millions_a_second(nodes, total));
  return nodes;
}

void bench_levels(plugin::Game& game, std::span<const Line> positions, const Arguments& arguments) {
  const auto limit = static_cast<std::size_t>(arguments.number("--limit", 100, 1, 1'000'000));
  SearchRequest search = chosen_search(arguments, {.movetime = std::chrono::milliseconds(200)});
  std::uint64_t signature = 0;
  fmt::print("  {:<10} {:>9} {:>9} {:>9} {:>11}\n", "level", "positions", "mean ms", "worst ms",
             "M/s");
  for (const Level& level : game.info().levels) {
    if (arguments.text("--level", level.id) != level.id) continue;
    search.level = level.id;
    const bool timed = Thinking<std::string>{search}.timed();
    const std::size_t share = timed ? 20 : level.id == "expert" ? 5 : 1;
    const std::size_t count = std::min(positions.size(), (limit + share - 1) / share);
    const std::uint64_t nodes = bench_level(game, positions.first(count), search);
    if (!timed) signature += nodes;
  }
  fmt::print("  signature: {} nodes\n", signature);
}

void bench_game(const std::filesystem::path& file, const Arguments& arguments,
                const FurtherFigures& further) {
  const auto game = load_game(file);
  const Info& info = game->info();
  const Options options = chosen_options(arguments, info);
  value_of<UsageError>(plugin::find_level(info, arguments.text("--level", info.defaults.level)));
  Random random(arguments.seed(0));
  fmt::print("{} ({})\n", base::printable(info.name), info.id);
  if (!arguments.has("--frames")) {
    bench_perft(*game, options);
    bench_levels(*game, sample_positions(*game, options, random), arguments);
  }
  if (further && !arguments.has("--level")) {
    further(arguments, file, sample_game(*game, options, random));
  }
  std::fflush(stdout);
}

/// A position whose counts are all too large is left out with them.
void drop_counts_beyond(std::uint64_t most_leaves, std::vector<Problem>& problems) {
  const auto too_large = [&](const PerftCount& count) { return count.leaves > most_leaves; };
  std::erase_if(problems, [&](const Problem& problem) {
    return !problem.perft.empty() && std::ranges::all_of(problem.perft, too_large);
  });
  for (Problem& problem : problems) std::erase_if(problem.perft, too_large);
  if (problems.empty()) throw UsageError("--leaves is less than every count in the file.");
}

std::vector<Problem> chosen_problems(const Arguments& arguments) {
  const std::string file = arguments.text("--set");
  const auto all = read_problems(platform::read_file(file, 64 << 20));
  if (!all) throw std::runtime_error(fmt::format("{}: {}", file, all.reason()));
  const auto size = static_cast<int>(all->size());
  const int skipped = arguments.number("--skip", 0, 0, size - 1);
  const int count = std::min(arguments.number("--limit", size, 1, 1'000'000), size - skipped);
  std::vector<Problem> chosen(all->begin() + skipped, all->begin() + skipped + count);
  if (arguments.has("--leaves")) {
    drop_counts_beyond(arguments.number("--leaves", 1, 1, 2'000'000'000), chosen);
  }
  return chosen;
}

Exit bench_set(const Arguments& arguments) {
  if (!arguments.has("GAME")) throw UsageError("--set needs a GAME.");
  const SearchRequest search = chosen_search(arguments);
  const std::vector<Problem> problems = chosen_problems(arguments);
  const auto game = load_game(game_file(arguments, arguments.text("GAME")));
  const Options options = chosen_options(arguments, game->info());
  std::size_t right = 0;
  std::uint64_t nodes = 0;
  const Stopwatch all;
  for (const Problem& problem : problems) {
    const Stopwatch one;
    const Attempt tried = attempt(*game, problem, options, search);
    nodes += tried.nodes;
    right += tried.mistake ? 0 : 1;
    if (tried.mistake) {
      fmt::print("line {}: WRONG: {}; expected {}\n", problem.line_number,
                 base::printable(tried.answer), base::printable(*tried.mistake));
    } else if (problems.size() <= 50 || (one.seconds() >= 1 && !problem.tactic)) {
      fmt::print("line {}: {}, {} nodes, {:.3f} s\n", problem.line_number, tried.answer,
                 tried.nodes, one.seconds());
    }
    std::fflush(stdout);
  }
  const double busy = all.processor_seconds();
  fmt::print("{:.3f} s, {:.3f} s of processor time, {:.3f} ms a position, {:.2f} M/s\n",
             all.seconds(), busy, 1000 * busy / problems.size(), millions_a_second(nodes, busy));
  fmt::print("{} of {} correct, {} nodes\n", right, problems.size(), nodes);
  if (right == problems.size()) return Exit::success;
  throw std::runtime_error(fmt::format("{} of the answers are wrong.", problems.size() - right));
}

/// A game that was only dropped in is not loaded unconfined unless it is named.
std::vector<std::filesystem::path> games_to_bench(const Arguments& arguments) {
  if (arguments.has("GAME")) return {game_file(arguments, arguments.text("GAME"))};
  std::vector<std::filesystem::path> files;
  for (const auto& listed : plugin::list_plugins({arguments.folders().bundled_plugins})) {
    files.push_back(listed.file);
  }
  if (files.empty()) throw std::runtime_error("There are no bundled games to measure.");
  return files;
}

}  // namespace

Command bench_command(FurtherFigures further) {
  return {"bench", "Measure the games' speed, or check and time a file of solved positions",
          with_search_parameters({
              {"GAME", "", "A game's id; all the bundled games by default"},
              {"--set", "FILE", "Solve the positions in this file"},
              {"--skip", "N", "Leave out the first positions of the set"},
              {"--limit", "N", "Use at most this many positions"},
              {"--leaves", "N", "Leave out the set's perft counts that are larger"},
              {"--level", "ID", "Measure only this level"},
              {"--frames", "", "Measure only the frame times"},
              {"--window", "", "Measure frames in a window on the display, and not in memory"},
              option_parameter(),
          }),
          [further = std::move(further)](const Arguments& arguments) {
            if (arguments.has("--set")) return bench_set(arguments);
            for (const auto& file : games_to_bench(arguments)) bench_game(file, arguments, further);
            return Exit::success;
          }};
}

}  // namespace parlor::cli
