// What a screen reader is shown and told, and moves that are typed.
#include "launcher/app/laptop.hpp"

using namespace parlor;
using namespace parlor::screens;

namespace {

using platform::AccessibleNode;
using Said = std::vector<std::string>;

struct Ear final : platform::ScreenReader {
  platform::AccessibleTree tree;
  Said heard;

  void show(platform::AccessibleTree shown) override { tree = std::move(shown); }
  void announce(std::string words) override { heard.push_back(std::move(words)); }
  bool offer(const platform::KeyStroke& /*stroke*/) override { return false; }

  Said take() { return std::exchange(heard, {}); }
  const AccessibleNode& node(const std::string& name) const {
    INFO(name);
    const auto found = std::ranges::find(tree.nodes, name, &AccessibleNode::name);
    REQUIRE(found != tree.nodes.end());
    return *found;
  }
};

Ear& listen_to(test::Laptop& laptop) {
  auto ear = std::make_unique<Ear>();
  Ear& kept = *ear;
  laptop.window().listener().adopt(std::move(ear));
  return kept;
}

Description press(test::Laptop& laptop, const std::string& key, bool control = false) {
  return laptop.give(
      {{.kind = media::Input::Kind::key, .text = key, .modifiers = {.control = control}}});
}

Description type_move(test::Laptop& laptop, const std::string& text) {
  press(laptop, "T", true);
  laptop.give({{.kind = media::Input::Kind::text, .text = text}});
  return press(laptop, "Return");
}

}  // namespace

TEST_CASE("on every screen each control has a name and a place, and something has the focus") {
  test::Laptop laptop;
  const Ear& ear = listen_to(laptop);
  const profiles::SavedGame game{
      .game = "chopsticks", .start = "0,4/1,0", .moves = {"RL"}, .verdict = Verdict::first};
  laptop.profile().save(game);
  laptop.window().services().catalog->scan();
  laptop.window().services().games.refresh();
  laptop.go(ToHome{});
  const Info& chess = laptop.window().services().games.info_of("chess");
  const std::vector<Route> routes{
      ToWelcome{},
      ToHome{},
      ToGame{{"othello"}},
      ToHelp{chess},
      ToReview{game},
      ToAnalysis{game},
      ToEditor{{.game = "chess"}},
      ToPractice{},
      ToHistory{},
      ToImport{},
      ToExport{play::Excerpt(game)},
      ToRecord{chess},
      ToPlugins{},
      ToProfile{},
      ToPrizes{},
      ToSettings{},
      ToUnsaved{},
      ToKeys{},
      ToNetworkGame{play::Hosting{.spot = {.game = "chess"}, .ways = network::Ways{}}},
      ToParentalControls{*laptop.window().services().store.guardian().set_pin("2468")}};
  CHECK(routes.size() == std::variant_size_v<Route>);
  for (const Route& route : routes) {
    const Description seen = laptop.go(route);
    INFO(seen.screen);
    std::set<std::string> earlier{""};
    for (const AccessibleNode& node : ear.tree.nodes) {
      INFO(node.id);
      CHECK(earlier.contains(node.parent));
      CHECK(earlier.insert(node.id).second);
      CHECK((!node.name.empty() || node.kind == AccessibleNode::Kind::page));
    }
    CHECK((earlier.contains(ear.tree.focus) && !ear.tree.focus.empty()));
    for (const ui::Element& control : seen.controls) {
      const auto is_it = [&](const std::string& id) { return id.ends_with('/' + control.id); };
      CHECK((control.role == ui::Role::scroll_bar || std::ranges::any_of(earlier, is_it)));
    }
    laptop.window().screens().back();
  }
}

TEST_CASE("a password is told only as bullets") {
  test::Laptop laptop;
  const Ear& ear = listen_to(laptop);
  laptop.go(ToWelcome{});
  laptop.press("create-profile");
  const auto field = std::ranges::find(ear.tree.nodes, AccessibleNode::Kind::password_field,
                                       &AccessibleNode::kind);
  REQUIRE(field != ear.tree.nodes.end());
  const auto at = field - ear.tree.nodes.begin();
  laptop.window().carry_out({platform::ReaderRequest::Kind::set_text, field->id, "sécret"});
  laptop.give({});
  CHECK(ear.tree.nodes.at(at).text == "••••••");
  CHECK(ear.tree.nodes.at(at).caret == 6);
  CHECK(ear.tree.nodes.at(at).description.empty());
}

