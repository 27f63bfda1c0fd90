// What the picture shows, read back from its draw list.
#include "connect4/wording.hpp"
#include "games.hpp"
#include "plugins/listening.hpp"
#include "support/catch.hpp"

using namespace connect4;
using namespace connect4::testing;
using parlor::Form;
using parlor::Frame;
using parlor::Shape;

namespace {

Frame frame_of(std::string_view moves, const parlor::View& view = {}) {
  parlor::Canvas canvas(view);
  Marks marks;
  if (!moves.empty()) marks.last = moves.back() - '1';
  draw_game(canvas, played(moves), view, marks);
  return canvas.frame();
}

auto face_of(const Frame& frame) {
  return std::ranges::find(frame.shapes, Form::plate, &Shape::form);
}

/// The centre of the last thing drawn behind the board's face.
parlor::Point last_behind_face(const Frame& frame) { return (face_of(frame) - 1)->box.center(); }

}  // namespace

TEST_CASE("each column is a target that covers its holes even when it is full") {
  const Frame frame = frame_of("444444");
  REQUIRE(frame.targets.size() == columns);
  for (const parlor::Target& target : frame.targets) {
    const auto inside = [&](parlor::Point hole) { return target.contains(hole); };
    CHECK(std::ranges::count_if(face_of(frame)->points, inside) == rows);
  }
  CHECK(frame.targets[3].label ==
        "Column 4, full, from the bottom: Yellow, Red, Yellow, Red, Yellow, Red");
}

TEST_CASE("the mover's disc hovers above the chosen column") {
  const Frame frame = frame_of("44", {.hover = "6"});
  CHECK(frame.targets[5].contains(last_behind_face(frame)));
  CHECK(last_behind_face(frame).y < face_of(frame)->box.y);
}

TEST_CASE("a disc falls behind the face and bounces before it rests") {
  const auto height = [](float time) {
    return last_behind_face(frame_of("4", {.interactive = false, .time = time})).y;
  };
  const float landing = frame_of("4").sounds.front().time;
  CHECK(height(0) < height(landing / 2));
  CHECK(std::abs(height(landing) - height(parlor::settled)) < 0.1F);
  CHECK(height(landing * 1.2F) < height(parlor::settled) - 5);
  CHECK(frame_of("4", {.time = landing}).again);
  CHECK_FALSE(frame_of("4", {.time = 0.6F}).again);
}

TEST_CASE("every winning disc keeps a black dot") {
  const auto dots = [](std::string_view moves) {
    return std::ranges::count_if(frame_of(moves).shapes, [](const Shape& shape) {
      return shape.form == Form::ellipse && shape.paint == parlor::Paint(parlor::black);
    });
  };
  CHECK(dots("121212") == 0);
  CHECK(dots("1212121") == 4);
  CHECK(dots("112244553") == 5);
}

TEST_CASE("a line joins the ends of each winning row") {
  using Ends = std::vector<std::pair<long, long>>;
  // The holes are listed column by column, from the bottom up.
  const auto lines = [](std::string_view moves) {
    const Frame frame = frame_of(moves);
    const auto& holes = face_of(frame)->points;
    const auto hole_at = [&](parlor::Point at) {
      return std::ranges::find_if(holes, [&](auto hole) { return length(hole - at) < 1; }) -
             holes.begin();
    };
    Ends found;
    for (const Shape& shape : frame.shapes) {
      if (shape.form != Form::line || shape.paint.color != parlor::black) continue;
      found.emplace_back(hole_at(shape.points.front()), hole_at(shape.points.back()));
    }
    return found;
  };
  CHECK(lines("121212").empty());
  CHECK(lines("1212121") == Ends{{0, 3}});
  CHECK(lines("112244553") == Ends{{0, 4 * rows}});
  CHECK(lines("23344545515") == Ends{{rows, 4 * rows + 3}});
}

TEST_CASE("a win dims the discs that had no part in it") {
  const auto veils = [](std::string_view moves) {
    const Frame frame = frame_of(moves, {.interactive = false});
    return std::count_if(frame.shapes.begin(), face_of(frame), [](const Shape& shape) {
      return shape.form == Form::ellipse && shape.paint.color.brightness() < 0.15F &&
             shape.paint.color.a > 100 && shape.paint.color.a < 200;
    });
  };
  CHECK(veils("121212") == 0);
  CHECK(veils("1212121") == 3);
  CHECK(veils("112244553") == 4);
}

TEST_CASE("the page about winning shows a win and the others a game under way") {
  for (const parlor::Page& page : about().pages) {
    CHECK(played(page.diagram.moves).outcome().over() == (page.title == "Connect four"));
  }
}

TEST_CASE("a column is spoken with its discs even while the last one falls") {
  const Frame frame = frame_of("344", {.time = 0});
  CHECK(listening::label_of(frame, "1") == "Column 1, empty");
  CHECK(listening::label_of(frame, "4") == "Column 4, from the bottom: Red, Yellow");
  CHECK(listening::occupied(frame) == std::multiset<std::string>{"3", "4"});
  CHECK(spoken_move(Game{}, 3) == "column 4");
  listening::check_spoken_names(Game{}, spoken_move);
}
