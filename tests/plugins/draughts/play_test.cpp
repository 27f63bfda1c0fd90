// Clicking, dragging and seeing Draughts, and what it says of its rules.
#include <algorithm>

#include "checkerboard/notices.hpp"
#include "info.hpp"
#include "names.hpp"
#include "plugins/checkerboard_player.hpp"
#include "plugins/listening.hpp"
#include "positions.hpp"

using namespace draughts;
using namespace draughts::test;

namespace {

using Player = checkerboard::test::Player<Game, look>;

/// The king takes 28, 13, 7 and 17, and 28 then keeps it from 33. The man on 15 could take 10.
constexpr std::string_view round_trip = "W:WK46,15,45:B7,10,13,17,25,28,33";

bool shows(Player& player, std::string_view text) {
  return std::ranges::count(player.frame().shapes, text, &parlor::Shape::text) == 1;
}

/// The squares whose pieces are under a veil of the board's colour.
Names dimmed(Player& player, float time = parlor::settled) {
  const parlor::Frame shown = player.frame(time);
  const auto is_square = [&](const parlor::Shape& it) { return it.box == shown.targets[0].box; };
  const parlor::Color dark = std::ranges::find_if(shown.shapes, is_square)->paint.color;
  Names squares;
  for (const parlor::Shape& shape : shown.shapes) {
    parlor::Color solid = shape.paint.color;
    solid.a = 255;
    if (shape.form != parlor::Form::ellipse || solid != dark) continue;
    for (const auto& target : shown.targets) {
      if (target.contains(shape.box.center())) squares.insert(target.id);
    }
  }
  return squares;
}

}  // namespace

TEST_CASE("a smaller capture is refused with the size of the larger, whose piece is ringed") {
  Player player{position(round_trip)};
  CHECK(notice_text(player.game) == "You must take the most pieces: 4.");
  CHECK(player.marked(checkerboard::gold) == Names{"46"});
  CHECK(player.click({15}).refusal == "You must take the most pieces: 4, with the ringed one.");
  CHECK(player.click({46, 23}).refusal == "You must take the most pieces: 4. Jump to square 19.");
}

TEST_CASE("a capture backwards is announced, and explained once it is made") {
  Player player{position("W:W23,42:B3,29")};
  CHECK(notice_text(player.game) == "You must jump. Men capture backwards too.");
  CHECK(player.click({23, 18}).refusal == "You must jump. Men capture backwards too.");
  REQUIRE(player.click({34}).move == "23x34");
  CHECK(shows(player, "Men capture backwards too."));
  player.scene.aids = false;
  CHECK_FALSE(shows(player, "Men capture backwards too."));
  CHECK(notice_text(position("W:W23,42:B3,18")) == "You must jump.");
}

TEST_CASE("a man that passes the far row is told that it stays a man") {
  Player player{position("W:W12:B8,9,16")};
  CHECK(player.click({12, 3}).prompt ==
        "Jump again, to square 14. A man is crowned only if its move ends on the far row.");
  REQUIRE(player.click({14}).move == "12x3x14");
  CHECK(shows(player, checkerboard::crowning_rule));
  const auto sounds = player.frame(0).sounds;
  CHECK(std::ranges::count(sounds, parlor::Cue::promote, &parlor::Sound::cue) == 0);
}

TEST_CASE("a move is remarked on only if it shows a rule at work") {
  const auto remark = [](std::string_view fen, std::string_view move) {
    const Game game = position(fen);
    return std::string(remark_on(checkerboard::ply_of(game, *game.read(move))));
  };
  CHECK(remark(round_trip, "46x22") == "Taken pieces block the way until the move ends.");
  CHECK(remark("W:W31,35:B19,27,30", "35x13") ==
        "The capture that takes the most pieces is compulsory.");
  CHECK(remark("W:W31,35:B27,30", "35x24").empty());
  CHECK(remark("W:WK5:B1,28", "5x32").empty());
  CHECK(remark("W:W12:B8,20", "12x3").empty());
  CHECK(remark("B:W46:B18", "18-23").empty());
}

TEST_CASE("taken pieces stay dimmed and in the way until the move ends") {
  Player player{position(round_trip)};
  player.click({46, 19, 2});
  CHECK(dimmed(player) == Names{"13", "28"});
  CHECK(player.click({24}).refusal ==
        "Taken pieces stay in the way until the move ends. Jump to square 11.");
  REQUIRE(player.click({22}).move == "46x19x2x11x22");
  const auto landings = player.frame(0).sounds;
  REQUIRE(landings.size() == 2);
  CHECK(dimmed(player, landings[1].time - 0.01F) == Names{"7", "13", "28"});
  CHECK(dimmed(player).empty());
}

