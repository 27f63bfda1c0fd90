// The 3D renderer, against what geometry says that it must draw.
#include "media/stage/stage.hpp"

#include <limits>
#include <numbers>

#include <parlor/meshes.hpp>
#include <parlor/random.hpp>

#include "media/paint/draft.hpp"
#include "media/paint/painter.hpp"
#include "support/catch.hpp"

using namespace parlor;
using namespace parlor::media;

namespace {

constexpr int size = 96;
constexpr Rect box{0, 0, size, size};
constexpr Color red = rgb(0xff0000);
constexpr Color blue = rgb(0x0000ff);

enum Shapes : std::uint8_t { ball, slab, bar };

/// The bar runs along x from -1 to 1, and its second bone takes over along the way.
std::vector<Mesh> test_meshes() {
  Mesh skinned = tube({{-1, 0, 0}, {0, 0, 0}, {1, 0, 0}}, 0.1F);
  for (Vertex& vertex : skinned.vertices) {
    vertex.bones = {0, 1};
    vertex.blend = std::clamp((vertex.position[0] + 1) / 2, 0.0F, 1.0F);
  }
  return {sphere(1, 48), rounded_box({2, 2, 2}, 0.001F, 1), skinned};
}

constexpr Region everywhere{0, 0, size, size};

Picture drawn(const Stage& stage, Color backdrop = black, Region clip = everywhere) {
  Picture picture(size, size, backdrop);
  StageRenderer renderer;
  Tiles changed(everywhere);
  renderer.set(stage, test_meshes(), box, everywhere, changed);
  renderer.draw(picture.pixels(), clip);
  return picture;
}

Color color_at(const Picture& picture, Point point) {
  return picture.at(static_cast<int>(point.x), static_cast<int>(point.y));
}

template <class Test>
int pixels_where(const Picture& picture, Test test) {
  int count = 0;
  for (int at = 0; at < size * size; ++at) count += test(picture.at(at % size, at / size)) ? 1 : 0;
  return count;
}

/// Adds a model that is its own colour all over.
void add_unlit(Space& space, Shapes mesh, const Transform& place, Color color) {
  Model& model = space.add(mesh, place, color);
  model.glow = 1;
  model.gloss = 0;
  model.casts_shadow = false;
}

std::int64_t area_of(const std::vector<Region>& regions) {
  std::int64_t area = 0;
  for (const Region region : regions) area += region.area();
  return area;
}

/// Paints one stage after another into the same picture, between a backdrop and a stripe.
struct Theatre {
  explicit Theatre(int side) : picture(side, side) {}

  Layer layer_of(const Stage& stage, bool moving) const {
    Frame frame{.shapes = {{.form = Form::ellipse, .box = box, .paint = rgb(0x80a080)},
                           {.form = Form::stage, .box = box},
                           {.box = stripe, .paint = blue}},
                .stage = stage};
    return {std::make_shared<Frame>(std::move(frame)), {}, {}, artwork, moving};
  }
  float scale() const { return static_cast<float>(picture.width()) / size; }
  std::vector<Region> show(const Stage& stage, bool moving = false) {
    return painter.paint(picture.pixels(), scale(), white, std::vector{layer_of(stage, moving)});
  }
  Picture afresh(const Stage& stage) const {
    return paint_picture({size, size}, scale(), white, std::vector{layer_of(stage, false)});
  }

  static constexpr Rect stripe{0, 44, size, 1};
  std::shared_ptr<const Artwork> artwork = std::make_shared<Artwork>(Artwork{test_meshes()});
  Picture picture;
  Painter painter;
};

Space head_on() { return {box, {.reach = {2, 2}, .pitch = 0, .distance = 50}}; }
Space from_above() { return {box, {.reach = {3, 3}, .pitch = 1.2F}}; }

}  // namespace

