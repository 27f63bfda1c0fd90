// Images in frames: what is painted before, when and if they arrive.
#include "media/images/gallery.hpp"

#include <map>
#include <semaphore>

#include "launcher/media/images/files.hpp"
#include "launcher/media/sketch.hpp"

using namespace sketch;
using namespace parlor::test;
using namespace std::chrono_literals;

namespace {

using Files = std::map<std::string, std::string>;

std::shared_ptr<Artwork> artwork_of(Files files) {
  return std::make_shared<Artwork>(
      Artwork{.image = [files = std::move(files)](const std::string& name) {
        return files.contains(name) ? files.at(name) : "";
      }});
}

Shape image_at(Rect box, std::string name, Color tint = white) {
  return {.form = Form::image, .box = box, .paint = tint, .text = std::move(name)};
}

/// Squares of 10, side by side.
std::vector<Shape> row_of(const Files& files) {
  std::vector<Shape> shapes;
  for (const auto& [name, file] : files) {
    shapes.push_back(image_at({10 * static_cast<float>(shapes.size()), 0, 10, 10}, name));
  }
  return shapes;
}

/// A main loop without a window, which paints only when it is woken.
struct Easel {
  explicit Easel(std::chrono::milliseconds allowance = 1h)
      : gallery(mailbox, [this](const std::vector<ImageFault>& some) { told.push_back(some); },
                {.allowance = allowance}) {}

  std::vector<Region> paint(const std::vector<Layer>& layers) {
    mailbox.deliver();
    return painter.paint(picture.pixels(), 1, black, layers, &gallery);
  }

  void settle(const std::vector<Layer>& layers) {
    for (paint(layers); gallery.waiting() || mailbox.busy(); paint(layers)) wakes.acquire();
  }

  std::counting_semaphore<> wakes{0};
  std::vector<std::vector<ImageFault>> told;
  base::Mailbox mailbox{[this] { wakes.release(); }};
  Gallery gallery;
  Painter painter;
  Picture picture{200, 200};
};

}  // namespace

TEST_CASE("a game's SVG or PNG fills its box and takes the tint") {
  const auto artwork =
      artwork_of({{"a", GENERATE(std::string(orange_svg), png_of(Picture(7, 300, orange)))}});
  const auto painted = [&](Color tint) {
    return paint(layer_of({image_at({20, 20, 100, 50}, "a", tint)}, artwork));
  };
  CHECK(inked(painted(white)) == Region{20, 20, 120, 70});
  CHECK(painted(white).at(70, 45) == orange);
  CHECK(painted(rgb(0x80ff00)).at(70, 45) == rgb(0x808000));
}

TEST_CASE("images that take two seconds in all appear and then nothing wakes") {
  const RogueCodec codec;
  Files files;
  for (int piece = 0; piece < 12; ++piece) files[std::to_string(piece)] = "dawdle 175";
  const std::vector layers = {layer_of(row_of(files), artwork_of(files))};
  Easel easel(2s);
  easel.settle(layers);
  CHECK(ink(easel.picture) == 12 * 100);
  CHECK(easel.told.empty());
  CHECK(easel.paint(layers).empty());
  CHECK_FALSE(easel.mailbox.busy());
}

TEST_CASE("an image that hangs holds up neither painting nor another game nor the end") {
  const RogueCodec codec;
  const std::vector layers = {
      layer_of({image_at({0, 0, 10, 10}, "a")}, artwork_of({{"a", "hang"}})),
      layer_of({image_at({50, 0, 10, 10}, "a")}, artwork_of({{"a", "dawdle 0"}}))};
  Easel easel;
  for (easel.paint(layers); ink(easel.picture) == 0; easel.paint(layers)) easel.wakes.acquire();
  CHECK(inked(easel.picture) == Region{50, 0, 60, 10});
  CHECK(easel.gallery.waiting());
}

