// parlor engine: one game behind a text protocol on standard input and output.
#include <cstdio>
#include <optional>
#include <utility>

#include <fmt/format.h>

#include "cli/commands/commands.hpp"
#include "cli/games.hpp"
#include "cli/protocols/engine_session.hpp"
#include "platform/terminal.hpp"

namespace parlor::cli {
namespace {

constexpr std::size_t longest_command = 1 << 20;

/// Of a line that is too long, it keeps only enough to tell so.
std::optional<std::string> read_command() {
  std::string line;
  int next = 0;
  while ((next = std::getchar()) != EOF && next != '\n') {
    if (line.size() <= longest_command) line += static_cast<char>(next);
  }
  if (next == EOF && line.empty()) return std::nullopt;
  return line;
}

Exit run_engine(const Arguments& arguments) {
  const auto file = game_file(arguments, arguments.text("GAME"));
  const auto replies = platform::reserve_standard_output();
  const auto game = load_game(file);
  const Info& info = game->info();
  const SearchRequest usual{.level = chosen_level(arguments, info)};
  EngineTable table(*game, chosen_options(arguments, info), chosen_search(arguments, usual));
  if (arguments.has("--movetime")) table.limit_movetime(table.search().movetime);
  EngineSession session(std::move(table));
  while (!session.has_quit()) {
    const auto line = read_command();
    if (!line) break;
    const bool too_long = line->size() > longest_command;
    fmt::print(replies.get(), "{}",
               too_long ? "? the line is too long\n\n" : session.respond(*line));
    if (std::fflush(replies.get()) != 0) throw std::runtime_error("A reply could not be written.");
  }
  return Exit::success;
}

}  // namespace

Command engine_command() {
  return {"engine", "Play through a text protocol (GTP 2) on standard input and output",
          with_search_parameters({game_parameter(), level_parameter(), option_parameter()}),
          run_engine};
}

}  // namespace parlor::cli