TEST_CASE("a ball covers the area of its disc and has a soft edge") {
  Space space = head_on();
  add_unlit(space, ball, Transform(1), white);
  const Picture picture = drawn(space.stage());
  float area = 0;
  for (int y = 0; y < size; ++y) {
    for (int x = 0; x < size; ++x) area += picture.at(x, y).r / 255.0F;
  }
  const float radius = space.around({0, 0, 0}, 1).w / 2;
  CHECK(std::abs(area / (std::numbers::pi * radius * radius) - 1) < 0.01);
  CHECK(pixels_where(picture, [](Color color) { return color.r > 0 && color.r < 255; }) >
        std::numbers::pi * radius);
}

TEST_CASE("the nearer surface shows whatever the order of the models") {
  Space space = head_on();
  add_unlit(space, ball, moved({-0.5F, 0, 0}), red);
  add_unlit(space, ball, moved({0.5F, 0, 0}), blue);
  const Picture picture = drawn(space.stage());
  CHECK(color_at(picture, space.project({-0.1F, 0, 0})) == red);
  CHECK(color_at(picture, space.project({0.1F, 0, 0})) == blue);
  std::ranges::reverse(space.stage().models);
  CHECK(drawn(space.stage()) == picture);
}

TEST_CASE("a translucent model tints each pixel once with no seam between its triangles") {
  Space space = head_on();
  add_unlit(space, ball, scaled(Vec3(4)), red.faded(0.5F));
  const Picture picture = drawn(space.stage(), blue);
  const Color middle = picture.at(size / 2, size / 2);
  CHECK(std::abs(middle.r - 127) <= 2);
  CHECK(std::abs(middle.b - 128) <= 2);
  CHECK(pixels_where(picture, [&](Color color) { return color == middle; }) == size * size);
}

TEST_CASE("translucent models are laid from far to near") {
  Space space = head_on();
  add_unlit(space, ball, moved({0, 0, 3}), red.faded(0.75F));
  add_unlit(space, ball, Transform(1), blue.faded(0.75F));
  const Color middle = drawn(space.stage()).at(size / 2, size / 2);
  CHECK(std::abs(middle.r - 191) <= 2);
  CHECK(std::abs(middle.b - 48) <= 2);
}

TEST_CASE("a ball is brighter towards the light and looks the same mirrored") {
  Space space = head_on();
  space.add(ball, Transform(1), red);
  const Picture plain = drawn(space.stage());
  space.stage().models[0].bones = {to_matrix(scaled({-1, 1, 1}))};
  const Picture mirrored = drawn(space.stage());
  const Point lit = space.project({-0.5F, 0.5F, 0.7F});
  const Point shaded = space.project({0.5F, -0.5F, 0.7F});
  CHECK(color_at(plain, lit).r > color_at(plain, shaded).r + 60);
  for (const Point point : {lit, shaded}) {
    CHECK(std::abs(color_at(plain, point).r - color_at(mirrored, point).r) <= 2);
  }
}

TEST_CASE("gloss adds a highlight") {
  Space space = head_on();
  const auto pale = [](Color color) { return color.g > 100; };
  space.add(ball, Transform(1), red).gloss = 0;
  CHECK(pixels_where(drawn(space.stage()), pale) == 0);
  space.stage().models[0].gloss = 1;
  CHECK(pixels_where(drawn(space.stage()), pale) > 5);
}

TEST_CASE("a vertex follows its two bones by their weights") {
  Space space = head_on();
  space.add(bar, std::array{Transform(1), moved({0, 1.5F, 0})}, white);
  const Picture picture = drawn(space.stage());
  for (const Vec3 place : {Vec3(-1, 0, 0), Vec3(0, 0.75F, 0), Vec3(1, 1.5F, 0)}) {
    CHECK(color_at(picture, space.project(place)) != black);
  }
  CHECK(color_at(picture, space.project({1, 0, 0})) == black);
}

TEST_CASE("a shadow falls along the light onto the backdrop or else onto a floor") {
  Space space = from_above();
  space.stage().light = {-1, 1, 0};
  space.stage().shadow = black.faded(0.5F);
  space.add(ball, moved({-1, 2, 0}), red);
  const Point on_slab = space.project({1, 0, 0.4F});
  const Point off_slab = space.project({1, 0, -0.5F});
  const Picture bare = drawn(space.stage(), white);
  CHECK(std::abs(color_at(bare, off_slab).g - 128) <= 3);
  CHECK(color_at(bare, space.project({1, 0, 2})) == white);

  add_unlit(space, slab, moved({1, -1, 1}), blue);
  const Picture floored = drawn(space.stage(), white);
  CHECK(std::abs(color_at(floored, on_slab).b - 128) <= 3);
  CHECK(color_at(floored, off_slab) == white);
}

