// What the board shows.
#include <map>
#include <string>

#include "games.hpp"
#include "othello/info.hpp"
#include "othello/look.hpp"
#include "othello/view.hpp"
#include "parlor/canvas.hpp"
#include "parlor/info.hpp"
#include "plugins/listening.hpp"
#include "support/catch.hpp"

using namespace othello;
using namespace othello::test;

namespace {

parlor::Frame frame_after(std::string_view moves, const parlor::View& view = {}) {
  parlor::Scene<Game> scene{view};
  const Game game = *parlor::replay(Game{}, moves, [&](const Game& before, Move move) {
    scene.before = before;
    scene.last = move;
    scene.moves.push_back(move);
  });
  scene.outcome = game.outcome();
  parlor::Canvas canvas(view);
  draw_game(canvas, game, scene);
  return canvas.frame();
}

/// The target under the middle of a shape, or nothing.
std::string square_under(const parlor::Frame& frame, const parlor::Shape& shape) {
  for (const parlor::Target& target : frame.targets) {
    if (target.contains(shape.box.center())) return target.id;
  }
  return "";
}

std::map<std::string, std::string> numbers_shown(const parlor::Frame& frame) {
  std::map<std::string, std::string> shown;
  for (const parlor::Shape& shape : frame.shapes) {
    if (shape.form == parlor::Form::text) shown[square_under(frame, shape)] = shape.text;
  }
  shown.erase("");
  return shown;
}

std::string marked_square(const parlor::Frame& frame) {
  for (const parlor::Shape& shape : frame.shapes) {
    const parlor::Color color = shape.paint.color;
    if (color == mark_on_black || color == mark_on_white) return square_under(frame, shape);
  }
  return "";
}

}  // namespace

TEST_CASE("each legal move shows how many discs it would flip unless aids are off") {
  const std::map<std::string, std::string> expected{
      {"c6", "1"}, {"c5", "1"}, {"c4", "1"}, {"c3", "1"}, {"c7", "1"}};
  CHECK(numbers_shown(frame_after("f5 d6")) == expected);
  CHECK(numbers_shown(frame_after("f5 d6 c5")).at("b6") == "1");
  CHECK(numbers_shown(frame_after("f5 f4 e3 f6")).at("g5") == "3");  // f5, e5 and f4;
  CHECK(numbers_shown(frame_after("f5 d6", {.aids = false})).empty());
}

TEST_CASE("the last disc placed stays marked through a pass") {
  CHECK(marked_square(frame_after("")).empty());
  CHECK(marked_square(frame_after("f5")) == "f5");
  CHECK(marked_square(frame_after(std::string(black_is_stuck) + " pass")) == "f8");
}

TEST_CASE("every square is a target with a spoken label") {
  const parlor::Frame frame = frame_after("");
  REQUIRE(frame.targets.size() == 64);
  CHECK(frame.targets[0].label == "a1, empty");
  CHECK(frame.targets[27].label == "d4, white disc");
  CHECK(frame.targets[37].label == "f5, empty, legal move, flipping 1 disc");
  CHECK(listening::label_of(frame_after("", {.aids = false}), "f5") == "f5, empty");
  CHECK(listening::label_of(frame_after("f5", {.time = 0}), "e5") == "e5, black disc");
  CHECK(listening::occupied(frame) == std::multiset<std::string>{"d4", "d5", "e4", "e5"});
  CHECK(frame.targets[0].box.y < frame.targets[63].box.y);
}

TEST_CASE("flips ripple outwards with a sound each and then the board rests") {
  const parlor::Frame moving = frame_after("f5 f6 e6 f4", {.time = 0.1F});
  CHECK(moving.again);
  CHECK(std::ranges::count(moving.sounds, parlor::Cue::flip, &parlor::Sound::cue) == 1);

  const parlor::Frame rested = frame_after("f5 f6 e6 f4", {.time = 0.5F});
  CHECK_FALSE(rested.again);
  CHECK(rested.shapes == frame_after("f5 f6 e6 f4").shapes);
}

TEST_CASE("the diagrams of How to play show what their pages say") {
  std::map<std::string, Game> games;
  for (const parlor::Page& page : about().pages) {
    const parlor::Diagram& diagram = page.diagram;
    const Game start = diagram.position.empty() ? Game{} : *Game::parse(diagram.position);
    const Game game = games[page.title] = *parlor::replay(start, diagram.moves);
    CHECK((diagram.pointed.empty() || game.read(diagram.pointed)));
  }
  CHECK(parlor::replay(Game{}, about().picture.moves));
  CHECK(games.at("The most discs win").outcome().over());
  CHECK(games.at("No move? You pass") == parlor::after(played(black_is_stuck), pass));
}

TEST_CASE("a move is spoken with what it flips") {
  CHECK(spoken_move(Game{}, *square_named("d3")) == "d3, flipping 1 disc");
  CHECK(spoken_move(Game{}, pass) == "pass");
  listening::check_spoken_names(Game{}, spoken_move);
}
