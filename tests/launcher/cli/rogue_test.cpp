// What the built program does about a game that misbehaves, or a kernel that cannot confine it.
#include <array>
#include <csignal>
#include <cstdio>

#include "launcher/plugin/workbench.hpp"
#include "platform/descriptor.hpp"
#include "platform/terminal.hpp"

using namespace parlor;
using namespace parlor::test;

TEST_CASE("only the start of a flood reaches the terminal") {
  const Workbench bench;
  bench.put("rogue.so", rogue_bytes("rogue load flood"));
  const Ran ran = bench.run("parlor check --quick rogue.so");
  CHECK(ran.status == 0);
  CHECK(!ran.error.empty());
  CHECK(ran.error.size() < 200'000);
}

TEST_CASE("without Landlock and seccomp games still load and the user is told") {
  const Workbench bench;
  bench.put("games/nim.so", bytes_of(nim_file));
  const Ran ran = bench.run("'" + (build_folder / "tests/bin/old_kernel").string() +
                            "' /bin/sh -c 'parlor plugins --plugins games | grep nim.so'");
  CHECK_THAT(ran.out, mentions(" ok "));
  CHECK_THAT(ran.error, mentions("not confined"));
}

TEST_CASE("a hung host dies with a launcher that is killed") {
  const Workbench bench;
  bench.put("rogue.so", rogue_bytes("rogue load hang"));
  const platform::Stream launcher(
      ::popen(bench.in_shell("echo $$ && exec parlor check rogue.so").c_str(), "r"), ::pclose);
  std::array<char, 32> line{};
  REQUIRE(std::fgets(line.data(), line.size(), launcher.get()) != nullptr);
  const int id = std::stoi(line.data());
  REQUIRE(eventually([&] { return hosts_of(id) == 1; }));
  ::kill(id, SIGKILL);
  CHECK(eventually([&] { return hosts_of(id) == 0; }));
}

TEST_CASE("a failed check prints moves that reproduce the failure") {
  const Workbench bench;
  bench.put("rogue.so", rogue_bytes("rogue play throw"));
  const Ran checked = bench.run("parlor check rogue.so");
  CHECK(checked.status == 1);
  CHECK_THAT(checked.error, mentions("a tantrum"));
  const std::string commands = checked.out.substr(checked.out.find("clear_board"));
  CHECK_THAT(bench.run("parlor engine rogue.so", commands).out, mentions("a tantrum"));
}
