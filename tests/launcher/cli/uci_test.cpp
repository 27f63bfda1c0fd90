// UCI both ways, through the built program.
#include <parlor/text.hpp>

#include "cli/protocols/uci_search.hpp"
#include "support/fake_engine.hpp"

using namespace parlor;
using namespace parlor::test;

namespace {

using Lines = std::vector<std::string>;

Lines beginning_with(const std::string& output, std::string_view start) {
  Lines lines = words(output, "\n");
  std::erase_if(lines, [&](const std::string& line) { return !line.starts_with(start); });
  return lines;
}

Lines best_moves(const std::string& output) {
  Lines moves = beginning_with(output, "bestmove");
  for (std::string& move : moves) move = words(move).at(1);
  return moves;
}

std::string uci_replies(const Lines& commands) {
  const Ran ran = Workbench().run("parlor uci", join(commands, "\r\n"));
  CHECK(ran.status == 0);
  return ran.out;
}

/// The only mate is Ra8.
const std::string back_rank = "6k1/5ppp/8/8/8/8/8/R3K3 w - -";

}  // namespace

TEST_CASE("uci introduces itself and answers each search in turn within its limit") {
  const std::string out = uci_replies(
      {"uci", "isready", "ucinewgame", "position fen " + back_rank,
       "go wtime 60000 btime 60000 winc 0 binc 0 movestogo 40",
       "position fen 7k/8/6K1/8/8/8/8/R7 b - - 0 1", "go depth 4",  // Kg8 is forced, and then Ra8.
       "setoption name threads value 2", "position fen " + back_rank + " moves a1a8",
       "go movetime 1", "position startpos", "go perft 3"});
  CHECK(out.starts_with("id name Parlor Chess"));
  CHECK_THAT(out, mentions("UCI_Chess960 type check default false\nuciok\nreadyok\n"));
  CHECK(best_moves(out) == Lines{"a1a8", "h8g8", "0000"});
  CHECK_THAT(out, mentions("score mate 1 ") && mentions("info depth 4 score mate -1 "));
  CHECK_THAT(out, !mentions("info depth 5") && !mentions("info string"));
  CHECK(out.ends_with("Nodes searched: 8902\n"));
}

TEST_CASE("uci keeps to a number of nodes") {
  const Lines last = words(beginning_with(uci_replies({"go nodes 3000"}), "info depth").back());
  REQUIRE(last.at(6) == "nodes");
  CHECK(number(last.at(7)) >= 3000);
  CHECK(number(last.at(7)) < 4500);
}

TEST_CASE("uci holds back an endless search's move until it is stopped") {
  const Workbench bench;
  // The search is long over when `isready` comes. Each command waits for the last one's reply.
  const Ran ran = bench.run(
      "await() { until grep -q \"$1\" replies; do sleep 0.01; done; }; touch replies; "
      "(echo 'position fen " +
      back_rank +
      "'; echo go infinite; await mate; echo isready; await readyok; echo stop; "
      "await bestmove; echo go ponder wtime 900 btime 900; echo ponderhit; echo position startpos; "
      "echo go infinite) "
      "| parlor uci >>replies && cat replies");
  CHECK_THAT(ran.out, mentions("readyok\nbestmove a1a8\n"));
  CHECK(best_moves(ran.out).size() == 3);
  CHECK(best_moves(uci_replies({"go depth 99", "go depth 99", "stop"})).size() == 2);
  CHECK(best_moves(uci_replies({"go depth 99", "quit", "go"})).size() == 1);
}

TEST_CASE("uci plays on past a draw and castles as the variant writes it") {
  const std::string out = uci_replies(
      {"position fen " + back_rank + " moves e1e2 g8h8 e2e1 h8g8 e1e2 g8h8 e2e1 h8g8", "go depth 2",
       "position fen " + back_rank + " 140 90", "go depth 2",
       "position fen 4k3/8/8/8/8/8/8/4K2R w K -", "go perft 1",
       "setoption name UCI_Chess960 value true", "position fen 4k3/8/8/8/8/8/8/5K1R w H -",
       "go perft 1", "position startpos moves g1f3 g8f6 g2g3 g7g6 f1g2 f8g7 e1h1"});
  CHECK(best_moves(out) == Lines{"a1a8", "a1a8"});
  CHECK_THAT(out, mentions("e1g1: 1") && mentions("f1h1: 1") && !mentions("info string"));
}