TEST_CASE("the route is asked for only if it decides what is taken") {
  CHECK(Player{position("W:WK46:B1,14,37")}.click({46, 10}).move == "46x32x10");
  Player player{position("W:WK8:B17,27,30,42")};
  CHECK(player.click({8, 25}).prompt ==
        "There is more than one route. Jump first to square 21 or 26.");
  CHECK(player.click({26}).move == "8x26x48x25");
}

TEST_CASE("every route of every legal move can be clicked and dragged hop by hop") {
  parlor::Random random(3);
  for (int round = 0; round < 60; ++round) {
    const Game game = scattered(random, 2, 10, random.pick(variants));
    const checkerboard::Situation now = game.situation();
    for (const checkerboard::Way& way : now.ways) {
      const Move move = game.moves()[way.move];
      REQUIRE(Player{game}.click(way.path).move == game.name(move));
      Player dragging{game};
      for (std::size_t hop = 1; hop < way.path.size(); ++hop) {
        dragging.act(parlor::Event::Kind::grab, way.path[hop - 1]);
        dragging.act(parlor::Event::Kind::drop, way.path[hop]);
      }
      REQUIRE(dragging.scene.last == move);
    }
  }
}

TEST_CASE("each seat sees a dark square at its left hand, on either board") {
  const auto corner = [](const std::string& rules, Seat seat) {
    Player player{Game::start({{"rules", rules}})};
    player.scene.seat = seat;
    const auto lower_left = [](const parlor::Target& it) { return it.box.y - it.box.x; };
    return std::ranges::max(player.frame().targets, {}, lower_left).id;
  };
  CHECK(corner("international", white) == "46");
  CHECK(corner("international", black) == "5");
  CHECK(corner("brazilian", white) == "a1");
  CHECK(corner("brazilian", black) == "h8");
}

TEST_CASE("a count towards a draw shows for as long as it runs") {
  const Game kings = position("W:WK46,44,45:BK1,6,16");
  CHECK(notice_text(kings).empty());
  CHECK(notice_text(played(kings, "46-41 1-7")) ==
        "A draw in 24 moves, if only kings move and nothing is captured.");
  CHECK(notice_text(played(kings, "46-41 1-7 44-39")).empty());
  const Game lone = position("W:WK46,44,45:BK3");
  CHECK(notice_text(lone) == "A draw in 16 moves, with so few pieces left.");
  CHECK(notice_text(played(lone, "44-40 3-8")) == "A draw in 15 moves, with so few pieces left.");
}

TEST_CASE("a capture is shown by its ends unless another has the same, and is spoken in full") {
  const Game crowning = position("W:W21:B7,17,25");
  CHECK(brief_name(crowning, crowning.moves()[0]) == "21x1");
  CHECK(name_in_words(crowning, crowning.moves()[0]) ==
        "21 to 1, capturing 2 pieces on 7 and 17, crowned");
  const Game fork = position("W:WK8:B17,27,30,42");
  const Move lower = *fork.read("8x48x25");
  CHECK(brief_name(fork, lower) == "8x26x48x25");
  CHECK(name_in_words(fork, lower) == "king from 8 to 25, capturing 3 pieces on 17, 30 and 42");
  listening::check_spoken_names(fork, name_in_words);
  listening::check_spoken_names(Game{}, name_in_words);
}

TEST_CASE("the prizes go to the seat that took four or won from two down") {
  const auto prizes = [](Seat seat, std::string_view fen, std::string_view moves) {
    std::vector<Game> earlier;
    const auto note = [&](const Game& game, Move) { earlier.push_back(game); };
    const Game last = *parlor::replay(position(fen), moves, note);
    return prizes_for(last, seat, earlier);
  };
  using Ids = std::vector<std::string>;
  CHECK(prizes(white, round_trip, "46x22") == Ids{"clean-sweep"});
  CHECK(prizes(black, round_trip, "46x22").empty());
  CHECK(prizes(white, "W:W44:B8,18,23", "44-39 23-28").empty());
  CHECK(prizes(white, "W:W39:B9,19,24", "39-34 24-29 34x3") == Ids{"comeback"});
}
