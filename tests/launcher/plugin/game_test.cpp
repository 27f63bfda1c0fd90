// The Game interface, in this process and through a host, and the wire beneath it.
#include <parlor/text.hpp>

#include "base/text.hpp"
#include "launcher/plugin/workbench.hpp"
#include "plugin/abi/from_abi.hpp"
#include "plugin/abi/local_game.hpp"
#include "plugin/moves.hpp"
#include "plugin/remote/wire_types.hpp"

using namespace parlor;
using namespace parlor::plugin;
using namespace parlor::test;

namespace {

/// Nim's table, counting the moves that are played through it.
struct CountingNim {
  static inline int plays = 0;

  static const parlor_game& nim() {
    static const Library library(nim_file);
    return library.table();
  }

  static Library library() {
    parlor_game table = nim();
    table.play = [](const parlor_state* state, const char* move, const parlor_out* out) {
      ++plays;
      return nim().play(state, move, out);
    };
    return Library(&table);
  }
};

}  // namespace

TEST_CASE("options take their presets and wrong ones are refused by name") {
  LocalGame nim(nim_file);
  CHECK(nim.status({})->position == "10 first");
  CHECK(nim.status({{{"sticks", "4"}}})->position == "4 first");
  CHECK(nim.status({{{"sticks", "31"}}}).reason() ==
        "The option sticks is a number from 1 to 30, not \"31\".");
  CHECK(nim.status({{{"stones", "4"}}}).reason() ==
        "Nim has no option \"stones\". It has: sticks.");
}

