// Nothing is told by colour alone: two pictures that differ in one fact must differ in grey too.
#include <algorithm>
#include <cmath>

#include "media/paint/painter.hpp"
#include "plugin/abi/local_game.hpp"
#include "plugin/moves.hpp"
#include "support/catch.hpp"
#include "ui/theme.hpp"

using namespace parlor;

namespace {

struct Sight {
  std::string position;
  std::string moves;
  std::string selection;
  bool aids = true;
};

struct Distinction {
  std::string game;
  std::string fact;
  std::string target;  ///< Where to look.
  Sight with;
  Sight without;
};

std::shared_ptr<Frame> frame_of(plugin::Game& game, const Sight& sight, const Palette& palette) {
  plugin::Line line{.position = sight.position};
  REQUIRE(plugin::play_moves(game, line, sight.moves));
  return std::make_shared<Frame>(game.draw(line, {.width = 500,
                                                  .height = 400,
                                                  .palette = palette,
                                                  .aids = sight.aids,
                                                  .selection = sight.selection}));
}

/// The pixels of the target whose greys are at least 40 of 255 apart, in the smallest window.
int plainly_different_pixels(const Distinction& distinction, const Palette& palette) {
  plugin::LocalGame game(
      std::filesystem::path(PARLOR_BUILD_DIR "/plugins/" + distinction.game + ".so"));
  const auto artwork = std::make_shared<media::Artwork>(game.meshes());
  const auto first = frame_of(game, distinction.with, palette);
  media::Region area;
  for (const Target& part : first->targets) {
    if (part.id == distinction.target) area = area.joined(media::Region::covering(part.box));
  }
  REQUIRE_FALSE(area.empty());
  const auto point = [](int x, int y) {
    return Point{static_cast<float>(x), static_cast<float>(y)};
  };
  const auto paint = [&](const std::shared_ptr<Frame>& frame) {
    const media::Layer layer{frame, point(-area.left, -area.top), {}, artwork};
    return media::paint_picture(point(area.width(), area.height()), 1, palette.background,
                                {&layer, 1});
  };
  const media::Picture with = paint(first);
  const media::Picture without = paint(frame_of(game, distinction.without, palette));
  int count = 0;
  for (int y = 0; y < with.height(); ++y) {
    for (int x = 0; x < with.width(); ++x) {
      count +=
          std::abs(with.at(x, y).brightness() - without.at(x, y).brightness()) * 255 >= 40 ? 1 : 0;
    }
  }
  return count;
}

std::vector<Distinction> distinctions() {
  const std::string after_f5 = std::string(27, '-') + "OX------XXX" + std::string(26, '-') + " O";
  return {
      {"connect4", "sides", "1", {"", "1 2 7"}, {"", "2 1 7"}},
      {"connect4", "last move", "7", {"", "1 2 3 7"}, {"", "1 7 3 2"}},
      {"connect4", "winning line", "1", {"", "1 6 2 6 3 7 4"}, {"", "1 6 2 6 3 7 5"}},
      {"connect4-3d", "sides", "a1", {"", "a1 d4 d1"}, {"", "d4 a1 d1"}},
      {"connect4-3d", "last move", "a1", {"", "d1 d4 a1"}, {"", "a1 d4 d1"}},
      {"connect4-3d",
       "winning line",
       "a1",
       {"", "a1 d4 b1 d4 c1 d3 d1"},
       {"", "a1 d4 b1 d4 c1 d3 d2"}},
      {"othello", "sides", "e5", {"", "f5"}, {}},
      {"othello", "legal moves", "f5", {}, {.aids = false}},
      {"othello", "last move", "f5", {"", "f5"}, {after_f5}},
      {"checkers", "sides", "14", {"B:W32:B1,14"}, {"B:W14,32:B1"}},
      {"checkers", "black kings", "14", {"B:W32:B1,K14"}, {"B:W32:B1,14"}},
      {"checkers", "blue kings", "14", {"B:WK14,32:B1"}, {"B:W14,32:B1"}},
      {"checkers", "legal moves", "15", {.selection = "11"}, {}},
      {"checkers", "last move", "15", {"B:W32:B11", "11-15"}, {"W:W32:B15"}},
      {"draughts", "sides", "28", {"W:W28,50:B1"}, {"W:W50:B1,28"}},
      {"draughts", "white kings", "29", {"W:WK29,50:B2"}, {"W:W29,50:B2"}},
      {"draughts",
       "taken pieces",
       "8",
       {.position = "W:W12:B8,9", .selection = "12x3"},
       {"W:W12:B8,9"}},
      {"chess", "sides", "d4", {"7k/8/8/8/3P4/8/8/K7 w"}, {"7k/8/8/8/3p4/8/8/K7 w"}},
      {"chess", "white kinds", "d4", {"7k/p7/8/8/3B4/8/8/1K6 b"}, {"7k/p7/8/8/3P4/8/8/1K6 b"}},
      {"chess", "black kinds", "d4", {"7k/8/8/8/3q4/8/8/1K6 w"}, {"8/8/8/8/3k4/8/8/1K6 w"}},
      {"chess", "legal moves", "e4", {.selection = "e2"}, {}},
      {"chess", "captures", "d5", {"", "e4 d5", "e4"}, {"", "e4 d5", "a2"}},
      {"chess", "last move", "f3", {"", "Nc3 a6 Nf3"}, {"", "Nf3 a6 Nc3"}},
      {"chess", "check", "e8", {"", "e4 f5 Qh5"}, {"", "e4 f5 Qg4"}},
      {"chopsticks", "fingers", "my-left", {"2,1/1,1"}, {"1,1/1,1"}},
      {"chopsticks", "a legal bump", "bump", {"0,2/1,1"}, {"0,3/1,1"}},
  };
}

}  // namespace

TEST_CASE("sides and kings and legal moves and the last move and a winning line show in grey") {
  for (const Distinction& distinction : distinctions()) {
    for (const Theme theme : {Theme::light, Theme::dark, Theme::high_contrast}) {
      CAPTURE(distinction.game, distinction.fact, theme);
      CHECK(plainly_different_pixels(distinction, ui::colors_of(theme)) >= 30);
    }
  }
}
