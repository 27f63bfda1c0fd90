// The subcommands that need no profile and no window, through the built program.
#include <algorithm>

#include <parlor/text.hpp>

#include "launcher/plugin/workbench.hpp"

using namespace parlor;
using namespace parlor::test;

namespace {

/// After these moves Black must pass, and White has b4, c3 and g3.
const std::string until_pass = "moves e6 f6 c4 c5 c6 d6 g7 f4 g4 g6 e7 h8 h6 g5 g8 f8";

struct NimBench : Workbench {
  NimBench() { put("games/nim.so", bytes_of(nim_file)); }

  Ran parlor(const std::string& arguments, const std::string& input = {}) const {
    return run("parlor --plugins games " + arguments, input);
  }

  /// Each command's reply must begin with the text beside it.
  void converse(const std::string& game,
                const std::vector<std::pair<std::string, std::string>>& dialogue) const {
    std::string input;
    for (const auto& [command, reply] : dialogue) input += command + "\r\n\n# a comment\n";
    std::string output = parlor("engine " + game, input).out;
    for (const auto& [command, reply] : dialogue) {
      INFO(command.substr(0, 80));
      const auto end = output.find("\n\n");
      REQUIRE(end != std::string::npos);
      CHECK(output.substr(0, std::min(reply.size(), end + 1)) == reply);
      output.erase(0, end + 2);
    }
    CHECK(output.empty());
  }
};

}  // namespace

TEST_CASE("a wrong call exits with 2 and failed work with 1 and both name the cause") {
  using Case = std::tuple<std::string, int, std::string>;
  const auto [arguments, status, cause] = GENERATE(
      Case{"frobnicate", 2, "frobnicate"}, Case{"engine", 2, "GAME"},
      Case{"plugins --renderer chalk", 2, "chalk"}, Case{"match nim easy wizard", 2, "wizard"},
      Case{"match nim easy easy --games 0", 2, "--games"},
      Case{"match nim easy easy --seed -1", 2, "--seed"},
      Case{"engine nim --option sticks=99", 2, "1 to 30"}, Case{"new ../up", 2, "not an id"},
      Case{"bench --set input", 2, "GAME"}, Case{"engine go", 1, "no game \"go\""},
      Case{"check input", 1, "not a library"}, Case{"bench nim --set absent", 1, "absent"},
      Case{"match nim easy gtp:true", 1, "ended before"},
      Case{"match nim easy gtp:cat", 1, "did not answer in GTP"},
      Case{"plugins >/dev/full", 1, "No space"});
  const Ran ran = NimBench().parlor(arguments);
  INFO(arguments);
  CHECK(ran.status == status);
  CHECK_THAT(ran.error, mentions(cause));
  CHECK(ran.out.empty());
}

TEST_CASE("the common options are accepted before and after a subcommand") {
  const NimBench bench;
  bench.put("more/rogue.so", rogue_bytes("rogue"));
  const Ran ran = bench.parlor("--saves a plugins --plugins more --renderer software --saves b");
  CHECK_THAT(ran.out, mentions("games/nim.so") && mentions("more/rogue.so"));
  CHECK_THAT(bench.parlor("match --help").out, mentions("--games"));
  CHECK(bench.parlor("match --version").out.starts_with("parlor 1."));
}

TEST_CASE("any file name stays text in the list of plugins") {
  const NimBench bench;
  bench.put("games/a\"b\x1b\xff.so", "junk");
  CHECK_THAT(bench.parlor("plugins").out, mentions("a\"b\ufffd\ufffd.so: not a library"));
  CHECK_THAT(bench.parlor("plugins --json").out,
             mentions("a\\\"b\\u001B\ufffd.so\"") && mentions("\"status\": \"rejected\""));
}

TEST_CASE("the engine plays and a failed command changes nothing") {
  NimBench().converse("nim", {{"7 protocol_version", "=7 2\n"},
                              {"known_command perft", "= true\n"},
                              {"fly", "? unknown command\n"},
                              {"undo", "? cannot undo\n"},
                              {"set sticks 9", "= \n"},
                              {"moves 1 2", "= \n"},
                              {"moves 1 4", "? illegal move \"4\": Take one"},
                              {"position none", "? A position is"},
                              {"play white 1", "? illegal move: it is black's turn\n"},
                              {"play black", "? syntax error"},
                              {"set level wizard", "? Nim has no level"},
                              {"set sticks 0", "? The option sticks"},
                              {"perft -1", "? the depth is"},
                              {std::string(2 << 20, 'x'), "? the line is too long\n"},
                              {"showboard", "= 6 first\nblack to move\n"},
                              {"perft 2", "= 9\n"},
                              {"solve", "= win 3 2 "},
                              {"best", "= 2\n"},
                              {"genmove B", "= 2\n"},
                              {"result", "= ongoing\n"},
                              {"moves 1 3", "= \n"},
                              {"result", "= first the last stick\n"},
                              {"legal", "= \n"},
                              {"best", "? The game is over"},
                              {"undo", "= \n"},
                              {"legal", "= 1 2 3\n"},
                              {"quit", "= \n"}});
}

