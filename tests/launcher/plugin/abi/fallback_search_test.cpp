// The launcher's own search, for games with chance and for one player that bring none.
#include <list>

#include <parlor/text.hpp>

#include "launcher/plugin/workbench.hpp"
#include "platform/library_file.hpp"
#include "plugin/abi/local_game.hpp"

using namespace parlor;
using namespace parlor::plugin;

namespace {

/// A template's table without its extensions, as a game in C may be.
parlor_game bare_table(const std::string& id) {
  static std::list<platform::SharedLibrary> loaded;
  const auto& library = loaded.emplace_back(test::built_game("tests/template/" + id));
  REQUIRE_FALSE(library.defect());
  parlor_game table = *library.find<decltype(parlor_entry)>("parlor_entry")();
  table.extension = nullptr;
  return table;
}

std::string sixes(int count) {
  std::string moves;
  for (int roll = 0; roll < count; ++roll) moves += "roll 6 ";
  return moves;
}

}  // namespace

TEST_CASE("the launcher's search weighs a roll and does not choose its outcome") {
  const parlor_game table = bare_table("pig");
  LocalGame pig{Library(&table)};
  const auto think = [&](const std::string& moves) {
    return pig.think({.moves = words(moves)}, {.level = "hard"}, {}, {});
  };
  // With 96 in hand against 96, most rolls win at once, and none is sure to.
  const Report daring = think(sixes(16) + "hold " + sixes(16));
  CHECK(daring.line.front() == "roll");
  CHECK(daring.proof == Proof::none);
  CHECK((daring.chance > 0.6F && daring.chance < 0.9F));
  // With 78 in hand against nothing, a 1 would throw away a game that is nearly won.
  CHECK(think(sixes(13)).line.front() == "hold");
}

TEST_CASE("the launcher's search solves a game for one") {
  constexpr std::size_t jumps = 31;
  constexpr std::size_t left = 9;
  const SearchRequest request{.purpose = Purpose::solve};
  LocalGame guided(test::built_game("tests/template/peg-solitaire"));
  Line line{.moves = guided.think({}, request, {}, {}).line};
  REQUIRE(line.moves.size() == jumps);
  line.moves.resize(jumps - left);

  const parlor_game table = bare_table("peg-solitaire");
  LocalGame bare{Library(&table)};
  const Report found = bare.think(line, request, {}, {});
  CHECK(found.proof == Proof::win);
  line.moves.insert(line.moves.end(), found.line.begin(), found.line.end());
  CHECK(bare.status(line)->scores[0] == "1 peg");
}