TEST_CASE("each failure is told once and the other images are drawn") {
  const RogueCodec codec;
  const Files files = {
      {"absent", ""},   {"crashing", "crash"}, {"large", png_of(Picture(4097, 1, white))},
      {"slow", "hang"}, {"torn", "\x89PNG"},   {"whole", "dawdle 0"}};
  const auto artwork = artwork_of(files);
  std::vector<Shape> shapes = row_of(files);
  Easel easel(2s);
  easel.settle({layer_of(shapes, artwork)});
  for (Shape& shape : shapes) shape.box.h = 20;
  easel.settle({layer_of(shapes, artwork)});
  CHECK(inked(easel.picture) == Region{50, 0, 60, 20});
  REQUIRE(easel.told.size() == 1);
  std::vector<std::string> faults;
  for (const ImageFault& fault : easel.told[0]) faults.push_back(fault.name + ": " + fault.cause);
  CHECK(faults == std::vector<std::string>{"absent: it is missing",
                                           "crashing: it crashed the decoder",
                                           "large: it is over 4,096 pixels wide or high",
                                           "slow: it is too slow to decode",
                                           "torn: it is broken, or is neither SVG nor PNG"});
}

TEST_CASE("another size stands in while an image grows and leaves no trace") {
  const auto artwork = artwork_of(
      {{"disc", R"(<svg viewBox="0 0 2 2"><circle cx="1" cy="1" r="1" fill="white"/></svg>)"}});
  const auto at_size = [&](int side) {
    const auto length = static_cast<float>(side);
    return layer_of({image_at({0, 0, length, length}, "disc")}, artwork);
  };
  Easel easel;
  easel.settle({at_size(20)});
  for (int side = 21; side <= 150; ++side) {
    easel.paint({at_size(side)});
    REQUIRE(ink(easel.picture) == Approx(0.785 * side * side).epsilon(0.05));
  }
  easel.settle({at_size(150)});
  CHECK(easel.picture == paint(at_size(150)));
}

TEST_CASE("a frame that was decoded ahead is whole at once and starts no work") {
  const auto artwork = artwork_of({{"a", orange_svg}});
  const Layer layer =
      layer_of({image_at({0.4F, 0, 20.6F, 10}, "a"), image_at({0, 50, 9, 9}, "b")}, artwork);
  const auto faults = decode_ahead(*artwork, *layer.frame, 1, {});
  REQUIRE(faults.size() == 1);
  CHECK(faults[0].name == "b");
  Easel easel;
  easel.paint({layer});
  CHECK(inked(easel.picture) == Region{0, 0, 21, 10});
  CHECK_FALSE(easel.gallery.waiting());
  CHECK_FALSE(easel.mailbox.busy());
}

TEST_CASE("the launcher's icons start no work") {
  Easel easel;
  easel.paint({layer_of({image_at({0, 0, 48, 48}, "undo")})});
  CHECK(ink(easel.picture) > 0);
  CHECK_FALSE(easel.mailbox.busy());
}

TEST_CASE("a frame cannot order endless sizes or pixels or images") {
  const Artwork artwork{.image = [](const std::string&) { return "a file"; }};
  std::vector<std::string> names(5000);
  std::vector<ImageUse> sizes;
  std::vector<ImageUse> large;
  std::vector<ImageUse> many;
  for (int at = 0; at < 5000; ++at) {
    names[at] = std::to_string(at);
    if (at < 1024) sizes.push_back({"spark", {at + 1, at + 1}});
    if (at < 100) large.push_back({names[at], {2048, 2048}});
    many.push_back({names[at], {1, 1}});
  }
  CHECK(Album().turn_to(sizes, artwork).size() == 11);
  Album album;
  CHECK(album.turn_to(large, artwork).size() == 15);
  CHECK(album.take_faults().size() == 85);
  album = {};
  CHECK(album.turn_to(many, artwork).size() == 4096);
  CHECK(album.take_faults().at(0).cause == "there are too many");
}

TEST_CASE("an album forgets the sizes that it has not shown for longest") {
  const Artwork artwork{.image = [](const std::string&) { return "a file"; }};
  Album album;
  const auto must_decode = [&](int side) {
    const ImageUse use{"a", {side, side}};
    const auto orders = album.turn_to({&use, 1}, artwork);
    for (const ImageOrder& order : orders) album.receive(order, Picture(side, side));
    CHECK(album.picture(use)->width() == side);
    return !orders.empty();
  };
  for (int side = 1000; side < 1010; ++side) CHECK(must_decode(side));
  CHECK_FALSE(must_decode(1008));
  CHECK(must_decode(1000));
}
