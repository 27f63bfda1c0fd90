// Dice, games for one, and a game's own buttons and sounds, as the player meets them.
#include <algorithm>
#include <fstream>
#include <thread>

#include "e2e/launcher.hpp"
#include "launcher/plugin/workbench.hpp"
#include "media/decoder/confined_decoder.hpp"
#include "support/system.hpp"

using parlor::test::bytes_of;
using parlor::test::mentions;

namespace {

const std::string tabletop = parlor::test::tested_build / "tests/tabletop";

/// A WAV file of one channel of 16 bits, all at that level.
std::string steady_wave(std::uint32_t rate, std::uint32_t samples, std::int16_t level) {
  std::string file;
  const auto put = [&](auto number) {
    file.append(reinterpret_cast<const char*>(&number), sizeof number);
  };
  file += "RIFF";
  put(36 + 2 * samples);
  file += "WAVEfmt ";
  for (const std::uint32_t field : {16U, 0x10001U, rate, 2 * rate, 0x100002U}) put(field);
  file += "data";
  put(2 * samples);
  for (std::uint32_t at = 0; at < samples; ++at) put(level);
  return file;
}

}  // namespace

TEST_CASE("a game's own buttons play its moves, by label or by id, and the dice answer") {
  const e2e::Home home;
  e2e::Launcher parlor(home, {"play", "race", "--plugins", tabletop, "--seed", "1"});
  CHECK(parlor.settle().moves.size() == 1);
  const e2e::Dump after = parlor.click("Go").click("go").dump();
  REQUIRE(after.moves.size() == 5);
  CHECK(after.moves[1] == "go");
  CHECK(after.moves[3] == "go");
  CHECK(parlor.click("Undo").click("Go").dump().moves == after.moves);
}

TEST_CASE("a game for one offers no opponent, and shows its best result") {
  const e2e::Home home;
  e2e::Launcher parlor(home, {"play", "count", "--plugins", tabletop, "--option", "parlor.seed=0"});
  const e2e::Dump start = parlor.settle();
  CHECK(start.mode == "one-player");
  CHECK(start.players == e2e::Words{"Guest"});
  for (const char* control : {"Computer", "Resign", "Offer draw", "Flip board"}) {
    CHECK_FALSE(start.has(control));
  }
  CHECK_FALSE(start.shows("Deal"));
  CHECK_THAT(parlor.play("2 2 3").dump().notice, mentions("Stuck: too far."));
  CHECK(parlor.click("Try again").play("3").click("Hint").dump().pointed == "3");
  CHECK_THAT(parlor.play("3").dump().notice, mentions("Solved: spot on."));
  CHECK(parlor.click("Exit").dump().shows("Best: Solved in 2 moves, with help"));
}

TEST_CASE("a game for one has no opponent when it is played on from the analysis board") {
  const e2e::Home home;
  e2e::Launcher parlor(home, {"play", "count", "--plugins", tabletop, "--option", "parlor.seed=0"});
  CHECK(parlor.click("Analysis board").click("Play from here").dump().mode == "one-player");
  CHECK_THAT(parlor.play("2 2 3").dump().notice, mentions("Stuck: too far."));
}

TEST_CASE("the command line refuses company for a game for one") {
  const e2e::Home home;
  CHECK_THAT(home.run({"play", "count", "--plugins", tabletop, "--level", "hard"}).errors,
             mentions("Count is a game for one, so it takes no --level."));
  CHECK_THAT(home.run({"match", "count", "easy", "hard", "--plugins", tabletop}).errors,
             mentions("a game for one"));
}

TEST_CASE("the engine and a match roll the dice, and never ask a search to") {
  const e2e::Home home;
  const std::string said = home.run({"engine", "race", "--plugins", tabletop},
                                    "best\ngenmove black\nlegal\ndraw\nclick go\nlegal\n")
                               .out;
  CHECK_THAT(said, mentions("? a roll is due"));
  CHECK_THAT(said, mentions("= go creep\n\n= \n\n= \n\n= go creep"));
  const e2e::Words match = {"match",   "race", "hard",    "random", "--plugins", tabletop,
                            "--games", "6",    "--moves", "--seed", "2"};
  const e2e::Finished played = home.run(match);
  CHECK(played.status == 0);
  CHECK_THAT(played.out, mentions(" 3 go"));
  CHECK(home.run(match).out == played.out);
}

TEST_CASE("a game that needs a later Parlor is listed as such") {
  const e2e::Home home;
  std::string bytes = bytes_of(parlor::test::built_game("tests/tabletop/count"));
  bytes.replace(bytes.find("buttons seed"), 12, "buttons mind");
  std::filesystem::create_directories(home.plugins());
  std::ofstream(home.plugins() / "count.so") << bytes;
  CHECK_THAT(home.run({"plugins"}).out,
             mentions("needs a later Parlor: this one does not have \"mind\""));
  e2e::Launcher parlor(home);
  CHECK(parlor.click("Play as guest").click("Settings").click("Plugins").dump().shows("Too new"));
}

TEST_CASE("a sound is decoded to what the device takes, and a bad one is refused by its cause") {
  using namespace parlor::media;
  ConfinedDecoder decoder({.program = PARLOR_BUILD_DIR "/bin/parlor-decoder"});
  const auto second = decoder.sound(steady_wave(22050, 22050, 8000));
  REQUIRE(second);
  CHECK(second->size() == 88200);
  CHECK(std::abs((*second)[40000] - 8000) < 400);
  CHECK(decoder.sound(steady_wave(44100, 441'001, 0)).reason() == "it lasts over 10 seconds");
  CHECK_THAT(decoder.sound(steady_wave(44100, 100, 0).substr(0, 30)).reason(), mentions("broken"));
  CHECK_THAT(decoder.sound(steady_wave(44100, 0, 0)).reason(), mentions("broken"));
  CHECK(decoder.sound(steady_wave(44100, 100, 5))->size() == 200);
}

TEST_CASE("a game's own sound is heard, and a broken one is named") {
  e2e::Home home;
  const auto recording = home.path() / "heard.raw";
  home.environment.push_back("SDL_AUDIODRIVER=disk");
  home.environment.push_back("SDL_DISKAUDIOFILE=" + recording.string());
  e2e::Launcher parlor(home, {"play", "race", "--plugins", tabletop});
  CHECK(parlor.settle().shows("The sound \"torn.wav\" of Race cannot be played: it is broken"));
  parlor.click("Go");
  // The dice bring only Parlor's short click, so a sound this long is the game's own.
  constexpr std::ptrdiff_t half_a_second = parlor::media::sample_rate * 2;
  const auto sounding = [&] {
    const std::string bytes = std::filesystem::exists(recording) ? bytes_of(recording) : "";
    return std::ranges::count_if(bytes, [](char byte) { return byte != 0; });
  };
  for (int tries = 0; tries < 600 && sounding() < half_a_second; ++tries) {
    std::this_thread::sleep_for(std::chrono::milliseconds(50));
  }
  CHECK(sounding() >= half_a_second);
}
