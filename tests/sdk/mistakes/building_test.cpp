// What an author is told by the compiler, the linker and the loader.
#include <parlor/text.hpp>

#include "launcher/plugin/workbench.hpp"

using namespace parlor;
using namespace parlor::test;

namespace {

const std::string compiler = "'" PARLOR_COMPILER "' -std=c++20 ";

constexpr const char* unfinished_source = R"(
struct Game { int helper() const; };
extern "C" __attribute__((visibility("default"))) int parlor_entry() { return Game().helper(); }
)";

std::vector<std::string> lines_with(const std::string& text, std::string_view mark) {
  std::vector<std::string> rests;
  for (const std::string& line : words(text, "\n")) {
    const auto at = line.find(mark);
    if (at != std::string::npos) rests.push_back(line.substr(at + mark.size()));
  }
  return rests;
}

}  // namespace

TEST_CASE("each member that would be passed over is a compile error that says what to write") {
  const std::string file = PARLOR_SOURCE_DIR "/tests/sdk/mistakes/members.inc";
  const Ran ran = Workbench().run("LC_ALL=C " + compiler + "-fsyntax-only -x c++ '" + file +
                                  "' -I '" PARLOR_SOURCE_DIR "/sdk/include'");
  std::vector<std::string> errors = lines_with(ran.error, "error: static");
  CAPTURE(ran.error);
  const std::vector<std::string> expected = lines_with(bytes_of(file), "// error: ");
  REQUIRE_FALSE(expected.empty());
  for (const std::string& words : expected) {
    const auto found = std::ranges::find_if(
        errors, [&](const std::string& error) { return error.find(words) != std::string::npos; });
    CAPTURE(words);
    REQUIRE(found != errors.end());
    errors.erase(found);
  }
  CHECK(errors.empty());
}

TEST_CASE("a function that is declared and not defined is a link error") {
  const Workbench bench;
  bench.put("plugin.cpp", unfinished_source);
  bench.put("CMakeLists.txt",
            "cmake_minimum_required(VERSION 3.22)\n"
            "project(unfinished LANGUAGES CXX)\n"
            "find_package(Parlor 1.1 REQUIRED)\n"
            "parlor_add_game(unfinished SOURCES plugin.cpp)\n");
  const Ran ran = bench.run("cmake -B build -DCMAKE_PREFIX_PATH='" + build_folder.string() +
                            "' && cmake --build build 2>&1");
  CHECK(ran.status != 0);
  CHECK_THAT(ran.out, mentions("undefined") && mentions("Game::helper() const"));
}

TEST_CASE("a missing function of a game that was linked by hand is named as in its source") {
  const Workbench bench;
  bench.put("plugin.cpp", unfinished_source);
  const Ran ran = bench.run(compiler + "-shared -fPIC plugin.cpp -o a.so && parlor check a.so");
  CHECK_THAT(ran.error, mentions("missing symbol: Game::helper() const"));
}
