// parlor-render: draws a game's position into a PNG without a window, for those who work on its
// look.
#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>
#include <ctime>
#include <map>
#include <span>

#include <parlor/text.hpp>

#include "media/paint/codecs.hpp"
#include "media/paint/painter.hpp"
#include "plugin/abi/local_game.hpp"
#include "plugin/moves.hpp"

namespace parlor {
namespace {

constexpr std::string_view usage = R"(usage: parlor-render GAME.so OUT.png [NAME=VALUE]...

  moves="4 4 5"  position=TEXT  options=KEY=VALUE,KEY=VALUE
  size=960x670  scale=1  theme=light|dark|contrast  pieces=classic|ringed|glass|star
  seat=first|second  aids=on|off  interactive=on|off  diagram=off|on  dropped=off|on
  selection=TEXT  earlier=TEXT  selection-time=SECONDS  hover=TARGET  pointed=MOVE
  dragged=TARGET  pointer=X,Y  camera=YAW,PITCH,ZOOM
  times=0,0.1,0.2  seconds since the last move; several make a strip, columns=4 wide
  targets=on       outlines the targets
  grey=on          takes the colour out
  timing=on        also plays the last move at 60 frames a second, and prints the processor time
)";

class Arguments {
 public:
  explicit Arguments(std::span<char*> given) {
    for (const std::string_view argument : given) {
      const std::string_view name = argument.substr(0, argument.find('='));
      if (name == argument || usage.find(fmt::format(" {}=", name)) == std::string_view::npos) {
        throw std::runtime_error("unknown argument " + quote(argument));
      }
      values_[std::string(name)] = argument.substr(name.size() + 1);
    }
  }

  std::string text(const std::string& name) const {
    return values_.contains(name) ? values_.at(name) : "";
  }

  /// The value's place among `choices`; the first when it is not given.
  int choice(const std::string& name, std::initializer_list<std::string_view> choices) const {
    if (!values_.contains(name)) return 0;
    const auto* found = std::ranges::find(choices, text(name));
    if (found == choices.end()) throw std::runtime_error("unknown value for " + name);
    return static_cast<int>(found - choices.begin());
  }
  bool on(const std::string& name) const { return choice(name, {"off", "on"}) == 1; }
  bool off(const std::string& name) const { return choice(name, {"on", "off"}) == 1; }

  /// At least as many as `usual` has.
  std::vector<float> numbers(const std::string& name, const std::vector<float>& usual) const {
    if (!values_.contains(name)) return usual;
    std::vector<float> found;
    for (const std::string& word : words(text(name), ",x")) {
      if (!number<float>(word)) throw std::runtime_error(quote(word) + " is not a number");
      found.push_back(*number<float>(word));
    }
    if (found.size() < usual.size()) throw std::runtime_error("too few numbers for " + name);
    return found;
  }