TEST_CASE("a floor that runs behind the eye is cut and still fills the lower half") {
  Space space = head_on();
  add_unlit(space, slab, moved({0, -2, 0}) * scaled({500, 1, 500}), red);
  const Picture picture = drawn(space.stage());
  for (int x = 0; x < size; ++x) {
    REQUIRE(picture.at(x, size - 1) == red);
    REQUIRE(picture.at(x, size / 2 + 8) == red);
    REQUIRE(picture.at(x, size / 2 - 1) == black);
  }
}

TEST_CASE("a clip changes no pixel outside it and none of the colours inside") {
  Space space = from_above();
  space.add(ball, moved({0, 1, 0}), red);
  space.add(ball, moved({1, 2, 1}), blue.faded(0.5F));
  const Region clip{37, 29, 70, 61};
  const Picture whole = drawn(space.stage(), white);
  const Picture part = drawn(space.stage(), white, clip);
  for (int y = 0; y < size; ++y) {
    for (int x = 0; x < size; ++x) {
      const bool inside = !clip.overlap({x, y, x + 1, y + 1}).empty();
      REQUIRE(part.at(x, y) == (inside ? whole.at(x, y) : white));
    }
  }
}

TEST_CASE("repainting what has changed on a stage gives the whole picture for a part of the work") {
  Random random(3);
  const auto somewhere = [&] {
    const auto coordinate = [&] { return static_cast<float>(random.below(400)) / 100 - 2; };
    return moved(Vec3{coordinate(), 1 + coordinate() / 4, coordinate()}) * scaled(Vec3(0.3F));
  };
  Space space = from_above();
  for (int count = 0; count < 8; ++count) space.add(slab, somewhere(), red);
  std::vector<Model>& models = space.stage().models;
  const auto any_model = [&] { return models.begin() + random.below(models.size()); };
  Theatre theatre(2 * size);
  theatre.show(space.stage());
  std::int64_t area = 0;
  constexpr int rounds = 16;
  for (int round = 0; round < rounds; ++round) {
    if (round % 4 == 0) {
      space.add(bar, somewhere(), round % 8 == 0 ? blue.faded(0.5F) : blue);
      std::rotate(any_model(), models.end() - 1, models.end());
    } else if (round % 4 == 1) {
      models.erase(any_model());
    } else {
      any_model()->bones = {to_matrix(somewhere())};
    }
    area += area_of(theatre.show(space.stage()));
    REQUIRE(theatre.picture == theatre.afresh(space.stage()));
  }
  CHECK(area < rounds * theatre.picture.pixels().bounds().area() / 4);
  CHECK(theatre.show(space.stage()).empty());

  space.add(slab, moved({2, -0.5F, 2}) * scaled(Vec3(0.5F)), white);  // A floor takes the shadows.
  theatre.show(space.stage());
  CHECK(theatre.picture == theatre.afresh(space.stage()));
  space.stage().light = {1, 1, 0};
  theatre.show(space.stage());
  CHECK(theatre.picture == theatre.afresh(space.stage()));
}

TEST_CASE("a large stage is a close likeness while it moves and exact once it rests") {
  Theatre theatre(15 * size);
  Space space = from_above();
  space.add(slab, moved({-1, 0.5F, 0}) * scaled(Vec3(0.2F)), red);
  theatre.show(space.stage());
  for (const float x : {0.0F, 1.0F}) {
    space.stage().models[0].bones = {to_matrix(moved({x, 0.5F, 0}) * scaled(Vec3(0.2F)))};
    theatre.show(space.stage(), true);
  }
  const Picture exact = theatre.afresh(space.stage());
  int wrong = 0;
  for (int y = 0; y < exact.height(); y += 3) {
    for (int x = 0; x < exact.width(); x += 3) {
      wrong += std::abs(theatre.picture.at(x, y).g - exact.at(x, y).g) > 120 ? 1 : 0;
    }
  }
  CHECK(wrong == 0);
  CHECK(theatre.picture != exact);
  for (const int y : {44 * 15, 45 * 15 - 1}) {  // What lies over the stage stays sharp.
    CHECK(std::equal(exact.row(y), exact.row(y) + exact.width(), theatre.picture.row(y)));
  }
  theatre.show(space.stage());
  CHECK(theatre.picture == exact);
}

