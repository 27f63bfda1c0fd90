// Clicking, dragging and seeing Checkers.
#include <algorithm>

#include "checkerboard/notices.hpp"
#include "checkerboard/speech.hpp"
#include "info.hpp"
#include "plugins/checkerboard_player.hpp"
#include "plugins/listening.hpp"
#include "positions.hpp"

using namespace checkers;
using namespace checkers::test;
using checkerboard::gold;
using parlor::Event;

using Player = checkerboard::test::Player<Game, look>;

TEST_CASE("choosing a piece shows its moves and another click changes the choice") {
  Player player;
  player.click({11});
  CHECK(player.marked(parlor::white) == Names{"15", "16"});
  player.click({12});
  CHECK(player.marked(parlor::white) == Names{"16"});
  player.scene.aids = false;
  CHECK(player.marked(parlor::white).empty());
  CHECK_FALSE(player.click({20}).refusal.empty());
  CHECK(player.click({12}).selection == "");
  CHECK(player.click({9, 13}).move == "9-13");
}

TEST_CASE("when a capture is due its piece is marked and the others say why they cannot move") {
  Player player{played({}, "11-15 22-18")};
  CHECK(player.click({9}).refusal == "You must jump. The ringed pieces can capture.");
  CHECK(player.marked(gold) == Names{"15"});
  CHECK(notice_text(player.game) == "You must jump.");
  CHECK(player.click({15, 19}).refusal == "You must jump.");
}

TEST_CASE("an optional capture is neither marked nor asked for and can be made or declined") {
  Player player{played(Game::start({{"capture", "optional"}}), "11-15 22-18")};
  CHECK(player.marked(gold).empty());
  CHECK(notice_text(player.game).empty());
  CHECK(player.click({1}).refusal == "The piece on 1 is blocked.");
  player.click({15});
  CHECK(player.marked(parlor::white) == Names{"19", "22"});
  CHECK(Player(player).click({22}).move == "15x22");
  CHECK(player.click({19}).move == "15-19");
}

TEST_CASE("no count of captures shows until there is one") {
  Player player;
  CHECK(checkerboard::score_text(player.game.captured_by(Seat::first)).empty());
  CHECK(std::ranges::count(player.frame().shapes, "0", &parlor::Shape::text) == 0);
  CHECK(checkerboard::score_text(played({}, "11-15 22-18 15x22").captured_by(Seat::first)) ==
        "1 captured");
}

TEST_CASE("the player is asked for the route when two reach the square") {
  Player player{position("B:W6,7,14,15:B2")};
  const auto asked = player.click({2, 18});
  CHECK(asked.move.empty());
  CHECK(asked.prompt == "There is more than one route. Jump first to square 9 or 11.");
  CHECK(player.click({11}).move == "2x11x18");
}

TEST_CASE("after a hop only that jump goes on") {
  Player player{position("B:W6,15,32:B1,4")};
  CHECK(player.click({1, 10}).move.empty());
  CHECK(player.click({4}).refusal == "You must keep jumping, to square 19.");
  CHECK_FALSE(player.act(Event::Kind::grab, 4).refusal.empty());
  CHECK(Player(player).click({1}).selection == "1");
  CHECK(player.click({19}).move == "1x10x19");
}

TEST_CASE("every legal move can be clicked and dragged hop by hop") {
  parlor::Random random(2);
  std::vector<Game> games{position("B:W14,15,22,23:BK10"), position("B:W6,7,14,15,22,23:BK2")};
  for (int round = 0; round < 200; ++round) {
    games.push_back(scattered(random, 3, 10, Variant::english));
  }
  for (const Game& game : games) {
    for (const Move move : game.moves()) {
      const Path path = path_of(move);
      REQUIRE(Player{game}.click(path).move == Game::name(move));
      Player dragging{game};
      for (std::size_t hop = 1; hop < path.size(); ++hop) {
        dragging.act(Event::Kind::grab, path[hop - 1]);
        dragging.act(Event::Kind::drop, path[hop]);
      }
      REQUIRE(dragging.scene.last == move);
    }
  }
}

TEST_CASE("a drop on the wrong square or off the board plays nothing") {
  Player player;
  player.act(Event::Kind::grab, 11);
  CHECK(player.act(Event::Kind::drop, 12).refusal == "Square 12 is taken.");
  CHECK(react_to({Event::Kind::drop, ""}, player.game.situation(), player.scene, {}).move.empty());
  CHECK(player.game.board() == Board{});
}

