// parlor check: tests a plugin, in a host, against the SDK's contract.
#include <algorithm>

#include <fmt/format.h>
#include <parlor/text.hpp>

#include "base/text.hpp"
#include "cli/commands/commands.hpp"
#include "cli/progress_line.hpp"
#include "cli/protocols/questions.hpp"
#include "match/players/dice.hpp"
#include "media/decoder/confined_decoder.hpp"
#include "plugin/conformance/conformance.hpp"
#include "plugin/remote/remote_game.hpp"

namespace parlor::cli {
namespace {

void print_breach(const plugin::Breach& breach) {
  fmt::print("        {}\n", base::printable(breach.what));
  if (breach.line.stage == plugin::Line::Stage::setting_up) {
    const std::string edits = base::printable(join(breach.line.moves));
    fmt::print("        In its editor, from {}, after the edits: {}\n",
               base::printable(breach.line.position), edits);
    return;
  }
  const bool anywhere = breach.line == plugin::Line{} && breach.question.index() == 0;
  if (anywhere) return;
  fmt::print("        To get there in `parlor engine`:\n");
  for (const std::string& command : commands_for(breach.line, breach.question)) {
    fmt::print("          {}\n", base::printable(command));
  }
}

void print_conformity(const plugin::Conformity& conformity) {
  const char* passed = conformity.warnings.empty() ? "ok" : "warning";
  fmt::print("{:<8}{}\n", conformity.breach ? "FAILED" : passed, conformity.rule);
  if (conformity.breach) print_breach(*conformity.breach);
  for (const plugin::Breach& warning : conformity.warnings) print_breach(warning);
  std::fflush(stdout);
}

template <class Decoded>
std::optional<Refusal> refusal_in(const Result<Decoded>& decoded) {
  return decoded ? std::nullopt : std::optional(decoded.refusal());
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
  ProgressLine progress;
  const plugin::Facilities facilities{
      .open = [&] { return plugin::remote_game(plan, info); },
      .judge_image =
          [&](std::string_view image, Rect box) {
            return refusal_in(decoder.image(image, media::ImageSize::of(box)));
          },
      .judge_sound = [&](std::string_view sound) { return refusal_in(decoder.sound(sound)); },
      .seed_for_searches = [&](std::uint64_t seed) { return match::seed_for_searches(info, seed); },
      .advanced = [&](std::string_view rule, float share) { progress.show(rule, share); },
      .judged =
          [&](const plugin::Conformity& conformity) {
            progress.clear();
            print_conformity(conformity);
          }};
  const auto all = plugin::check_conformance(facilities, effort);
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
