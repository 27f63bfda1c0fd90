#include <parlor/canvas.hpp>

#include "support/catch.hpp"

using namespace parlor;

TEST_CASE("a fitted area is centred and targets follow it") {
  Canvas canvas(View{.width = 800, .height = 400});
  canvas.fit({0, 0, 4, 4});
  canvas.target({.id = "corner", .box = Rect::cell(3, 3)});
  CHECK(canvas.frame().targets[0].box == Rect{500, 300, 100, 100});
  CHECK(canvas.from_pixels({400, 200}) == Point{2, 2});
}

TEST_CASE("a frame asks for another only while something moves") {
  Canvas moving(View{.time = 0.5F});
  CHECK(moving.animate(1) == 0.5F);
  CHECK(moving.frame().again);
  Canvas still(View{});
  CHECK(still.animate(1) == 1);
  CHECK_FALSE(still.frame().again);
}

TEST_CASE("a track passes through its keyframes and holds at the ends") {
  const auto track = Track(2.0F).to(6, 1, ease::linear).hold(1).to(0, 2, ease::in);
  CHECK(track.at(-1) == 2);
  CHECK(track.at(0.25F) == 3);
  CHECK(track.at(1.5F) == 6);
  CHECK(track.at(3) == 4.5F);
  CHECK(track.at(9) == 0);
}

TEST_CASE("a round target is not hit at its corners") {
  const Target target{.box = {0, 0, 10, 10}, .round = true};
  CHECK(target.contains({5, 1}));
  CHECK_FALSE(target.contains({1, 1}));
}