TEST_CASE("the engine takes a pass whether it is given or left out") {
  NimBench().converse("othello", {{"boardsize 19", "? unacceptable size\n"},
                                  {"boardsize 8", "= \n"},
                                  {until_pass, "= \n"},
                                  {"legal", "= pass\n"},
                                  {"play black b4", "? illegal move"},
                                  {"play white B4", "= \n"},
                                  {"undo", "= \n"},
                                  {"genmove black", "= pass\n"},
                                  {"perft 1", "= 3\n"},
                                  {"clear_board", "= \n"},
                                  {"moves d3 c3 b3 d2 e1 d6 d7 e3 f4", "= \n"},
                                  {"final_score", "= B+13\n"}});
}

TEST_CASE("the engine follows a whole game as Quarry tells it") {
  std::vector<std::pair<std::string, std::string>> dialogue = {
      {"protocol_version", "= 2\n"},   {"known_command list_games", "= true\n"},
      {"list_games", "= Othello\n"},   {"set_game Othello", "= \n"},
      {"boardsize 8", "= \n"},         {"clear_board", "= \n"},
      {"time_settings 40 0 0", "= \n"}};
  // Quarry never mentions a pass: White simply moves again, at each ">".
  bool blacks_turn = true;
  for (const std::string& move : words(
           "C4 E3 F6 E6 D6 C6 F2 D7 C8 E2 B6 D3 C3 C5 F4 F3 G3 F5 D1 G4 H5 H3 B4 B5 A6 F1 G2 H2 G6 "
           "B3 B2 H1 C2 G1 H4 A5 A4 H6 D2 A3 A2 G5 > A1 B1 H7 > E1 > A7 B7 C1 > F7 E7 E8 F8 D8 G7 "
           "H8 > G8 > C7")) {
    if (move != ">")
      dialogue.emplace_back((blacks_turn ? "play black " : "play white ") + move, "= \n");
    blacks_turn = !blacks_turn;
  }
  // The margin is Quarry's own count.
  dialogue.insert(
      dialogue.end(),
      {{"time_left white 22 0", "= \n"}, {"genmove white", "= b8\n"}, {"final_score", "= W+63\n"}});
  NimBench().converse("othello", dialogue);
}

TEST_CASE("the engine plays by the clock and not by a longer move time") {
  // Without the clock, each of these moves would outlast the test's own time limit.
  NimBench().converse("othello --book off --movetime 86400000",
                      {{"time_settings 1 0 0", "= \n"},
                       {"genmove black", "= "},
                       {"time_settings 86400 0 0", "= \n"},
                       {"time_left white 1 5", "= \n"},
                       {"genmove white", "= "},
                       {"set movetime 5", "= \n"},
                       {"genmove black", "= "}});
}

TEST_CASE("the engine names what is wrong with a game or a komi or a clock") {
  NimBench().converse("nim", {{"list_games", "= Nim\n"},
                              {"set_game NIM", "= \n"},
                              {"set_game Go", "? unsupported game: this engine plays Nim\n"},
                              {"set_game", "? syntax error: set_game takes NAME\n"},
                              {"komi -6.5", "= \n"},
                              {"komi nan", "? syntax error: komi is a number"},
                              {"time_settings 60 0", "? syntax error: time_settings takes"},
                              {"time_settings soon 0 0", "? syntax error: a time in seconds is"},
                              {"time_left red 5 0", "? syntax error: the colour is"},
                              {"time_left b 5 x", "? syntax error: a count of moves is"},
                              {"time_left b -1 0", "= \n"},
                              {"genmove b", "= "}});
}

TEST_CASE("the engine stops at a draw by repetition but perft does not") {
  NimBench().converse("chopsticks", {{"set splits any", "= \n"},
                                     {"moves split02 split02 split11 split11", "= \n"},
                                     {"moves split02 split02 split11 split11", "= \n"},
                                     {"result", "= draw"},
                                     {"legal", "= \n"},
                                     {"moves LL", "? illegal move"},
                                     {"perft 1", "= 6\n"}});
}

TEST_CASE("a match alternates the seats") {
  // From ten sticks the first seat wins with best play.
  const Ran ran = NimBench().parlor("match nim hard hard --games 5 --opening 0");
  CHECK(ran.out == "3 0 2\n");
  CHECK_THAT(ran.error, mentions("5 of 5 games"));
}

TEST_CASE("a match pairs its openings and varies them and repeats by seed") {
  const NimBench bench;
  const std::string match = "match othello easy random --games 4 --moves --seed ";
  const std::string out = bench.parlor(match + "1").out;
  std::vector<std::string> openings;
  for (const std::string& line : words(out, "\n")) {
    const auto parts = words(line);
    if (parts.size() > 6) openings.push_back(join({parts.begin() + 2, parts.begin() + 6}));
  }
  REQUIRE(openings.size() == 4);
  CHECK(openings[0] == openings[1]);
  CHECK(openings[1] != openings[2]);
  CHECK(openings[2] == openings[3]);
  CHECK(bench.parlor(match + "1").out == out);
  CHECK(bench.parlor(match + "2").out != out);
}

