// What an author is told by `parlor check`.
#include <csignal>

#include <parlor/text.hpp>

#include "launcher/plugin/workbench.hpp"

using namespace parlor;
using namespace parlor::test;

namespace {

/// Checks slipshod.cpp with that slip, as slipshod.so.
Ran check_with(const Workbench& bench, const std::string& slip) {
  std::string bytes = bytes_of(built_game("tests/examples/slipshod"));
  bench.put("slipshod.so", bytes.replace(bytes.find("NO SLIP AT ALL"), slip.size(), slip));
  return bench.run("parlor check --quick slipshod.so");
}

/// Those for the first thing that it reports.
std::string commands_in(const std::string& report) {
  std::string commands;
  for (const std::string& line : words(report, "\n")) {
    if (line.starts_with("          ")) {
      commands += line + "\n";
    } else if (!commands.empty()) {
      break;
    }
  }
  return commands;
}

}  // namespace

TEST_CASE("a game in which running out of time wins is rejected") {
  const Ran ran = check_with(Workbench(), "flag");
  CHECK(ran.status == 1);
  CHECK_THAT(ran.out, mentions("a fallen flag neither a loss nor a draw"));
}

TEST_CASE("a game without a slip gets no warning") {
  const Ran ran = check_with(Workbench(), "none");
  CHECK(ran.status == 0);
  CHECK_THAT(ran.out, !mentions("warning"));
}

TEST_CASE("a failure is given its true cause and commands that reproduce it") {
  using Slip = std::pair<std::string, std::string>;
  const auto [slip, cause] = GENERATE(Slip{"engine", "its Engine chose an illegal move"},
                                      Slip{"huge", "evaluate gave 1000000000"},
                                      Slip{"wheel", "no wheel"}, Slip{"reason", "lost for words"});
  const Workbench bench;
  const Ran checked = check_with(bench, slip);
  CHECK(checked.status == 1);
  CHECK_THAT(checked.error, mentions(cause));
  const Ran again = bench.run("parlor engine slipshod.so", commands_in(checked.out));
  CHECK_THAT(again.out, mentions(cause));
}

TEST_CASE("a crash in one kind of view is reproduced with that view") {
  const Workbench bench;
  const Ran checked = check_with(bench, "draw");
  CHECK_THAT(checked.error, mentions("crashed"));
  const std::string commands = commands_in(checked.out);
  CHECK_THAT(commands, mentions("theme=dark"));
  CHECK(bench.run("parlor engine slipshod.so; exit $?", commands).status == 128 + SIGABRT);
  CHECK(bench.run("parlor engine slipshod.so", "draw theme=dark\n").status == 0);
}

TEST_CASE("an evaluation of the wrong sign and a key that is only the ply count are warned of") {
  using Slip = std::pair<std::string, std::string>;
  const auto [slip, warning] = GENERATE(Slip{"sign", "evaluate seems to have the wrong sign"},
                                        Slip{"seat", "lower in games that Nought goes on to win"},
                                        Slip{"key", "like the different one after"});
  const Ran ran = check_with(Workbench(), slip);
  CHECK(ran.status == 0);
  CHECK_THAT(ran.out, mentions("warning ") && mentions(warning));
}

TEST_CASE("a broken sound is named and a whole one is not") {
  const std::filesystem::path game = built_game("tests/tabletop/race");
  const Ran ran = Workbench().run("parlor check --quick '" + game.string() + "'");
  CHECK_THAT(ran.out, mentions("the sound \"torn.wav\" cannot be played") && !mentions("win.wav"));
}

TEST_CASE("the engine refuses a view or a case that it cannot read") {
  const Workbench bench;
  const auto reply = [&](const std::string& command) {
    const std::filesystem::path game = built_game("tests/examples/slipshod");
    return bench.run("parlor engine '" + game.string() + "'", command + "\n").out;
  };
  CHECK(reply("react target=%62%32") == "= b2\n\n");
  CHECK_THAT(reply("draw theme=pink"), mentions("not one of light, dark, high-contrast"));
  CHECK_THAT(reply("draw width=nan"), mentions("is not a number"));
  CHECK_THAT(reply("draw hover=%2"), mentions("two hex digits"));
  CHECK_THAT(reply("draw colour"), mentions("is not KEY=VALUE"));
  CHECK_THAT(reply("explain none a1 /"), mentions("syntax error"));
}
