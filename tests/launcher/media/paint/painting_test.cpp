// Shapes, icons and partial repainting, against areas from geometry and against whole repaints.
#include <filesystem>
#include <limits>
#include <numbers>

#include <parlor/random.hpp>

#include "launcher/media/sketch.hpp"
#include "support/catch.hpp"

using namespace sketch;

namespace {

constexpr double pi = std::numbers::pi;

float between(Random& random, float least, float most) {
  return blend(least, most, static_cast<float>(random.below(10'000)) / 10'000);
}

Shape random_shape(Random& random) {
  const auto color = [&] {
    return rgb(static_cast<std::uint32_t>(random.next())).faded(between(random, 0.3F, 1.7F));
  };
  const auto point = [&] { return Point{between(random, -20, 210), between(random, -20, 210)}; };
  const auto sometimes = [&](float most) {
    return random.below(3) == 0 ? between(random, 0, most) : 0;
  };
  Shape shape{.form = static_cast<Form>(random.below(static_cast<std::size_t>(Form::stage))),
              .box = Rect::around(point(), between(random, 0, 45), between(random, 0, 45)),
              .paint = gradient(color(), color(), static_cast<Shading>(random.below(3))),
              .radius = sometimes(12),
              .hole = between(random, 0, 12),
              .rotation = sometimes(6),
              .text = random.pick(std::array{"undo", "parlor", "Jolly quick words"}),
              .style = {.size = between(random, 8, 20), .wrap = random.below(2) == 0}};
  shape.paint.stroke = shape.form == Form::line ? between(random, 0.3F, 9) : sometimes(6);
  shape.paint.blur = sometimes(8);
  if (shape.form == Form::clip && random.below(2) == 0) shape.box = {};
  for (std::size_t count = random.below(6); count > 0; --count) shape.points.push_back(point());
  return shape;
}

void edit(std::vector<Shape>& shapes, Random& random) {
  const auto somewhere = [&] {
    return shapes.begin() + static_cast<std::ptrdiff_t>(random.below(shapes.size()));
  };
  switch (random.below(5)) {
    case 0: shapes.insert(somewhere(), random_shape(random)); break;
    case 1: shapes.insert(somewhere(), Shape(*somewhere())); break;
    case 2: shapes.erase(somewhere()); break;
    case 3: std::iter_swap(somewhere(), somewhere()); break;
    default: somewhere()->box.x += 0.3F;
  }
}

}  // namespace

TEST_CASE("each form covers the area that geometry gives at every scale") {
  struct Case {
    Shape shape;
    double area;
  };
  const Rect square{40, 40, 100, 100};
  const std::vector<Point> triangle = {{30, 30}, {150, 30}, {30, 120}};
  const std::vector<Case> cases = {
      {{Form::box, square, white}, 10'000},
      {{Form::box, square, white, 20}, 10'000 - (4 - pi) * 400},
      {{.form = Form::box, .box = square, .paint = white, .rotation = 0.5F}, 10'000},
      {{Form::box, square, outline(white, 4), 20}, 4 * (4 * 60 + 2 * pi * 20)},
      {{Form::ellipse, square.moved({0.3F, 0.6F}), white}, pi * 2500},
      {{Form::ellipse, square, outline(white, 5)}, pi * 100 * 5},
      {{Form::ellipse, square, white.faded(0.2F)}, pi * 2500 * 0.2},
      {{.form = Form::ellipse, .box = {30, 70, 140, 40}, .paint = white, .rotation = 1}, pi * 1400},
      {{.form = Form::line, .paint = outline(white, 10), .points = {{30, 30}, {120, 150}}},
       1500 + pi * 25},
      {{.form = Form::polygon, .paint = white, .points = triangle}, 5400},
      {{.form = Form::polygon, .paint = white, .radius = 5, .points = triangle},
       5400 + 360 * 5 + pi * 25},
      {{.form = Form::plate,
        .box = square,
        .paint = white,
        .hole = 15,
        .points = {{70, 70}, {110, 95}}},
       10'000 - 2 * pi * 225},
      {{Form::box, square, gradient(white, black)}, 5000},
      {{Form::ellipse, square, gradient(white, {}, Shading::radial)}, pi * 2500 / 3},
  };
  const float scale = GENERATE(1.0F, 1.5F, 2.0F);
  for (const Case& tried : cases) {
    CAPTURE(scale, &tried - cases.data());
    CHECK(ink(paint(tried.shape, scale)) == Approx(tried.area * scale * scale).epsilon(0.004));
  }
}

TEST_CASE("an outline thinner than a pixel is faint in proportion") {
  CHECK(ink(paint({Form::ellipse, {40, 40, 100, 100}, outline(white, 0.4F)})) ==
        Approx(pi * 100 * 0.4).epsilon(0.03));
}

TEST_CASE("a circle's edge pixels match a count of fine samples") {
  const Point center{100.3F, 99.8F};
  const Picture picture = paint({Form::ellipse, Rect::around(center, 12), white});
  double worst = 0;
  for (int y = 85; y < 115; ++y) {
    for (int x = 85; x < 115; ++x) {
      int inside = 0;
      for (int sample = 0; sample < 256; ++sample) {
        const int row = sample / 16;
        inside += std::hypot(x + (sample % 16 + 0.5) / 16 - center.x,
                             y + (row + 0.5) / 16 - center.y) < 12
                      ? 1
                      : 0;
      }
      worst = std::max(worst, std::abs(inside / 256.0 - picture.at(x, y).g / 255.0));
    }
  }
  CHECK(worst < 0.07);
}

TEST_CASE("squares that meet between pixels leave no seam and no blur") {
  std::vector<Shape> squares;
  for (const float x : {0.0F, 1.0F, 2.0F, 3.0F})
    squares.push_back({Form::box, {10.3F + x * 20.37F, 10.6F, 20.37F, 20.37F}, white});
  const Picture picture = paint(layer_of(squares), GENERATE(1.0F, 1.25F, 1.5F));
  CHECK(ink(picture) == Approx(static_cast<double>(inked(picture).area())).epsilon(0).margin(1e-6));
}

TEST_CASE("a soft edge is half covered on the edge and ends at its blur") {
  const Picture picture = paint({Form::box, {50.5F, 50.5F, 100, 100}, soft(white, 10)});
  CHECK(picture.at(50, 100).g == Approx(127.5).margin(1));
  CHECK(picture.at(39, 100) == black);
  CHECK(picture.at(61, 100) == white);
}

TEST_CASE("a faint gradient rises steadily and not in bands") {
  const Picture picture =
      paint({Form::box, {0, 0, 200, 200}, gradient(rgb(0x101010), rgb(0x121212))});
  for (int y = 0; y < 200; y += 10) {
    double sum = 0;
    for (int x = 0; x < 200; ++x) sum += picture.at(x, y).g;
    CHECK(sum / 200 == Approx(16 + y / 100.0).margin(0.1));
  }
}

TEST_CASE("a layer is moved to its origin and kept inside its clip") {
  Layer layer = layer_of({{Form::clip, {0, 0, 30, 500}}, {Form::box, {0, 0, 500, 500}, white}});
  layer.origin = {20, 10};
  layer.clip = {0, 40, 100, 20};
  CHECK(inked(paint(layer, 2)) == Region{40, 80, 100, 120});
}

TEST_CASE("repainting only the damage gives the same pixels as painting everything") {
  Random random(GENERATE(range(1, 7)));
  const float scale = random.pick(std::array{1.0F, 1.25F});
  std::vector<Shape> shapes(25);
  for (Shape& shape : shapes) shape = random_shape(random);
  Picture patched(200, 200);
  Picture whole(200, 200);
  Painter patcher;
  Painter repainter;
  for (int step = 0; step < 20; ++step) {
    for (std::size_t edits = 1 + random.below(3); edits > 0; --edits) edit(shapes, random);
    const std::vector layers = {layer_of(shapes)};
    patcher.paint(patched.pixels(), scale, white, layers);
    repainter.forget();
    repainter.paint(whole.pixels(), scale, white, layers);
    CAPTURE(step);
    REQUIRE(patched == whole);
  }
}

TEST_CASE("only a shape that is added or moved is painted again") {
  std::vector<Shape> shapes = {{Form::box, {0, 0, 200, 200}, white},
                               {Form::box, {150, 150, 20, 20}, black}};
  Picture picture(200, 200);
  Painter painter;
  const auto damage = [&] {
    return painter.paint(picture.pixels(), 1, black, std::vector{layer_of(shapes)});
  };
  CHECK(damage() == std::vector{Region{0, 0, 200, 200}});
  CHECK(damage().empty());
  shapes.insert(shapes.begin(), {Form::ellipse, {10, 10, 20, 20}, black});
  CHECK(damage() == std::vector{Region{10, 10, 30, 30}});
  shapes[0].box.y += 5;
  CHECK(damage() == std::vector{Region{10, 10, 30, 35}});
}

TEST_CASE("absurd numbers do not disturb the shapes after them") {
  const float absurd = GENERATE(1e6F, -1e6F, 1e30F, 1e-30F, std::numeric_limits<float>::infinity(),
                                std::numeric_limits<float>::quiet_NaN());
  Random random(5);
  std::vector<Shape> shapes(150);
  for (Shape& shape : shapes) {
    shape = random_shape(random);
    shape.points.emplace_back();
    *random.pick(std::array{&shape.box.x, &shape.box.y, &shape.box.w, &shape.box.h, &shape.radius,
                            &shape.hole, &shape.rotation, &shape.paint.stroke, &shape.paint.blur,
                            &shape.style.size, &shape.points[0].x, &shape.points[0].y}) = absurd;
  }
  const std::vector layers = {layer_of(shapes),
                              layer_of({{Form::box, {0, 0, 10, 10}, rgb(0x123456)}})};
  CHECK(paint_picture({200, 200}, 1, black, layers).at(5, 5) == rgb(0x123456));
}

TEST_CASE("a frame that asks for endless work is cut short") {
  Typesetter typesetter;
  const auto kept = [&](std::vector<Shape> shapes) {
    return marks_of(std::vector{layer_of(std::move(shapes))},
                    {{0, 0, 1280, 800}, 1, typesetter, us_key_label})
        .size();
  };
  const Shape sheet{Form::box, {0, 0, 1280, 800}, white.faded(0.5F)};
  CHECK(kept(std::vector(20, sheet)) == 20);
  CHECK(kept(std::vector(20'000, sheet)) < 100);

  Shape scribble{.form = Form::line, .paint = outline(white, 2)};
  for (int i = 0; i < 10'000; ++i)
    scribble.points.push_back({static_cast<float>(i) / 10, static_cast<float>(400 + i % 7)});
  CHECK(kept({scribble}) == 1);
  scribble.paint.stroke = 500;
  CHECK(kept({scribble}) == 0);
  CHECK(kept({{.form = Form::text,
               .box = sheet.box,
               .paint = white,
               .text = std::string(60'000, 'w')}}) == 0);
}

TEST_CASE("every icon of the launcher is embedded and stays clear of its border") {
  int count = 0;
  for (const auto& file : std::filesystem::directory_iterator(PARLOR_SOURCE_DIR "/assets/icons")) {
    const std::string name = file.path().stem().string();
    const Region drawn =
        inked(paint({.form = Form::image, .box = {0, 0, 48, 48}, .paint = white, .text = name}));
    CAPTURE(name);
    CHECK(drawn.area() > 200);
    CHECK(drawn.overlap({2, 2, 46, 46}) == drawn);
    ++count;
  }
  CHECK(count > 30);
}