TEST_CASE("a match copes with an engine that refuses to hear of passes") {
  const NimBench bench;
  bench.put("engine.sh", "sed -u 's/.* pass$/no_passes/' | parlor engine othello --level beginner");
  const Ran ran = bench.parlor("match othello easy 'gtp:sh engine.sh' --games 10 --moves");
  CHECK(ran.status == 0);
  CHECK_THAT(ran.out, mentions(" pass "));
}

TEST_CASE("an engine that resigns loses and one that cheats ends the match") {
  const NimBench bench;
  bench.put("engine.sh", R"(while read -r line; do printf '= %s\r\n\r\n' "$1"; done)");
  const std::string match = "match nim easy --games 2 --opening 0 ";
  CHECK(bench.parlor(match + "'gtp:sh engine.sh resign'").out == "2 0 0\n");
  CHECK_THAT(bench.parlor(match + "'gtp:sh engine.sh 9'").error, mentions("illegal move \"9\""));
}

TEST_CASE("the benchmark's signature repeats") {
  const NimBench bench;
  const auto signature = [&](const std::string& seed) {
    return bench.parlor("bench nim --limit 10 --level hard --seed " + seed + " | grep signature")
        .out;
  };
  CHECK(signature("1") == signature("1"));
  CHECK(signature("1") != signature("2"));
}

TEST_CASE("solved sets are checked in each of their forms") {
  using Case = std::tuple<std::string, std::string, std::string>;
  // Each has one right line, then one wrong.
  const auto [game, set, expected] =
      GENERATE(Case{"nim", "6 first 3\r\n7 first 5\r\n", "expected win 5"},
               Case{"nim", "6 first; 2:+3; 1:-4;\n7 first; 1:+3; 2:+3;\n", "expected win 3 1 or 2"},
               Case{"nim", "# perft\nten\t10 first\t3 9\ntwo\t2 first\t2 2\n", "expected 2"},
               Case{"nim", "10 first ;D2 9\n2 first ;D1 2 ;D2 2;\n", "expected 2"},
               Case{"nim", "6 first bm 2; am 1; id \"a\";\n7 first bm 1 2;\n", "expected 1 or 2"},
               Case{"nim", "6 first am 1;\n7 first am 3;\n", "expected any other move"},
               Case{"nim", "6 first bm #2\n7 first dm 1;\n", "expected a win in 1"},
               Case{"nim --leaves 9", "10 first ;D2 9 ;D3 10\n2 first ;D2 2\n9 first ;D1 99\n",
                    "expected 2"},
               Case{"chopsticks",
                    "my_left\tmy_right\ttheir_left\ttheir_right\tvalue\tplies\n"
                    "0\t4\t0\t1\twin\t1\n1\t1\t1\t1\tloss\t8\n",
                    "expected loss 8"});
  const Ran ran = NimBench().parlor("bench " + game + " --set input", set);
  CHECK(ran.status == 1);
  CHECK_THAT(ran.out, mentions("1 of 2 correct") && mentions(expected));
}

TEST_CASE("a new project takes its id and never overwrites") {
  const NimBench bench;
  REQUIRE(bench.parlor("new my-game").status == 0);
  CHECK_THAT(bytes_of(bench / "my-game/game.hpp"),
             mentions("\"my-game\"") && mentions("\"My game\""));
  CHECK(bench.run("cmake -S my-game -B my-game/build").status == 0);
  bench.put("my-game/game.hpp", "my work");
  CHECK(bench.parlor("new my-game").status == 1);
  CHECK(bytes_of(bench / "my-game/game.hpp") == "my work");
}

TEST_CASE("the engine's moves are spelled as in a record and skip no word") {
  const NimBench bench;
  bench.converse("connect4", {{"moves 4453", "="},
                              {"moves 3. d3 c2", "="},
                              {"moves 1 oops 2", "? illegal move \"oops\""},
                              {"moves 4448", "? illegal move"},
                              {"undo", "="},
                              {"showboard", "= 44534\n"}});
  bench.converse("Checkers", {{"moves 1. 11-15 c3-d4", "="},
                              {"moves 15x22 1-0", "? illegal move"},
                              {"legal", "= 15x22\n"}});
  bench.converse("othello",
                 {{"moves d3c3b3b2f5a3a1c1paf6", "="}, {"undo", "="}, {"legal", "= pass\n"}});
}

TEST_CASE("import takes a game's name in any case and warns on standard error") {
  const Ran ran = NimBench().parlor("import Connect4 -", "222247254 4");
  CHECK(ran.status == 0);
  CHECK(ran.out == "2 2 2 2 4 7 2 5 4 4\n");
  CHECK_THAT(ran.error, mentions("warning: game 1, move 5 (ply 10): \"4\" was read as a move"));
}