TEST_CASE("a draft is enlarged with each pixel between the centres of its neighbours") {
  const int times = GENERATE(2, 3, 4);
  Picture target(37, 23, black);
  const std::array regions{Region{0, 0, 37, 23}};
  StageDraft draft;
  const Pixels small = draft.begin(target.pixels(), regions, times);
  const auto ramp = [](float along) { return 12 * along; };
  for (int y = 0; y < small.height; ++y) {
    for (int x = 0; x < small.width; ++x) small.row(y)[x] = opaque_bits | 12 * x << 16 | 12 * y;
  }
  const Region part{5, 3, 32, 18};
  draft.enlarge(target.pixels(), part);
  for (int y = 0; y < target.height(); ++y) {
    for (int x = 0; x < target.width(); ++x) {
      const auto expected = [&](int at) {
        return part.touches({x, y, x + 1, y + 1}) ? ramp((at + 0.5F) / times - 0.5F) : 0;
      };
      REQUIRE(std::abs(target.at(x, y).r - expected(x)) < 1.5F);
      REQUIRE(std::abs(target.at(x, y).b - expected(y)) < 1.5F);
    }
  }
}

TEST_CASE("wild numbers and indices stay inside the clip and leave the renderer as it was") {
  constexpr float most = std::numeric_limits<float>::max();
  constexpr std::array wild = {0.0F,   -1.0F, 1e-38F, 1e9F,
                               -1e20F, most,  -most,  std::numeric_limits<float>::quiet_NaN()};
  Space space = from_above();
  space.add(bar, moved({0, 1, 0}) * scaled(Vec3(3)), red);
  space.add(slab, moved({0, -1, 0}), blue.faded(0.5F));
  const Region clip{8, 8, 80, 80};
  StageRenderer renderer;
  Random random(1);
  for (int round = 0; round < 200; ++round) {
    Stage stage = space.stage();
    Rect seen = box;
    std::vector<Mesh> meshes = test_meshes();
    Vertex& vertex = meshes[bar].vertices[random.below(100)];
    const std::array numbers = {&stage.projection[random.below(16)],
                                &stage.eye[1],
                                &stage.light[1],
                                &stage.floor,
                                &stage.ambient,
                                &seen.x,
                                &seen.w,
                                &seen.h,
                                &stage.models[random.below(2)].bones[0][random.below(16)],
                                &vertex.position[random.below(3)],
                                &vertex.normal[0],
                                &vertex.blend};
    for (int change = 0; change < 2; ++change) *random.pick(numbers) = random.pick(wild);
    vertex.bones[0] = 999;
    meshes[bar].indices[random.below(100)] = 1 << 30;
    stage.models.push_back({.mesh = 7, .bones = {Matrix{}}});
    stage.models.push_back({.mesh = ball});
    Picture picture(size, size, white);
    Tiles changed(everywhere);
    renderer.set(stage, meshes, seen, everywhere, changed);
    renderer.draw(picture.pixels(), clip);
    REQUIRE(area_of(changed.regions()) <= size * size);
    REQUIRE(pixels_where(picture, [](Color color) { return color != white; }) <= clip.area());
    REQUIRE(picture.at(7, 40) == white);
    REQUIRE(picture.at(40, 80) == white);
  }
  Picture afterwards(size, size, black);
  Tiles changed(everywhere);
  renderer.set(from_above().stage(), test_meshes(), box, everywhere, changed);
  renderer.set(space.stage(), test_meshes(), box, everywhere, changed);
  renderer.draw(afterwards.pixels(), clip);
  CHECK(afterwards == drawn(space.stage(), black, clip));
}
