// Clicks, keys and what a frame of Chopsticks offers.
#include <algorithm>

#include "chopsticks/controls.hpp"
#include "chopsticks/info.hpp"
#include "chopsticks/view.hpp"
#include "chopsticks/wording.hpp"
#include "plugins/listening.hpp"
#include "positions.hpp"
#include "support/catch.hpp"

using namespace chopsticks;
using namespace chopsticks::testing;
using parlor::Event;
using parlor::Reaction;

namespace {

/// Sends events as the launcher does, keeping the selection.
struct Player {
  Game game;
  parlor::Scene<Game> scene;

  Reaction send(const Event& event) {
    Reaction reaction = react_to(event, game, scene);
    scene.selection = reaction.selection.value_or(scene.selection);
    return reaction;
  }
  Reaction click(const std::string& target) { return send({.target = target}); }
  Reaction drag(const std::string& from, const std::string& to) {
    send({Event::Kind::grab, from});
    return send({Event::Kind::drop, to});
  }
  Reaction press(char key) {
    const auto bindings = about().bindings;
    const auto bound = std::ranges::find(bindings, parlor::key_at(key), &parlor::Binding::key);
    REQUIRE(bound != bindings.end());
    return send({Event::Kind::key, bound->target, bound->key});
  }

  parlor::Frame frame() const {
    parlor::Canvas canvas(scene);
    draw_game(canvas, game, scene);
    return canvas.frame();
  }
  parlor::Rect box_of(const std::string& id) const {
    const auto targets = frame().targets;
    const auto found = std::ranges::find(targets, id, &parlor::Target::id);
    REQUIRE(found != targets.end());
    return found->box;
  }
  /// Whether that text is written on the target.
  bool shows(const std::string& id, const std::string& text) const {
    const parlor::Rect box = box_of(id);
    return std::ranges::any_of(frame().shapes, [&](const parlor::Shape& shape) {
      return shape.text == text && box.contains(shape.box.center());
    });
  }
};

}  // namespace

TEST_CASE("F then J then U taps forward with the right hand and its target shows 3") {
  Player player{at("1,2/1,1")};
  const parlor::Stage at_rest = player.frame().stage;
  CHECK(player.press('F').move.empty());
  CHECK(player.press('J').move.empty());
  CHECK(player.frame().stage != at_rest);
  CHECK(player.shows("my-left", "1"));
  CHECK(player.shows("my-right", "2"));
  REQUIRE(player.press('U').move == "RL");

  const Move move = *player.game.read("RL");
  Player waiting{parlor::after(player.game, move), scene_after(player.game, move)};
  waiting.scene.interactive = false;
  CHECK(waiting.shows("their-left", "3"));
  CHECK(waiting.shows("their-left", "1 + 2"));
}

TEST_CASE("a tap key works whichever hand is lifted") {
  for (const char* selection : {"", "my-left", "my-right"}) {
    Player player;
    player.scene.selection = selection;
    CHECK(player.press('R').move == "LR");
    CHECK(player.press('T').move == "LL");
    CHECK(player.press('U').move == "RL");
    CHECK(player.press('Y').move == "RR");
  }
}

TEST_CASE("a click lifts a hand and a second puts it down") {
  Player player;
  CHECK_FALSE(player.click("their-left").refusal.empty());
  CHECK(player.click("my-right").selection == "my-right");
  CHECK(player.click("their-left").move == "RL");
  CHECK(player.click("my-right").selection == "");
}

TEST_CASE("a dead hand cannot be lifted and the only live one need not be") {
  Player player{at("0,3/1,1")};
  CHECK(player.click("my-left").refusal == "Your left hand is out and cannot tap.");
  CHECK(player.click("their-right").move == "RR");
}

TEST_CASE("dragging a hand onto one of theirs taps it and onto your other hand bumps") {
  Player player;
  CHECK(player.drag("my-left", "their-right").move == "LR");
  CHECK(player.drag("my-right", "their-right").move == "RR");
  CHECK(player.drag("my-right", "my-left").move == "bump");
  CHECK(player.drag("my-right", "my-right").move.empty());
  CHECK(player.scene.selection == "my-right");
  CHECK(player.drag("my-right", "").selection == "");

  for (const parlor::Target& target : Player{at("0,3/1,1")}.frame().targets) {
    CHECK(target.draggable == (target.id == "my-right"));
  }
}

