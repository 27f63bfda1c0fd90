// Playing the bundled games through the real screens.
#include <csignal>
#include <fstream>

#include "e2e/launcher.hpp"
#include "support/catch.hpp"

using namespace e2e;

namespace {

bool says(const Dump& dump, const std::string& text) {
  UNSCOPED_INFO("the notice is: " << dump.notice);
  return dump.notice.find(text) != std::string::npos;
}

Words checkers_from(const std::string& position) {
  return {"play", "checkers", "--position", position};
}

}  // namespace

TEST_CASE("Connect4 is played to its end from Home") {
  const Home home;
  Launcher parlor(home, {"play", "connect4"});
  CHECK(parlor.click("Exit").dump().screen == "home");
  const Dump over = parlor.click("Connect4").play("1 2 1 2 1 2 1").dump();
  CHECK(over.mode == "two-players");
  CHECK(over.result == "first");
  CHECK(says(over, "Yellow wins"));
  CHECK(parlor.click("3").dump().moves == over.moves);
}

TEST_CASE("a full column is refused by click and by key and costs no turn") {
  const Home home;
  Launcher parlor(home, {"play", "connect4"});
  parlor.play("4 4 4 4 4 4");
  CHECK(says(parlor.click("4").dump(), "full"));
  CHECK(parlor.key("4").dump().moves.size() == 6);
  const Dump after = parlor.key("5").dump();
  CHECK(after.moves.back() == "5");
  CHECK(after.notice.empty());
}

TEST_CASE("the computer wins when it can and blocks when it must") {
  const auto [position, answers] = GENERATE(
      table<std::string, std::string>({{"443355", "26"}, {"121212", "1"}, {"12121", "1"}}));
  const Home home;
  const Dump dump =
      Launcher(home, {"play", "connect4", "--mode", "computer", "--position", position}).settle();
  REQUIRE(dump.moves.size() == 1);
  CHECK(answers.find(dump.moves[0]) != std::string::npos);
}

TEST_CASE("Undo leaves the computer's opening and takes back a move with its reply") {
  const Home home;
  Launcher parlor(home, {"play", "connect4"});
  const Dump opened = parlor.click("Computer").dump();
  CHECK(opened.level == "easy");
  REQUIRE(opened.moves.size() == 1);
  CHECK(says(parlor.click("Undo").dump(), "Nothing to undo"));
  const Words played = parlor.click("4").dump().moves;
  CHECK(played.size() == 3);
  CHECK(parlor.click("Undo").dump().moves == opened.moves);
  CHECK(parlor.click("Redo").dump().moves == played);
}

TEST_CASE("no stale move arrives after the computer is interrupted") {
  const Home home;
  Launcher parlor(home,
                  {"play", "checkers", "--mode", "computer", "--level", "master", "--first", "me"});
  parlor.send("click 11\nclick 15");
  CHECK(parlor.dump().shows("Thinking"));
  SECTION("by Undo") { CHECK(parlor.click("Undo").dump().moves.empty()); }
  SECTION("by New game") {
    CHECK(parlor.send("click New game").click("New game").dump().moves.empty());
  }
  SECTION("by Exit") {
    CHECK(parlor.click("Exit").dump().screen == "home");
    CHECK(parlor.send("click Checkers").dump().moves == Words{"11-15"});
  }
  SECTION("by closing") {
    CHECK(parlor.finish(parlor::test::wine_build != nullptr ? 0 : SIGTERM).status == 0);
    CHECK(Launcher(home, {"play", "checkers"}).dump().moves == Words{"11-15"});
  }
}

TEST_CASE("each mode keeps its own game and New game asks first") {
  const Home home;
  Launcher parlor(home, {"play", "connect4"});
  const Words against_computer = parlor.play("1 2").click("Computer").click("7").dump().moves;
  CHECK(parlor.click("Two players").dump().moves == Words{"1", "2"});
  CHECK(parlor.click("New game").click("Cancel").dump().moves == Words{"1", "2"});
  CHECK(parlor.click("New game").key("Return").dump().moves.empty());
  CHECK(parlor.click("Computer").dump().moves == against_computer);
}

TEST_CASE("who goes first alternates and the choices are remembered") {
  const Home home;
  {
    Launcher parlor(home, {"play", "connect4", "--mode", "computer"});
    CHECK(parlor.click("Me").click("★★").click("Alternate").dump().moves.empty());
    CHECK(parlor.click("New game").dump().moves.size() == 1);
  }
  Launcher parlor(home, {"play", "connect4"});
  CHECK(parlor.settle().level == "medium");
  CHECK(parlor.click("New game").dump().moves.empty());
}

TEST_CASE("one seed repeats a game") {
  const auto game = [](const char* seed) {
    const Home home;
    return Launcher(home, {"play", "connect4", "--mode", "computer", "--level", "beginner",
                           "--seed", seed})
        .send("wait")
        .click("New game")
        .play("1 2 7")
        .dump()
        .moves;
  };
  const Words first = game("5");
  CHECK(first == game("5"));
  CHECK(first != game("6"));
}