 private:
  std::map<std::string, std::string> values_;
};

Palette palette_of(const Arguments& arguments) {
  const std::array<Palette, 3> themes = {
      Palette{},
      Palette{Theme::dark, rgb(0x16181d), rgb(0x22252d), rgb(0xeceef2), rgb(0x9aa1ae),
              rgb(0x8f92ff), rgb(0xff7b72)},
      Palette{Theme::high_contrast, black, black, white, white, rgb(0xffe14d), rgb(0xff8a80)}};
  Palette palette = themes.at(arguments.choice("theme", {"light", "dark", "contrast"}));
  palette.pieces =
      static_cast<PieceStyle>(arguments.choice("pieces", {"classic", "ringed", "glass", "star"}));
  return palette;
}

View view_of(const Arguments& arguments) {
  const auto size = arguments.numbers("size", {960, 670});
  const auto pointer = arguments.numbers("pointer", {0, 0});
  const auto camera = arguments.numbers("camera", {0, 0, 1});
  return {.width = size[0],
          .height = size[1],
          .palette = palette_of(arguments),
          .seat = arguments.choice("seat", {"first", "second"}) == 0 ? Seat::first : Seat::second,
          .aids = !arguments.off("aids"),
          .interactive = !arguments.off("interactive"),
          .diagram = arguments.on("diagram"),
          .dropped = arguments.on("dropped"),
          .hover = arguments.text("hover"),
          .selection = arguments.text("selection"),
          .earlier_selection = arguments.text("earlier"),
          .selection_time = arguments.numbers("selection-time", {settled})[0],
          .dragged = arguments.text("dragged"),
          .pointer = {pointer[0], pointer[1]},
          .camera = {camera[0], camera[1], camera[2]},
          .pointed = arguments.text("pointed")};
}

plugin::Line line_of(plugin::Game& game, const Arguments& arguments) {
  plugin::Line line{.position = arguments.text("position")};
  for (const std::string& option : words(arguments.text("options"), ",")) {
    line.options[option.substr(0, option.find('='))] = option.substr(option.find('=') + 1);
  }
  const auto status = plugin::play_moves(game, line, arguments.text("moves"));
  if (!status) throw std::runtime_error(status.reason());
  return line;
}

void outline_targets(Frame& frame) {
  for (const Target& target : frame.targets) {
    frame.shapes.push_back(
        {target.round ? Form::ellipse : Form::box, target.box, outline(rgb(0xff00ff), 1)});
  }
}

void take_colour_out(media::Pixels pixels) {
  for (media::Pixel& pixel : std::span(pixels.data, pixels.bounds().area())) {
    pixel = media::pixel_of(blend(black, white, media::color_of(pixel).brightness()));
  }
}

class Study {
 public:
  Study(const char* file, const Arguments& arguments)
      : arguments_(arguments),
        game_(std::filesystem::path(file)),
        line_(line_of(game_, arguments)),
        view_(view_of(arguments)),
        scale_(arguments.numbers("scale", {1})[0]),
        artwork_(std::make_shared<media::Artwork>(
            game_.meshes(), [this](const std::string& name) { return game_.asset(name); })) {}

  void write_strip(const char* file) {
    const auto times = arguments_.numbers("times", {settled});
    const auto columns = std::clamp<std::size_t>(
        static_cast<std::size_t>(arguments_.numbers("columns", {4})[0]), 1, times.size());
    std::vector<media::Layer> layers;
    Point size;
    for (const float time : times) {
      const std::size_t row = layers.size() / columns;
      const Point corner{static_cast<float>(layers.size() % columns) * view_.width,
                         static_cast<float>(row) * view_.height};
      layers.push_back(layer_at(time, corner));
      size = {std::max(size.x, corner.x + view_.width), corner.y + view_.height};
    }
    media::Picture picture = media::paint_picture(size, scale_, view_.palette.background, layers);
    if (arguments_.on("grey")) take_colour_out(picture.pixels());
    media::write_png(file, picture.pixels());
  }

  void print_timing() {
    media::Picture picture = media::paint_picture({view_.width, view_.height}, scale_, black, {});
    media::Painter painter;
    std::vector<double> costs;
    for (bool again = true; again && costs.size() < 600;) {
      const std::clock_t start = std::clock();
      const std::array layers = {layer_at(static_cast<float>(costs.size()) / 60, {})};
      painter.paint(picture.pixels(), scale_, view_.palette.background, layers);
      costs.push_back(1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC);
      again = layers[0].frame->again;
    }
    fmt::print("first frame, painted whole: {:.2f} ms\n", costs.front());
    costs.erase(costs.begin());
    std::ranges::sort(costs);
    if (costs.empty()) return;
    fmt::print("{} more: median {:.2f} ms, slowest {:.2f} ms\n", costs.size(),
               costs[costs.size() / 2], costs.back());
  }

 private:
  media::Layer layer_at(float time, Point corner) {
    view_.time = time;
    auto frame = std::make_shared<Frame>(game_.draw(line_, view_));
    if (arguments_.on("targets")) outline_targets(*frame);
    return {frame, corner, {corner.x, corner.y, view_.width, view_.height}, artwork_};
  }

  const Arguments& arguments_;
  plugin::LocalGame game_;
  plugin::Line line_;
  View view_;
  float scale_;
  std::shared_ptr<const media::Artwork> artwork_;
};

}  // namespace
}  // namespace parlor

int main(int count, char** given) try {
  if (count < 3) {
    fmt::print(stderr, "{}", parlor::usage);
    return 2;
  }
  const parlor::Arguments arguments(std::span(given, count).subspan(3));
  parlor::Study study(given[1], arguments);
  study.write_strip(given[2]);
  if (arguments.on("timing")) study.print_timing();
  return EXIT_SUCCESS;
} catch (const std::exception& error) {
  std::fprintf(stderr, "parlor-render: %s\n", error.what());
  return EXIT_FAILURE;
}