TEST_CASE("a refusal gives its reason in this process and through a host") {
  const auto game =
      GENERATE(true, false) ? hosted(nim_file) : std::make_unique<LocalGame>(nim_file);
  const auto refusal = [&](const std::string& move) {
    return game->status({.position = "2 first", .moves = {move}}).reason();
  };
  CHECK(refusal("3") == "There are not that many left.");
  CHECK_THAT(refusal(std::string("1\0x", 3)), mentions("not UTF-8"));
  CHECK_THAT(refusal(std::string(100'000, '1')), mentions("too long"));
  CHECK_THAT(game->status({.position = "many"}).reason(), mentions("number of sticks"));
}

TEST_CASE("lines that share their beginning are not replayed") {
  LocalGame nim(CountingNim::library());
  const auto plays_for = [&](const char* moves) {
    CountingNim::plays = 0;
    known_status(nim, {.moves = words(moves)});
    return CountingNim::plays;
  };
  CHECK(plays_for("1 1 1") == 3);
  CHECK(plays_for("1") == 0);
  CHECK(plays_for("1 1 1 2") == 1);
  CHECK(plays_for("1 2 1") == 2);
  CHECK(nim.status({.moves = words("1 2 1")})->position == "6 second");
}

TEST_CASE("a struct is read only as far as its size says") {
  parlor_reaction older{.size = offsetof(parlor_reaction, refusal), .move = "a", .refusal = "b"};
  CHECK(from_abi(sized(&older)).move == "a");
  CHECK(from_abi(sized(&older)).refusal.empty());
  older.size = 2 * sizeof older;
  CHECK(from_abi(sized(&older)).refusal == "b");
}

TEST_CASE("a game without extensions is given an opponent and perft") {
  LocalGame nim(nim_file);
  // Bouton's rule: leave a multiple of four.
  for (const int sticks : {5, 6, 7, 9, 10, 11}) {
    const Line line{.position = std::to_string(sticks) + " first"};
    CHECK(nim.think(line, {.level = "hard"}, {}, {}).line.at(0) == std::to_string(sticks % 4));
  }
  CHECK(nim.think({.position = "8 first"}, {.purpose = Purpose::solve}, {}, {}).proof ==
        Proof::loss);
  CHECK(nim.perft({}, 3) == 27);
  CHECK(nim.perft({.position = "3 first"}, 2) == 3);
  CHECK(!*nim.read_records("1 2 3"));
}

TEST_CASE("a host gives the same answers as this process") {
  const auto file = built_game(GENERATE("plugins/chopsticks", "plugins/othello"));
  LocalGame here(file);
  const auto there = hosted(file);
  Info whole = here.info();
  whole.traits.translations = here.translations();
  CHECK((there->info() == whole));
  CHECK((there->meshes() == here.meshes()));
  CHECK((there->record_formats() == here.record_formats()));
  Line line;
  for (int ply = 0; ply < 4; ++ply) {
    const View view{.width = 700, .seat = Seat::second, .time = 0.1F * static_cast<float>(ply)};
    const SearchRequest request{.level = "easy", .seed = 7};
    CHECK((*there->status(line) == *here.status(line)));
    CHECK((there->draw(line, view) == here.draw(line, view)));
    CHECK(there->perft(line, 3) == here.perft(line, 3));
    const auto best = here.think(line, request, {}, {}).line;
    CHECK(there->think(line, request, {}, {}).line == best);
    line.moves.push_back(best.front());
  }
}

TEST_CASE("shown and spoken names come from a host with legal moves and with plies") {
  const auto chopsticks = hosted(built_game("plugins/chopsticks"));
  const auto replay = chopsticks->replay({.moves = {"ll"}}, {"LR"});
  REQUIRE(replay->plies.size() == 2);
  CHECK(replay->plies[0].move == "LL");
  CHECK(replay->plies[0].shown() == "left across");
  CHECK(replay->plies[1].spoken() == "left hand taps their right hand, making 3");
  CHECK(replay->status.ply_of("LR") == replay->plies[1]);
  CHECK(replay->status.ply_of("bump").shown() == "bump");
}

TEST_CASE("a game without names is shown and spoken by its own words") {
  const Status status = known_status(*hosted(nim_file), {});
  CHECK(status.names.empty());
  CHECK(status.ply_of("2").spoken() == "2");
}

TEST_CASE("names must be single lines of text and one for each legal move") {
  const auto checked = [](std::vector<MoveNames> names) {
    check(Status{.legal = {"a", "b"}, .names = std::move(names)});
  };
  CHECK_NOTHROW(checked({{"one way"}, {"", "another"}}));
  CHECK_THROWS_WITH(checked({{"one way"}}), mentions("each legal move"));
  CHECK_THROWS_WITH(checked({{}, {"one\nway"}}), mentions("not one line"));
  CHECK_THROWS_WITH(checked({{}, {"", "\xff"}}), mentions("not UTF-8"));
  CHECK_THROWS_WITH(checked({{}, {std::string(257, 'a')}}), mentions("over 256"));
}

TEST_CASE("typed moves are tidied and a pass that they leave out is played") {
  LocalGame othello(built_game("plugins/othello"));
  Line line;
  REQUIRE(play_moves(othello, line, "E6 f6 c4 c5 c6 d6 g7 f4 g4 g6 e7 h8 h6 g5 g8 f8")->must_pass);
  CHECK(line.moves.front() == "e6");
  CHECK(!play_move(othello, line, "a1"));
  CHECK_THAT(play_moves(othello, line, "b4 z9").reason(), mentions("Move 2, \"z9\""));
  CHECK(line.moves.size() == 16);
  REQUIRE(play_move(othello, line, "b4"));
  CHECK(join({line.moves.begin() + 15, line.moves.end()}) == "f8 pass b4");
}

TEST_CASE("a mesh must hold together and a model must fit its mesh") {
  Mesh mesh{.vertices = {{}, {}, {.bones = {0, 2}}}, .indices = {0, 1, 2}};
  const auto sizes = check(std::vector{mesh});
  Frame frame;
  frame.stage.models = {{.bones = std::vector<Matrix>(3)}};
  CHECK_NOTHROW(check(frame, sizes));
  frame.stage.models[0].bones.pop_back();
  CHECK_THROWS_WITH(check(frame, sizes), mentions("too few bones"));
  mesh.indices.back() = 3;
  CHECK_THROWS_WITH(check(std::vector{mesh}), mentions("beyond its vertices"));
}

TEST_CASE("a message that is cut short or claims too much is malformed") {
  const Frame frame = LocalGame(nim_file).draw({}, {});
  const std::string bytes = wire::encode(frame);
  CHECK((wire::Decoder(bytes).last<Frame>() == frame));
  for (std::size_t size = 0; size < bytes.size(); size += 7) {
    REQUIRE_THROWS_AS(wire::Decoder(bytes.substr(0, size)).last<Frame>(), Failure);
  }
  CHECK_THROWS_AS(wire::Decoder(bytes + "x").last<Frame>(), Failure);
  CHECK_THROWS_AS(wire::Decoder(bytes, sizeof(Shape)).last<Frame>(), Failure);
  CHECK_THROWS_AS(wire::Decoder(wire::encode(UINT32_MAX) + bytes).last<Frame>(), Failure);
}

TEST_CASE("text for a terminal loses its control characters and keeps its letters") {
  CHECK(base::printable("Zoë\n太郎\x1b[2J\xc2\x9b\xff") == "Zoë 太郎\ufffd[2J\ufffd\ufffd");
  CHECK(base::repaired("太郎です", 4) == "太郎…");
  CHECK(!base::is_text("\xed\xa0\x80"));
}