TEST_CASE("a board is played by arrow keys and Enter alone") {
  const Home home;
  Launcher parlor(home, {"play", "connect4"});
  CHECK(parlor.key("Left")
            .key("Left")
            .key("Return")
            .key("Right")
            .key("Right")
            .key("Space")
            .dump()
            .moves == Words{"3", "5"});
  CHECK(parlor.key("Ctrl+Z").dump().moves == Words{"3"});
  CHECK(parlor.key("Escape").dump().screen == "home");
}

TEST_CASE("a checkers jump with two routes asks for the route") {
  const Home home;
  Launcher parlor(home, checkers_from("B:W6,7,14,15:B2"));
  const Dump asked = parlor.play("2 18").dump();
  CHECK(asked.moves.empty());
  CHECK(says(asked, "route"));
  CHECK(parlor.play("11 18").dump().moves == Words{"2x11x18"});
}

TEST_CASE("a checkers king rings round to its own square and wins") {
  const Home home;
  Launcher parlor(home, checkers_from("B:W14,15,22,23:BK10"));
  const Dump over = parlor.play("10 17 26 19 10").dump();
  CHECK(over.moves == Words{"10x17x26x19x10"});
  CHECK(over.result == "first");
}

TEST_CASE("a due capture stops other checkers pieces") {
  const Home home;
  const Dump dump = Launcher(home, {"play", "checkers"}).play("11 15 22 18 9").dump();
  CHECK(dump.moves.size() == 2);
  CHECK(says(dump, "capture"));
}

TEST_CASE("a game with optional capture lets a jump be declined and keeps that rule") {
  const Home home;
  Launcher(home, {"play", "checkers", "--option", "capture=optional"}).play("11 15 22 18 9 13");
  CHECK(Launcher(home, {"play", "checkers"}).play("24 20").dump().moves ==
        Words{"11-15", "22-18", "9-13", "24-20"});
}

TEST_CASE("a jump that has begun must be finished") {
  const Home home;
  Launcher parlor(home, checkers_from("B:W6,15,32:B1,4"));
  CHECK(parlor.play("1 10 4 8").dump().moves.empty());
  CHECK(parlor.click("19").dump().moves == Words{"1x10x19"});
}

TEST_CASE("crowning ends a checkers turn") {
  const Home home;
  CHECK(Launcher(home, checkers_from("B:W26,27:B22")).play("22 31").dump().position ==
        "W:W27:BK31");
}

TEST_CASE("a repetition is counted across a restart") {
  const Home home;
  const std::string there_and_back = "1 6 32 27 6 1 27 32";
  CHECK(Launcher(home, checkers_from("B:WK28,K32:BK1,K5")).play(there_and_back).dump().result ==
        "ongoing");
  const Dump over = Launcher(home, {"play", "checkers"}).play(there_and_back).dump();
  CHECK(over.result == "draw");
  CHECK(over.shows("Draw by repetition"));
}

TEST_CASE("an Othello player without a move passes and is told") {
  const Home home;
  Launcher parlor(home, {"play", "othello"});
  const Dump passed = parlor.play("e6 f6 c4 c5 c6 d6 g7 f4 g4 g6 e7 h8 h6 g5 g8 f8").dump();
  CHECK(passed.shows("Black has no move"));
  CHECK(passed.moves.back() == "pass");
  CHECK(parlor.click("Undo").dump().moves.size() == 15);
  CHECK(parlor.click("Redo").click("b4").dump().moves.size() == 18);
}

TEST_CASE("Othello ends when a side has no discs") {
  const Home home;
  const Dump over = Launcher(home, {"play", "othello"}).play("d3 c3 b3 d2 e1 d6 d7 e3 f4").dump();
  CHECK(over.result == "first");
  CHECK(over.shows("13 discs to 0"));
}

TEST_CASE("Chopsticks opens against the computer with the person to move") {
  const Home home;
  const Dump dump = Launcher(home, {"play", "chopsticks"}).settle();
  CHECK(dump.mode == "computer");
  CHECK(dump.level == "medium");
  CHECK(dump.moves.empty());
}

TEST_CASE("Chopsticks keys select without changing fingers and then tap") {
  const Home home;
  Launcher parlor(home, {"play", "chopsticks", "--mode", "two-players", "--position", "1,2/1,1"});
  CHECK(parlor.key("F").key("J").dump().position == "1,2/1,1");
  CHECK_FALSE(parlor.key("Space").dump().notice.empty());
  const Dump tapped = parlor.key("U").dump();
  CHECK(tapped.moves == Words{"RL"});
  CHECK(tapped.position == "3,1/1,2 second");
}

TEST_CASE("Space starts a new game of Chopsticks only once the result has shown") {
  const Home home;
  Launcher parlor(home, {"play", "chopsticks", "--mode", "two-players", "--position", "1,4/1,0"});
  CHECK(parlor.send("advance 0\nkey U\nkey Space\nadvance 50\nkey Space").settle().result ==
        "first");
  CHECK(parlor.key("Space").dump().position == "1,1/1,1");
}

