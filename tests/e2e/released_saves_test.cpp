// The household that the second release played, in the real program. Every later one must open it.
#include <nlohmann/json.hpp>

#include "e2e/launcher.hpp"
#include "launcher/plugin/host/confinement.hpp"
#include "support/mentions.hpp"

using namespace e2e;
using parlor::test::mentions;

namespace {

struct PlayedHome : Home {
  PlayedHome() {
    std::filesystem::copy(PARLOR_SOURCE_DIR "/tests/fixtures/saves/v2/played", saves(),
                          std::filesystem::copy_options::recursive);
  }

  nlohmann::json shown(const std::string& name) const {
    const Finished finished = run({"profile", "show", name, "--json"});
    CHECK(finished.errors.empty());
    return nlohmann::json::parse(finished.out);
  }
};

}  // namespace

TEST_CASE("the played household has its profiles and their results against each other") {
  const PlayedHome home;
  CHECK(home.run({"profile", "list"}).out == "Ana\nJan\nMia\n");
  const nlohmann::json won = {{"wins", 1}, {"losses", 0}, {"ties", 0}};
  const nlohmann::json lost = {{"wins", 0}, {"losses", 1}, {"ties", 0}};
  CHECK(home.shown("Ana")["rivals"]["Mia"] == nlohmann::json{{"connect4", lost}, {"othello", won}});
  CHECK(home.shown("Mia")["rivals"]["Ana"] == nlohmann::json{{"connect4", won}, {"othello", lost}});
}

TEST_CASE("the played household has its resignation and its variation") {
  const PlayedHome home;
  Launcher parlor(home, {"play", "othello", "--profile", "Ana", "--opponent", "Mia"});
  const Dump resigned = parlor.settle();
  CHECK(resigned.moves == Words{"f5", "d6", "c3"});
  CHECK(resigned.result == "first");
  CHECK(resigned.reason == "resignation");
  const Dump board = parlor.click("Analysis board").click("Go to 2.e6").dump();
  CHECK(board.moves == Words{"f5", "f6", "e6"});
}

TEST_CASE("the played household has its review and its solved practice position") {
  const PlayedHome home;
  Launcher parlor(home);
  parlor.click("Ana").click("Practice").click("What to practise");
  CHECK(parlor.click("Your mistakes").dump().shows("1 of 1 solved"));

  parlor.click("Exit").click("History").click("Lost");
  // Without `wait`, a review that had to be worked out would still be running.
  const Dump review = parlor.send("key Return").dump();
  CHECK(review.screen == "review");
  CHECK_FALSE(review.has("Cancel"));
  CHECK(review.players == Words{"Mia", "Ana"});
  CHECK(review.moves == Words{"1", "2", "1", "2", "1", "3", "1"});
  CHECK(review.mistakes == std::vector{1, 6});
}

TEST_CASE("the played household's timed game goes on from either profile") {
  const PlayedHome home;
  const auto [own, other] =
      GENERATE(table<std::string, std::string>({{"Ana", "Mia"}, {"Mia", "Ana"}}));
  Launcher parlor(home, {"play", "chess", "--profile", own, "--opponent", other});
  const Dump resumed = parlor.settle();
  CHECK(resumed.players == Words{"Ana", "Mia"});
  CHECK(resumed.moves == Words{"e2e4", "e7e5", "g1f3"});
  CHECK(resumed.shows("10 min +5 s"));
  CHECK(resumed.clocks.at(0) == 549'716);
  // Black's clock is running.
  CHECK(resumed.clocks.at(1) <= 584'484);
  CHECK(resumed.clocks.at(1) > 400'000);
  CHECK(parlor.play("b8 c6").dump().moves.back() == "b8c6");
}

TEST_CASE("the played household has its hint") {
  const PlayedHome home;
  Launcher parlor(home, {"play", "connect4", "--profile", "Mia", "--mode", "two-players"});
  CHECK(parlor.settle().moves == Words{"1", "2", "1", "3", "1"});
  const Dump hinted = parlor.click("Hint").dump();
  CHECK(hinted.pointed == "1");
  CHECK_THAT(hinted.notice, mentions("1 draws"));
}

TEST_CASE("the played household's network game goes on with the keys that it had", "[linux]") {
  const PlayedHome home;
  const std::string address = "127.0.0.1:" + parlor::test::Listener().port;
  Launcher ana(home, {"play", "connect4", "--profile", "Ana", "--host", "--listen", address});
  const Dump hosted = ana.settle();
  CHECK(hosted.mode == "network");
  CHECK(hosted.players == Words{"Ana", "Mia"});
  REQUIRE(hosted.moves == Words{"4", "4", "5"});

  Launcher mia(home, {"join", "LVBP-HF72-PA9NP", "--profile", "Mia", "--address", address});
  CHECK(mia.send("await 3").click("3").dump().moves == Words{"4", "4", "5", "3"});
  CHECK(ana.send("await 4").dump().moves == Words{"4", "4", "5", "3"});
}
