// A plugin that misbehaves costs nothing, and one that reaches out is kept in.
#include <fcntl.h>
#include <unistd.h>

#include "launcher/plugin/workbench.hpp"
#include "platform/descriptor.hpp"
#include "plugin/abi/local_game.hpp"
#ifndef _WIN32
#include "launcher/plugin/host/confinement.hpp"
#endif

using namespace parlor;
using namespace parlor::plugin;
using namespace parlor::test;
using namespace std::chrono_literals;

namespace {

using Fault = std::pair<std::string, std::string>;

std::unique_ptr<Game> hosted_rogue(const std::string& orders, Deadlines deadlines = {}) {
  return hosted(Workbench().put("rogue.so", rogue_bytes("rogue " + orders)), deadlines);
}

/// The same attempt must succeed in this process, or its failure in a host would prove nothing.
void expect_kept_out(const std::string& attempt) {
  const Workbench bench;
  const auto file = bench.put("rogue.so", rogue_bytes("rogue reach " + attempt));
  INFO(attempt);
  CHECK(hosted(file)->info().summary == "kept out");
  CHECK(LocalGame(file).info().summary == "reached");
}

}  // namespace

TEST_CASE("after a game fails play carries on from the same moves") {
  const auto [fault, reason] = GENERATE(
      Fault{"crash", "it crashed (Aborted)"}, Fault{"throw", "threw an exception: a tantrum"},
      Fault{"exit", "it exited with status 7"}, Fault{"babble", "malformed message"},
      Fault{"boast", "too large"}, Fault{"hang", "stopped responding"});
  const auto game = hosted_rogue("play " + fault, {.call = fault == "hang" ? 1s : 20s});
  CHECK_THROWS_WITH(game->status({.moves = {"2", "3"}}), mentions(reason));
  CHECK(game->status({.moves = {"2", "1"}})->position == "7 first");
}

TEST_CASE("a game that takes too much memory fails alone") {
  const auto game = hosted_rogue("play eat", {.call = 20s});
  CHECK_THROWS_WITH(game->status({.moves = {"2", "3"}}), mentions("ran out of memory"));
  CHECK(game->status({.moves = {"2", "1"}})->position == "7 first");
  CHECK_THROWS_WITH(hosted_rogue("load eat"), mentions("out of memory"));
}

TEST_CASE("a game that floods its output plays on") {
  CHECK(hosted_rogue("play flood")->status({.moves = {"3"}})->position == "7 second");
}

TEST_CASE("a malformed draw list never reaches the renderer") {
  const auto [fault, reason] = GENERATE(
      Fault{"nan", "coordinate of nan"}, Fault{"form", "unknown form"}, Fault{"text", "not UTF-8"},
      Fault{"points", "more than 200000 points"}, Fault{"null", "null pointer"},
      Fault{"many", "more than 20000 shapes"}, Fault{"mesh", "mesh 5"});
  const auto game = hosted_rogue("draw " + fault);
  CHECK_THROWS_WITH(game->draw({}, {}), mentions(reason));
  CHECK(game->status({})->position == "10 first");
}

TEST_CASE("a search that gives no legal move is a failure") {
  const auto [fault, reason] = GENERATE(Fault{"illegal", "illegal move \"9\""},
                                        Fault{"silent", "gave no move"}, Fault{"crash", "crashed"});
  CHECK_THROWS_WITH(hosted_rogue("think " + fault)->think({}, {}, {}, {}), mentions(reason));
}

TEST_CASE("a search ends when it is no longer wanted whether or not it listens") {
  const auto game = hosted_rogue(GENERATE("think ponder", "think hang"));
  std::stop_source stop;
  const Report report = game->think({}, {.purpose = Purpose::solve}, stop.get_token(),
                                    [&](const Report&) { stop.request_stop(); });
  CHECK(report.line == std::vector<std::string>{"1"});
  CHECK(game->status({.moves = {"1"}})->position == "9 second");
}

TEST_CASE("an overdue search gives its best move or counts as hung") {
  const Deadlines hurried{.call = 1s, .think = 0s};
  const SearchRequest request{.movetime = 10ms};
  CHECK(hosted_rogue("think ponder", hurried)->think({}, request, {}, {}).line.at(0) == "1");
  CHECK_THROWS_WITH(hosted_rogue("think hang", hurried)->think({}, request, {}, {}),
                    mentions("stopped responding"));
}

TEST_CASE("a host does not inherit the environment") {
  set_variable("PARLOR_TEST_SECRET", "diary");
  expect_kept_out("variable PARLOR_TEST_SECRET");
}

#ifndef _WIN32
TEST_CASE("a host keeps the user's files from a game while it loads") {
  if (!kernel_confines()) return;
  const Workbench bench;
  const std::string secret = bench.put("secret", "diary");
  expect_kept_out("read " + secret);
  expect_kept_out("list " + (bench / "").string());
  expect_kept_out("write " + secret);
  expect_kept_out("write " + (bench / "new").string());
  expect_kept_out("truncate " + secret);
  expect_kept_out("remove " + secret);
}

TEST_CASE("a host keeps the network and other programs from a game") {
  if (!kernel_confines()) return;
  const Listener listener;
  expect_kept_out("socket " + listener.port);
  expect_kept_out("program");
  expect_kept_out("signal " + std::to_string(::getpid()));
}

TEST_CASE("a host inherits no descriptors") {
  const Workbench bench;
  const platform::Descriptor opened(::open(bench.put("secret", "diary").c_str(), O_RDONLY));
  for (const int least : {5, 20}) {
    const platform::Descriptor left_open(::fcntl(opened.get(), F_DUPFD, least));
    expect_kept_out("descriptor " + std::to_string(left_open.get()));
  }
}

TEST_CASE("a confined game can start threads") {
  CHECK(hosted_rogue("reach thread")->info().summary == "reached");
}

TEST_CASE("a host outlives the thread that started it and ends with its game") {
  auto game = hosted(nim_file);
  CHECK(hosts_of(::getpid()) == 0);
  std::thread([&] { static_cast<void>(game->status({})); }).join();
  CHECK(game->status({.moves = {"1"}})->position == "9 second");
  CHECK(hosts_of(::getpid()) == 1);
  game.reset();
  CHECK(hosts_of(::getpid()) == 0);
}
#endif
