// parlor check: tests a plugin, in a host, against the SDK's contract.
#include <algorithm>

#include <fmt/format.h>
#include <parlor/text.hpp>

#include "base/text.hpp"
#include "cli/commands/commands.hpp"
#include "media/decoder/confined_decoder.hpp"
#include "plugin/conformance/conformance.hpp"
#include "plugin/remote/remote_game.hpp"

namespace parlor::cli {
namespace {

/// In the words of `parlor engine`.
void print_reproduction(const plugin::Line& line) {
  fmt::print("        To get there in `parlor engine`:\n");
  const auto print_command = [](const std::string& command) {
    fmt::print("          {}\n", base::printable(command));
  };
  for (const auto& [key, value] : line.options) print_command(fmt::format("set {} {}", key, value));
  print_command(line.position.empty() ? "clear_board" : "position " + line.position);
  print_command("moves " + join(line.moves));
}

void print_conformity(const plugin::Conformity& conformity) {
  fmt::print("{:<8}{}\n", conformity.breach ? "FAILED" : "ok", conformity.rule);
  if (const auto& breach = conformity.breach) {
    fmt::print("        {}\n", base::printable(breach->what));
    print_reproduction(breach->line);
  }
  std::fflush(stdout);
}

plugin::Effort chosen_effort(const Arguments& arguments) {
  plugin::Effort effort;
  if (arguments.has("--quick")) {
    effort = {.games = 4, .positions = 24, .stop_time = std::chrono::seconds(2)};
  }
  effort.seed = arguments.seed(0);
  effort.games = arguments.number("--games", effort.games, 1, 100'000);
  return effort;
}

Exit run_check(const Arguments& arguments) {
  const plugin::Effort effort = chosen_effort(arguments);
  const std::string file = arguments.text("FILE");
  plugin::HostPlan plan{.program = plugin::usual_host(),
                        .deadlines = {.stop = 4 * effort.stop_time}};
  Info info;
  try {
    plan.plugin = plugin::copy_plugin(file);
    info = plugin::probe(plan);
  } catch (const plugin::Failure& failure) {
    throw std::runtime_error(fmt::format("{} is rejected: {}.", file, failure.what()));
  }
  fmt::print("{} ({})\n", base::printable(info.name + " " + info.version), info.id);
  media::ConfinedDecoder decoder;
  const auto judge_image = [&](std::string_view image, Rect box) {
    const auto decoded = decoder.image(image, media::ImageSize::of(box));
    return decoded ? std::nullopt : std::optional(decoded.refusal());
  };
  const auto all = plugin::check_conformance([&] { return plugin::remote_game(plan, info); },
                                             judge_image, effort, print_conformity);
  const auto broken = std::ranges::find_if(all, [](auto& each) { return each.breach.has_value(); });
  if (broken == all.end()) return Exit::success;
  throw std::runtime_error(fmt::format("{} breaks the contract: {}.", file, broken->breach->what));
}

}  // namespace

Command check_command() {
  return {"check",
          "Test a plugin against the SDK's contract",
          {{"FILE", "", "The plugin", Presence::required},
           {"--games", "N", "How many random games; 40 by default"},
           {"--seed", "N", "Decides the random games"},
           {"--quick", "", "Try fewer positions, and allow for a slow build"}},
          run_check};
}

}  // namespace parlor::cli
