// parlor uci: a game's engine behind the Universal Chess Interface on standard input and output.
#include <atomic>
#include <cstdio>
#include <random>

#include <fmt/format.h>

#include "cli/commands/commands.hpp"
#include "cli/games.hpp"
#include "cli/protocols/uci_session.hpp"
#include "platform/line_reader.hpp"
#include "platform/terminal.hpp"

namespace parlor::cli {
namespace {

Exit run_uci(const Arguments& arguments) {
  const auto file = game_file(arguments, arguments.text("GAME", "chess"));
  const auto replies = platform::reserve_standard_output();
  // This copy keeps the library loaded while the session's come and go.
  const auto game = load_game(file);
  expect_uci(game->info());
  const SearchRequest usual = chosen_search(
      arguments, {.level = chosen_level(arguments, game->info()), .seed = std::random_device()()});

  std::atomic_flag news;
  const auto wake = [&] {
    news.test_and_set();
    news.notify_one();
  };
  base::Mailbox mailbox(wake);
  UciSession session([&] { return load_game(file); }, usual, mailbox,
                     [&](const std::string& line) {
                       fmt::print(replies.get(), "{}\n", line);
                       if (std::fflush(replies.get()) != 0) {
                         throw std::runtime_error("A reply could not be written.");
                       }
                     });
  platform::LineReader input(platform::open_input("-"), wake);
  while (!session.finished()) {
    news.wait(false);
    news.clear();
    mailbox.deliver();
    while (const auto line = input.take()) session.hear(*line);
    if (input.ended()) session.hear_end();
  }
  return Exit::success;
}

}  // namespace

Command uci_command() {
  return {"uci", "Be a chess engine for another program, in UCI on standard input and output",
          with_search_parameters(
              {{"GAME", "", "A game that speaks UCI; chess by default"}, level_parameter()}),
          run_uci};
}

}  // namespace parlor::cli