TEST_CASE("moves, refusals, a clock that runs low and the result are each said once, in order") {
  test::Laptop laptop;
  Ear& ear = listen_to(laptop);
  const profiles::ClockSetting clock{std::chrono::seconds(600)};
  laptop.open({.game = "connect4", .clocks = play::TimeControls{clock, clock}});
  ear.take();
  laptop.give({test::key_down('4')});
  CHECK(ear.take() == Said{"Yellow, column 4"});
  for (int discs = 0; discs < 5; ++discs) laptop.give({test::key_down('4')});
  CHECK(ear.take().back() == "Red, column 4");
  for (int tries = 0; tries < 2; ++tries) {
    laptop.give({test::key_down('4')});
    CHECK(ear.take() == Said{"Column 4 is full."});
  }
  laptop.window().screens().top().elapse(std::chrono::seconds(541));
  laptop.give({});
  CHECK(ear.take() == Said{"Yellow has less than 1 minute."});
  laptop.window().screens().top().elapse(std::chrono::seconds(60));
  laptop.give({});
  CHECK(std::ranges::count(ear.take(), "Red wins: time ran out.") == 1);
}

TEST_CASE("a game in C that knows nothing of all this can be walked, heard and typed in") {
  test::Laptop laptop;
  Ear& ear = listen_to(laptop);
  laptop.install("nim", test::bytes_of(test::nim_file));
  laptop.open({"nim"});
  CHECK(std::ranges::count(ear.tree.nodes, AccessibleNode::Kind::cell, &AccessibleNode::kind) > 0);
  ear.take();
  CHECK(type_move(laptop, "2").moves == Said{"2"});
  const Said move = ear.take();
  REQUIRE(move.size() == 1);
  CHECK(move[0].starts_with(laptop.window().services().games.info_of("nim").seat_names[0] + ", "));
  press(laptop, "M", true);
  CHECK_THAT(ear.take().at(0), test::mentions("has 3 moves"));
}

TEST_CASE("a chequered board is a grid with gaps, and one that is seen at an angle is squared up") {
  test::Laptop laptop;
  const Ear& ear = listen_to(laptop);
  const auto place = [&](const std::string& name) {
    return std::pair(ear.node(name).row, ear.node(name).column);
  };
  laptop.open({"draughts"});
  CHECK(place("Square 1, Black man") == std::pair(0, 1));
  CHECK(place("Square 46, White man") == std::pair(9, 0));
  laptop.open({"connect4-3d"});
  CHECK(place("Peg d4, empty") == std::pair(3, 3));
}

TEST_CASE("a move can be typed as the game reads it, or as it is spoken in any language") {
  test::Laptop laptop({false, {test::locales, {}, "de"}});
  laptop.open({"connect4"});
  type_move(laptop, " 4 ");
  type_move(laptop, "Column 3");
  CHECK(type_move(laptop, "SPALTE ２").moves == Said{"4", "3", "2"});
  const Description refused = type_move(laptop, "8");
  CHECK(refused.moves.size() == 3);
  CHECK_THAT(refused.notice, test::mentions("Spalte"));
  // While the field has the focus, the game's own keys are only text.
  CHECK(laptop.give({test::key_down('1'), test::key_down(' ')}).moves.size() == 3);
  CHECK(press(laptop, "Escape").screen == "game");
  CHECK(laptop.give({test::key_down('1')}).moves.size() == 4);
}

TEST_CASE("moves are typed on the analysis board too, and read out in writing to one who sees") {
  test::Laptop laptop;
  laptop.go(ToAnalysis{{.game = "chopsticks"}});
  type_move(laptop, "ll");
  CHECK(type_move(laptop, "RL").moves == Said{"LL", "RL"});
  CHECK_THAT(press(laptop, "L", true).notice,
             test::mentions("Blue, right hand taps their left hand"));
}

TEST_CASE("a move is not announced by what was on its square before") {
  test::Laptop laptop;
  Ear& ear = listen_to(laptop);
  laptop.install("tic-tac-toe", test::bytes_of(test::built_game("tests/template/tic-tac-toe")));
  laptop.open({"tic-tac-toe"});
  ear.take();
  type_move(laptop, "b2");
  CHECK(ear.take() == Said{"Cross, b2"});
}

TEST_CASE("Escape closes the move field wherever the focus is, and only then the game") {
  test::Laptop laptop;
  laptop.open({"connect4"});
  type_move(laptop, "4");
  press(laptop, "Tab");
  CHECK(press(laptop, "Escape").screen == "game");
  CHECK(press(laptop, "Escape").screen == "home");
}

TEST_CASE("a space that is typed in a lesson does not turn the page") {
  test::Laptop laptop;
  laptop.open({"connect4"});
  laptop.press("learn");
  const Said before = press(laptop, "T", true).texts;
  CHECK(press(laptop, "Space").texts == before);
}

TEST_CASE("no legal moves are read out once a flag has fallen") {
  test::Laptop laptop;
  Ear& ear = listen_to(laptop);
  const profiles::ClockSetting clock{std::chrono::seconds(60)};
  laptop.open({.game = "connect4", .clocks = play::TimeControls{clock, clock}});
  laptop.give({test::key_down('4'), test::key_down('4')});
  laptop.window().screens().top().elapse(std::chrono::seconds(61));
  laptop.give({});
  ear.take();
  press(laptop, "M", true);
  CHECK(ear.take() == Said{"The game is over."});
}