TEST_CASE("each hand's keys have their words beside it whichever way up the board is") {
  for (const Seat near : seats) {
    Player player{at("0,2/1,1")};
    player.scene.seat = near;
    for (const char* word : {"lift", "forward", "across"}) {
      CHECK(player.shows("my-right", word));
      CHECK_FALSE(player.shows("my-left", word));
    }
    const bool upright = near == Seat::first;
    CHECK((player.box_of("my-right").y > player.box_of("their-left").y) == upright);
    CHECK((player.box_of("my-right").x > player.box_of("my-left").x) == upright);
    CHECK(player.shows("bump", "Bump"));
  }
}

TEST_CASE("while no person may move no hand is called yours and no button shows") {
  Player player{at("1,2/1,1 second")};
  player.scene.seat = Seat::second;
  player.scene.interactive = false;
  CHECK(player.frame().targets.front().label == "Orange's left hand, 1 finger");
  CHECK_FALSE(player.shows("bump", "Bump"));
}

TEST_CASE("moves are shown and spoken in words") {
  const auto words = [](const Game& game, const char* name) {
    const Move move = *game.read(name);
    return shown_text(game, move) + ": " + spoken_text(game, move);
  };
  CHECK(words(at("2,1/3,1"), "LR") == "left forward: left hand taps their right hand, making 3");
  CHECK(words(at("2,1/3,1"), "LL") ==
        "left across: left hand taps their left hand, putting it out");
  CHECK(words(at("0,4/1,1"), "bump") == "bump: bump, making 2 on the left and 2 on the right");
  CHECK(words(at("2,2/1,1", {{"splits", "any"}}), "split13") ==
        "split 1 and 3: split, making 1 on the left and 3 on the right");
}

TEST_CASE("Space asks for a bump that the rules may refuse and then for a new game") {
  Player player;
  const Reaction early = player.press(' ');
  CHECK_FALSE(early.new_game);
  CHECK_FALSE(player.game.read(early.move).reason().empty());

  player.scene.outcome = parlor::Outcome::draw("repetition");
  CHECK(player.press(' ').new_game);
  CHECK_FALSE(player.press('R').new_game);
  CHECK_FALSE(player.click("bump").new_game);
}

TEST_CASE("my left hand faces their right and belongs to whoever moves") {
  const Player first;
  CHECK(first.box_of("my-left").x == first.box_of("their-right").x);
  CHECK(first.box_of("my-left").x < first.box_of("my-right").x);
  CHECK(first.box_of("my-left").y > first.box_of("their-right").y);

  const Player second{at("1,1/1,1 second")};
  CHECK(second.box_of("my-left") == first.box_of("their-left"));
}

TEST_CASE("each split has a target that no other overlaps") {
  Player player{at("2,2/1,1", {{"splits", "any"}})};
  for (const char* split : {"split04", "split13", "split31", "split40"}) {
    CHECK(player.click(split).move == split);
    const parlor::Rect box = player.box_of(split);
    for (const parlor::Target& target : player.frame().targets) {
      CHECK(target.box.overlap(box).empty() == (target.id != split));
    }
  }
}

TEST_CASE("a count changes when the hands touch and the frames then come to an end") {
  const Move move = Move::tap(Side::left, Side::left);
  Player player{parlor::after(Game{}, move), scene_after(Game{}, move)};
  const float touch = player.frame().sounds.at(0).time;
  player.scene.time = touch - 0.01F;
  CHECK(player.shows("my-left", "1"));
  player.scene.time = touch + 0.01F;
  CHECK(player.shows("my-left", "2"));
  CHECK(player.frame().again);
  player.scene.time = 1;
  CHECK_FALSE(player.frame().again);
}

TEST_CASE("every diagram replays and points out a legal move") {
  for (const parlor::Page& page : about().pages) {
    const auto& [position, moves, pointed] = page.diagram;
    const auto game = parlor::replay(position.empty() ? Game{} : at(position), moves);
    REQUIRE(game);
    CHECK((pointed.empty() || game->read(pointed)));
  }
}

TEST_CASE("a hand is spoken with its fingers and with what a tap would make of it") {
  Player player{at("2,0/3,1")};
  player.click("my-left");
  const auto label = [&](const char* id) { return listening::label_of(player.frame(), id); };
  CHECK(label("my-left") == "Your left hand, 2 fingers, selected");
  CHECK(label("my-right") == "Your right hand, out");
  CHECK(label("their-left") == "Their left hand, 3 fingers, legal move, putting it out");
  CHECK(label("their-right") == "Their right hand, 1 finger, legal move, making 3");
  CHECK(label("bump") == "Bump, legal move");
  CHECK(listening::occupied(player.frame()).size() == 4);
  player.scene.aids = false;
  CHECK(label("their-right") == "Their right hand, 1 finger");
  listening::check_spoken_names(Game::start({{"splits", "any"}}), spoken_text);
}
