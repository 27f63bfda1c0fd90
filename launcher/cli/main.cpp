// parlor: the options that every subcommand accepts, and the list of subcommands.
#include "cli/bench/bench.hpp"
#include "cli/bench/frame_bench.hpp"
#include "cli/commands/commands.hpp"
#include "platform/files.hpp"
#include "platform/terminal.hpp"

namespace parlor::cli {
namespace {

Command program() {
  return {.name = "parlor",
          .summary = "Table games to play offline",
          .parameters =
              {
                  {"--saves", "DIR", "Keep profiles and saved games here"},
                  {"--plugins", "DIR", "Look for games here too (repeatable)", Presence::repeated},
                  {"--renderer", "NAME", "How to draw", Presence::optional, {"auto", "software"}},
                  {"--language", "TAG", "The window's language: en, de, es, fr, ja, ar or pseudo"},
                  {"--script", "FILE", "Drive the window from a file, or - for standard input"},
              },
          .run = run_launcher,
          .subcommands = {
              play_command(),
              join_command(),
              plugins_command(),
              profile_command(),
              engine_command(),
              uci_command(),
              match_command(),
              import_command(),
              export_command(),
              review_command(),
              bench_command(bench_frames),
              new_command(),
              check_command(),
              puzzles_command(),
          }};
}

}  // namespace
}  // namespace parlor::cli

int main(int count, char** arguments) {
  parlor::platform::survive_file_size_limit();
  return static_cast<int>(parlor::cli::run_program(
      parlor::cli::program(), parlor::platform::join_terminal(count, arguments)));
}
