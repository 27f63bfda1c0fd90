// Every board style keeps every bundled game's pieces in sight.
#include "screens/shell/appearance.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <filesystem>

#include "media/paint/paths.hpp"
#include "plugin/abi/local_game.hpp"
#include "support/catch.hpp"
#include "support/system.hpp"

using namespace parlor;

namespace {

/// CIE L*a*b* under D65, in which a distance of 2 can just be seen.
std::array<float, 3> lab_of(Color color) {
  const auto linear = [](float value) {
    return value <= 10 ? value / 3294.6F : std::pow((value / 255 + 0.055F) / 1.055F, 2.4F);
  };
  const auto bent = [](float value) {
    return value > 0.008856F ? std::cbrt(value) : 7.787F * value + 16.0F / 116;
  };
  const float r = linear(color.r);
  const float g = linear(color.g);
  const float b = linear(color.b);
  const float x = bent((0.4124F * r + 0.3576F * g + 0.1805F * b) / 0.9505F);
  const float y = bent(0.2126F * r + 0.7152F * g + 0.0722F * b);
  const float z = bent((0.0193F * r + 0.1192F * g + 0.9505F * b) / 1.089F);
  return {116 * y - 16, 500 * (x - y), 200 * (y - z)};
}

float colour_distance(Color one, Color two) {
  const auto a = lab_of(one);
  const auto b = lab_of(two);
  return std::hypot(a[0] - b[0], a[1] - b[1], a[2] - b[2]);
}

/// The colour of the topmost solid surface under a game's first target.
Color ground_of(const Frame& frame) {
  const Rect place = frame.targets.at(0).box;
  Color ground;
  for (const Shape& shape : frame.shapes) {
    const bool solid = shape.paint.color.a == 255 && shape.paint.stroke == 0;
    const bool flat = shape.form == Form::box || shape.form == Form::plate;
    const bool table = shape.form == Form::polygon && media::extent_of(shape.points).w > place.w;
    if (solid && (table || (flat && shape.box.contains(place.center())))) {
      ground = shape.paint.color;
    }
  }
  REQUIRE(ground.a == 255);
  return ground;
}

}  // namespace

TEST_CASE("every board style keeps every piece and skin tone distinct") {
  const std::string id =
      GENERATE("checkers", "chess", "chopsticks", "connect4", "connect4-3d", "draughts", "othello");
  const Theme theme = GENERATE(Theme::light, Theme::dark, Theme::high_contrast);
  // There the board takes no style, and a white outline sets a black piece off from its square.
  const bool chequered = id == "checkers" || id == "chess" || id == "draughts";
  if (chequered && theme == Theme::high_contrast) return;
  plugin::LocalGame game(test::built_game("plugins/" + id));
  profiles::Settings settings;
  settings.theme = theme;
  const auto boards = std::ssize(screens::styles_of(profiles::Style::Kind::board));
  const auto skins = std::ssize(screens::skin_tones());
  for (int choice = 0; choice < boards * skins; ++choice) {
    settings.board_style = static_cast<int>(choice / skins);
    settings.skin_tone = static_cast<int>(choice % skins);
    CAPTURE(id, theme, settings.board_style, settings.skin_tone);
    const View view{.palette = screens::colors_for(settings), .interactive = false};
    const Color ground = ground_of(game.draw({}, view));
    std::vector pairs{game.info().seat_colors};
    if (id == "chopsticks") pairs.push_back(view.palette.skins);
    for (const auto& [first, second] : pairs) {
      CHECK(std::min(colour_distance(first, ground), colour_distance(second, ground)) > 25);
      CHECK(colour_distance(first, second) > 15);
    }
  }
}