TEST_CASE("uci names what is wrong with its input and never moves in a stale position") {
  const std::string out =
      uci_replies({"\x1b[2Jdance", "joho isready", "setoption name Hash value 1",
                   "setoption name Level value wizard", "setoption name Threads value 0",
                   "position", "position fen 8/8 w", "position startpos moves e2e4 e2e4", "go",
                   "position fen " + back_rank, "go depth x movetime 50000"});
  for (const char* cause : {"dance", "\nreadyok\n", "\"Hash\"", "\"wizard\"", "from 1 to 64",
                            "startpos|fen", "eight ranks", "Move 2", "depth cannot be \"x\""}) {
    CHECK_THAT(out, mentions(cause));
  }
  CHECK_THAT(out, !mentions("\x1b"));
  CHECK(best_moves(out) == Lines{"0000", "a1a8"});
}

TEST_CASE("a move under a UCI clock takes a share of the mover's time and never most of it") {
  const auto allowance = [](const std::string& go) {
    const auto read = cli::UciGo::read(words(go), [](const std::string& why) { FAIL(why); });
    return read.allowance(Seat::second, std::chrono::milliseconds(30)).value().count();
  };
  CHECK(allowance("wtime 5 btime 60030") == 2000);
  CHECK(allowance("btime 60030 winc 9000 binc 1000") == 2750);
  CHECK(allowance("btime 60030 movestogo 4") == 15'000);
  CHECK(allowance("btime 1030 binc 9000 movestogo 1") == 500);
  CHECK(allowance("btime -200") == 1);
  CHECK(allowance("movetime 77") == 77);
}

TEST_CASE("a match pairs its openings and tells an engine to play alone and without a book") {
  const Workbench bench;
  const FakeEngine engine(bench, "a1a8");
  bench.put("openings", "# One mate\r\n\r\n" + back_rank + " hmvc 7; fmvn 31; id \"x\";\r\n");
  const Ran ran = bench.run(
      "parlor match chess uci:./fake 'uci:parlor uci' --games 2 --openings openings --moves "
      "--movetime 5000 --uci-option 'A:skill level=3'");
  const std::string game = " 1-0 [" + back_rank + " 7 31] a1a8\n";
  CHECK(ran.out == "A-B" + game + "B-A" + game + "1 0 1\n");
  CHECK_THAT(ran.error, mentions("Forfeits: 0 by A, 0 by B"));
  CHECK(words(engine.heard(), "\n") ==
        Lines{"uci", "setoption name Threads value 1", "setoption name OwnBook value false",
              "setoption name Skill Level value 3", "isready", "ucinewgame", "isready",
              "position fen " + back_rank + " 7 31", "go movetime 5000"});
}

TEST_CASE("an engine that breaks down forfeits that game and is started again") {
  const Workbench bench;
  const FakeEngine engine(bench, "crash\ne2e5\nquit");
  const Ran ran = bench.run("parlor match chess random uci:./fake --games 3 --opening 0");
  CHECK(ran.out == "3 0 0\n");
  CHECK_THAT(ran.error, mentions("B forfeits: Fake 1.0 crashed.") &&
                            mentions("Fake 1.0 played the illegal move \"e2e5\".") &&
                            mentions("Forfeits: 0 by A, 3 by B"));
}

TEST_CASE("a match that cannot be played as asked does not begin") {
  using Case = std::pair<std::string, std::string>;
  const auto [arguments, cause] =
      GENERATE(Case{"chess easy uci:./absent", "\"./absent\" was not found"},
               Case{"connect4 easy uci:./fake", "cannot be played through UCI"},
               Case{"chess easy uci:./fake --option variant=960", "cannot play Chess960"},
               Case{"chess easy uci:./fake --uci-option UCI_Elo=1500", "no option \"UCI_Elo\""},
               Case{"chess easy uci:./fake --uci-option Threads=9", "takes 1 to 8"},
               Case{"chess easy uci:./fake --uci-option A:Threads=2", "for no uci: player"},
               Case{"chess easy easy --openings openings", "openings, line 2: "});
  const Workbench bench;
  const FakeEngine engine(bench, "");
  bench.put("openings", back_rank + "\n8/8 w - -\n");
  const Ran ran = bench.run("parlor match " + arguments);
  CHECK(ran.status != 0);
  CHECK(ran.out.empty());
  CHECK_THAT(ran.error, mentions(cause));
}
