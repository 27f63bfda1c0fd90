// Which language is spoken, and what stays the same in all of them.
#include <fstream>

#include "app/dump.hpp"
#include "launcher/app/laptop.hpp"
#include "play/records/export.hpp"

using namespace parlor;
using namespace parlor::screens;

namespace {

bool shows(const Description& seen, const std::string& words) {
  return std::ranges::any_of(seen.texts,
                             [&](auto& text) { return text.find(words) != std::string::npos; });
}

Description choose(test::Laptop& laptop, const std::string& tag) {
  laptop.go(ToSettings{});
  laptop.press("language");
  Description seen = laptop.press("pick/" + tag);
  laptop.window().screens().back();
  return seen;
}

Description win_at_connect4(test::Laptop& laptop) {
  laptop.open({"connect4"});
  for (const char column : std::string("454545")) laptop.give({test::key_down(column)});
  return laptop.give({test::key_down('4')});
}

}  // namespace

TEST_CASE("the system's languages are read by gettext's rules") {
  const auto best = [](const char* language, const char* all, const char* messages,
                       const char* lang) {
    test::set_variable("LANGUAGE", language);
    test::set_variable("LC_ALL", all);
    test::set_variable("LC_MESSAGES", messages);
    test::set_variable("LANG", lang);
    return test::locales.best_for(platform::system_languages());
  };
  CHECK(best("", "", "", "de_AT.UTF-8@euro") == "de");
  CHECK(best("", "", "fr_CA", "de_DE") == "fr");
  CHECK(best("", "ja_JP.UTF-8", "fr_CA", "de_DE") == "ja");
  CHECK(best("tlh:es:de", "", "", "fr_FR") == "es");
  CHECK(best("en_GB:de", "", "", "de_DE") == "en");
  CHECK(best("de", "C", "", "de_DE").empty());
  CHECK(best("", "", "", "../de").empty());
}

TEST_CASE("a profile's language takes effect at once, is kept, and ends with its login") {
  test::Laptop laptop({false, {test::locales, {"fr_FR.UTF-8"}}});
  CHECK(shows(laptop.go(ToHome{}), "Puissance 4"));
  win_at_connect4(laptop);
  CHECK(shows(choose(laptop, "de"), "Einstellungen"));
  const Description game = laptop.give({});
  CHECK(shows(game, "Vier gewinnt"));
  CHECK(game.notice.starts_with("Gelb gewinnt"));
  CHECK(game.reason == "four in a row");

  laptop.window().login().log_out();
  CHECK(base::spoken_language()->tag() == "fr");
  CHECK(shows(laptop.go(ToHome{}), "Vier gewinnt"));
  choose(laptop, "");
  CHECK(shows(laptop.give({}), "Puissance 4"));
}

TEST_CASE("the command line's language stands over a profile's until the player chooses") {
  test::Laptop laptop({false, {test::locales, {}, "es"}});
  laptop.profile().set_settings(with_language({}, "de"));
  CHECK(shows(laptop.go(ToHome{}), "Ajedrez"));
  choose(laptop, "de");
  CHECK(shows(laptop.give({}), "Schach"));
}

TEST_CASE("what is saved and exported is the same in every language") {
  const auto kept = [](const char* language) {
    test::Laptop laptop({false, {test::locales, {}, language}});
    win_at_connect4(laptop);
    const profiles::SavedGame game = *laptop.profile().history().game(0);
    laptop.press("review");
    laptop.press("copy");
    const auto prizes = laptop.profile().prizes({});
    const auto own = std::ranges::find(prizes, "connect4/quick-four", &profiles::PrizeStanding::id);
    REQUIRE(own != prizes.end());
    return std::vector{game.reason, game.players[0], game.players[1], own->name,
                       laptop.window().services().clipboard.text()};
  };
  const auto english = kept("en");
  CHECK(english[0] == "four in a row");
  CHECK(english[4].find("[Result \"1-0\"]") != std::string::npos);
  CHECK(kept("ar") == english);
}

TEST_CASE("a result that was saved in English is shown in the new language") {
  test::Laptop laptop({false, {test::locales, {}, "de"}});
  laptop.profile().save({.game = "chess",
                         .moves = {"f2f3", "e7e5", "g2g4", "d8h4"},
                         .verdict = Verdict::second,
                         .reason = "checkmate"});
  const Description seen = laptop.go(ToHistory{});
  CHECK(shows(seen, "Schachmatt"));
  CHECK(shows(seen, "Qh4#"));
}

TEST_CASE("a game without a catalogue stays in English") {
  test::Laptop laptop({false, {test::locales, {}, "de"}});
  laptop.install("pig", test::bytes_of(test::built_game("tests/template/pig")));
  laptop.open({"pig"});
  const Description seen = laptop.give({});
  CHECK(shows(seen, "Hold"));
  CHECK(shows(seen, "Neue Partie"));
}

TEST_CASE("Arabic mirrors the layout and never the board") {
  const auto places = [](const char* language) {
    test::Laptop laptop({false, {test::locales, {}, language, true}});
    laptop.open({"chess"});
    laptop.drag(laptop.at("a2"), laptop.at("a4"));
    const auto key = [&](const char* name) {
      return laptop.give({{.kind = media::Input::Kind::key, .text = name}});
    };
    for (const char* name : {"Up", "Up", "Up", "Right", "Return", "Down"}) key(name);
    CHECK(key("Return").moves == std::vector<std::string>{"a2a4", "b7b6"});
    return std::vector{laptop.at("Exit").x, laptop.at("a1").x, laptop.at("h1").x};
  };
  const auto english = places("en");
  const auto arabic = places("ar");
  CHECK(english[0] > english[2]);
  CHECK(arabic[0] < arabic[1]);
  CHECK(arabic[2] - arabic[1] == english[2] - english[1]);
}

TEST_CASE("a damaged catalogue is named, and English is spoken") {
  const test::Workbench bench;
  std::filesystem::copy(test::build_folder / "share/parlor/locale", bench / "locale",
                        std::filesystem::copy_options::recursive);
  const auto file = bench / "locale/de/LC_MESSAGES/parlor.mo";
  std::filesystem::resize_file(file, std::filesystem::file_size(file) - 100);
  test::Laptop laptop({false, {platform::LocaleFolder(bench / "locale"), {"de"}}});
  const Description seen = laptop.go(ToHome{});
  CHECK(shows(seen, "Settings"));
  CHECK(shows(seen, "Chess"));
  CHECK_THAT(seen.notice, test::mentions("parlor.mo is damaged"));
}

TEST_CASE("a game whose catalogue is damaged plays in English") {
  std::string bytes = test::bytes_of(test::built_game("plugins/connect4"));
  for (auto at = bytes.find("\xde\x12\x04\x95"); at != std::string::npos;
       at = bytes.find("\xde\x12\x04\x95", at + 1)) {
    bytes[at + 11] = '\x7f';
  }
  test::Laptop laptop({false, {test::locales, {}, "de"}});
  laptop.install("connect4", bytes);
  CHECK(win_at_connect4(laptop).notice.starts_with("Yellow gewinnt: four in a row."));
}