TEST_CASE("the viewing seat's home row is at the bottom with its single corner on the left") {
  for (const auto& [seat, corner] : {std::pair{Seat::first, "4"}, {Seat::second, "29"}}) {
    Player player;
    player.scene.seat = seat;
    const auto lower_left = [](const parlor::Target& it) { return it.box.y - it.box.x; };
    CHECK(std::ranges::max(player.frame().targets, {}, lower_left).id == corner);
  }
}

TEST_CASE("a capture sounds at each hop and at its crowning and then comes to rest") {
  Player player{position("B:W18,27,29:B14")};
  REQUIRE(player.click({14, 32}).move == "14x23x32");
  const auto sounds = player.frame(0).sounds;
  REQUIRE(sounds.size() == 3);
  CHECK(sounds[0].cue == parlor::Cue::capture);
  CHECK(sounds[0].time < sounds[1].time);
  CHECK(sounds[2].cue == parlor::Cue::promote);
  CHECK(player.frame(0.3F).again);
  CHECK(player.frame(0.3F).shapes != player.frame(0.4F).shapes);
  CHECK(player.frame(1) == player.frame());
}

TEST_CASE("the diagrams of the pages and the card are legal") {
  const parlor::Info info = about();
  std::vector<parlor::Diagram> diagrams{info.picture};
  for (const auto& page : info.pages) diagrams.push_back(page.diagram);
  for (const auto& [fen, moves, pointed] : diagrams) {
    const Game game = played(fen.empty() ? Game{} : position(fen), moves);
    CHECK((pointed.empty() || legal_names(game).contains(pointed)));
  }
}

TEST_CASE("the prizes go to the seat that jumped three or won from two down") {
  const auto prizes = [](Seat seat, std::string_view fen, std::string_view moves) {
    std::vector<Game> earlier;
    const auto note = [&](const Game& game, Move) { earlier.push_back(game); };
    const Game last = *parlor::replay(position(fen), moves, note);
    return prizes_for(last, seat, earlier);
  };
  using Ids = std::vector<std::string>;
  CHECK(prizes(Seat::first, "B:W7,15,23:B2", "2x27") == Ids{"triple-jump"});
  CHECK(prizes(Seat::second, "B:W7,15,23:B2", "2x27").empty());
  CHECK(prizes(Seat::first, "B:W7,15:B2", "2x18").empty());
  CHECK(prizes(Seat::first, "B:W11,15,23:BK6", "6-2 11-7 2x27") == Ids{"triple-jump", "comeback"});
}

TEST_CASE("a square is spoken with its piece and with the marks that it shows") {
  Player player{played({}, "11-15 22-18")};
  const auto label = [&](const char* id) { return listening::label_of(player.frame(), id); };
  CHECK(label("15") == "Square 15, Black man, can capture");
  CHECK(label("18") == "Square 18, Blue man");
  CHECK(listening::occupied(player.frame()).size() == 24);
  player.click({15});
  CHECK(label("15") == "Square 15, Black man, selected");
  CHECK(label("22") == "Square 22, empty, legal move");
  player.scene.aids = false;
  CHECK(label("22") == "Square 22, empty");
}

TEST_CASE("moves are spoken so that even the two ways round a circle differ") {
  const auto speak = [](const Game& game, Move move) {
    return checkerboard::in_words(checkerboard::ply_of(game, move));
  };
  const auto spoken = [&](const Game& game, const char* name) {
    return speak(game, *game.read(name));
  };
  CHECK(spoken({}, "11-15") == "11 to 15");
  CHECK(spoken(position("B:W14:B9"), "9x18") == "9 to 18, capturing 1 piece on 14");
  CHECK(spoken(position("B:W21:B26"), "26-31") == "26 to 31, crowned");
  listening::check_spoken_names(position("B:W6,7,14,15:BK2"), speak);
  listening::check_spoken_names(Game{}, speak);
}

TEST_CASE("in the middle of a jump the squares are spoken as they are drawn") {
  Player player{position("B:W7,15,16,23:B2")};
  const auto label = [&](const char* id) { return listening::label_of(player.frame(), id); };
  player.click({2, 11});
  CHECK(label("2") == "Square 2, empty");
  CHECK(label("7") == "Square 7, Blue man, jumped");
  CHECK(label("11") == "Square 11, Black man, selected");
  CHECK(label("15") == "Square 15, Blue man");
}