TEST_CASE("a wrong call or a wrong script line is refused with its cause") {
  Home home;
  const auto refused = [&](const Words& arguments, const std::string& script, int status,
                           const char* cause) {
    const Finished finished = home.run(arguments, script);
    CAPTURE(arguments, finished.errors);
    CHECK(finished.status == status);
    CHECK(finished.errors.find(cause) != std::string::npos);
  };
  refused({"play", "backgammon"}, "", 1, "backgammon");
  refused({"play", "connect4", "--level", "wizard"}, "", 2, "wizard");
  refused({"play", "connect4", "--position", "1111111"}, "", 2, "full");
  refused({"play", "connect4", "--profile", "Nobody"}, "", 1, "Nobody");
  refused({"play", "connect4", "--script", "-"}, "click 4\nclick 9\n", 1, "line 2");
  refused({"--script", "-"}, "dance\n", 1, "dance");
  refused({"--script", "missing.txt"}, "", 1, "missing.txt");
  home.environment = {"SDL_VIDEODRIVER=", "DISPLAY=", "WAYLAND_DISPLAY="};
  refused({"play", "connect4"}, "", 1,
          parlor::test::wine_build != nullptr ? "cannot open a window" : "display");
}

TEST_CASE("a checkers piece is picked up and moved by keyboard alone") {
  const Home home;
  // The cursor starts in the middle of the list of squares, on 17.
  Launcher parlor(home, {"play", "checkers"});
  parlor.key("Return").key("Down").key("Down").key("Return").key("Up").key("Return");
  CHECK(parlor.dump().moves.size() == 1);
}

TEST_CASE("Chess is played with a refusal, en passant, castling, a promotion and mate") {
  const Home home;
  Launcher parlor(home, {"play", "chess", "--position", "7k/1P1p2pp/p7/4P3/8/8/8/4K2R b K"});
  CHECK(says(parlor.play("d7 d5 h1 g2").dump(), "A rook moves"));
  const Dump choosing = parlor.play("e5 d6 a6 a5 e1 g1 a5 a4 b7 b8").dump();
  CHECK(choosing.moves == Words{"d7d5", "e5d6", "a6a5", "e1g1", "a5a4"});
  const Dump over = parlor.play("rook").dump();
  CHECK(over.position == "1R5k/6pp/3P4/8/p7/8/8/5RK1 b - - 0 4");
  CHECK(says(over, "White wins: checkmate"));
  const Words listed = parlor.send("resize 1280 800").click("Exit").click("History").dump().texts;
  CHECK(std::ranges::count(listed, "b8=R#") == 1);
}

TEST_CASE("every peg of Connect4 3D is clicked and a full one is refused and a diagonal wins") {
  const Home home;
  Launcher parlor(home, {"play", "connect4-3d"});
  CHECK(says(parlor.play("b1 b1 b1 b1 b1").dump(), "full"));
  const Dump over = parlor.play("a1 c1 a2 d1 b2 a3 c2 d2 c3 b3 a4 b4 d3 c4 d4").dump();
  CHECK(over.moves.size() == 19);
  CHECK(over.result == "first");
}

TEST_CASE("a language whose font is missing is named with its package, and English is spoken") {
  Home home;
  const auto fonts = home.path() / "fonts.conf";
  std::ofstream(fonts) << "<fontconfig><dir>/usr/share/fonts/opentype/inter</dir><cachedir>"
                       << (home.path() / "font-cache").string() << "</cachedir></fontconfig>";
  CHECK(Launcher(home, {"--language", "ja"}).settle().shows("ゲスト"));
  home.environment.push_back("FONTCONFIG_FILE=" + fonts.string());
  const Dump seen = Launcher(home, {"--language", "ja"}).settle();
  CHECK(seen.shows("install the package fonts-noto-cjk"));
  CHECK(seen.shows("Play as guest"));
}

TEST_CASE("a language that Parlor lacks is refused, with those that it has") {
  const Finished refused = Home().run({"--language", "../tlh", "--script", "-"});
  CHECK(refused.status == 2);
  CHECK_THAT(refused.errors, Catch::Contains("../tlh") && Catch::Contains("de, "));
}

TEST_CASE("damage that is found before the window opens is told in its language") {
  const Home home;
  Launcher(home).send("resize 900 600").settle();
  std::ofstream(home.saves() / "machine.save") << "scribble";
  CHECK(says(Launcher(home, {"--language", "de"}).settle(), "beschädigt"));
}

TEST_CASE("the editor refuses a finished position wholly in the window's language") {
  const Home home;
  Launcher parlor(home, {"--language", "de", "play", "chess", "--mode", "two-players"});
  CHECK(says(parlor.play("f2 f3 e7 e5 g2 g4 d8 h4").key("Ctrl+E").dump(), ": Schachmatt."));
}
