// Clicking, dragging, seeing and setting up Chess.
#include <algorithm>
#include <map>

#include "controls.hpp"
#include "editor.hpp"
#include "info.hpp"
#include "plugins/listening.hpp"
#include "positions.hpp"
#include "view/table.hpp"
#include "wording.hpp"

using namespace chess;
using namespace chess::test;
using parlor::Event;

namespace {

/// Keeps the selection between events, as the launcher does.
struct Hand {
  Game game;
  parlor::Scene<Game> scene{};

  parlor::Reaction act(Event::Kind kind, const std::string& target) {
    auto reaction = react_to({kind, target}, game, scene);
    if (reaction.selection) scene.selection = *reaction.selection;
    return reaction;
  }

  /// What the last of the clicks does.
  parlor::Reaction click(std::string_view targets) {
    parlor::Reaction reaction;
    for (const std::string& target : parlor::words(targets)) {
      reaction = act(Event::Kind::click, target);
    }
    return reaction;
  }

  parlor::Reaction drag(const std::string& from, const std::string& to) {
    act(Event::Kind::grab, from);
    return act(Event::Kind::drop, to);
  }

  parlor::Frame frame() const {
    parlor::Canvas canvas(scene);
    draw_game(canvas, game, scene);
    return canvas.frame();
  }

  /// The squares on which something is drawn that would not be without aids.
  Names aided() const {
    Hand unaided = *this;
    unaided.scene.aids = false;
    const parlor::Frame with = frame();
    const parlor::Frame without = unaided.frame();
    Names squares;
    for (const parlor::Shape& shape : with.shapes) {
      if (std::ranges::count(without.shapes, shape) > 0) continue;
      const parlor::Point inside =
          shape.points.empty() ? shape.box.center()
                               : (shape.points[0] + shape.points[1] + shape.points[2]) * (1 / 3.F);
      for (const parlor::Target& target : with.targets) {
        if (target.contains(inside)) squares.insert(target.id);
      }
    }
    return squares;
  }
};

Names prizes_after(const Game& start, std::string_view moves, Seat seat) {
  std::vector positions{start.board()};
  for (const std::string& text : parlor::words(moves)) {
    positions.push_back(played(Game(positions.back()), text).board());
  }
  const std::vector<std::string> earned = prizes_for(seat, positions);
  return {earned.begin(), earned.end()};
}

}  // namespace

TEST_CASE("every legal move can be clicked and dragged, and no other") {
  for (const Game& game : random_positions(4, 30)) {
    INFO(game.position());
    Names legal;
    for (const Move move : game.moves()) legal.insert(game.name(move));
    Names clicked;
    Names dragged;
    for (const Square from : Squares{game.board().pieces().all(game.turn())}) {
      Hand chosen{game};
      chosen.click(square_name(from));
      for (Square to = 0; to < square_count; ++to) {
        Hand hand = chosen;
        clicked.insert(hand.click(square_name(to)).move);
        hand = chosen;
        const parlor::Reaction dropped = hand.act(Event::Kind::drop, square_name(to));
        dragged.insert(dropped.move);
        if (dropped.move.empty() && !dropped.selection)
          REQUIRE(dropped.refusal.empty() == (from == to));
        if (!dropped.selection) continue;
        for (const Kind kind : promotions) {
          const std::string promotion = Hand(hand).click(kind_name(kind)).move;
          clicked.insert(promotion);
          dragged.insert(promotion);
        }
      }
    }
    legal.insert("");
    REQUIRE(clicked == legal);
    REQUIRE(dragged == legal);
  }
}

TEST_CASE("a refused move says which rule it breaks") {
  const auto refusal = [](std::string_view fen, const std::string& from, const std::string& to) {
    return Hand{fen.empty() ? Game() : position(fen)}.drag(from, to).refusal;
  };
  CHECK(refusal("", "g1", "g3").starts_with("A knight moves in an L"));
  CHECK(refusal("", "e2", "e5").starts_with("A pawn moves one square"));
  CHECK(refusal("", "f1", "c4") == "Another piece is in the way.");
  CHECK(refusal("", "d1", "d2") == "You cannot capture your own piece.");
  CHECK(refusal("", "e2", "d3") == "A pawn moves diagonally only to capture.");
  CHECK(refusal("", "e1", "g1") == "You cannot castle with a piece in the way.");
  CHECK(refusal("4k3/8/8/4p3/4P3/8/8/4K3 w", "e4", "e5").starts_with("A pawn cannot capture"));
  CHECK(refusal("4r1k1/8/8/8/8/8/4B3/4K3 w", "e2", "c4") == "Your king would be in check.");
  CHECK(refusal("4r1k1/8/8/8/8/8/P7/4K3 w", "a2", "a3") == "Your king would still be in check.");
  CHECK(refusal("5rk1/8/8/8/8/8/8/4K2R w K", "e1", "g1") ==
        "You cannot castle through or into check.");
  CHECK(refusal("6k1/8/8/8/8/8/8/4K2R w -", "e1", "g1").starts_with("You cannot castle once"));
  CHECK(Hand{}.click("e7").refusal == "Choose one of White's pieces first.");
  CHECK(Hand{position("4r1k1/8/8/8/8/8/4B3/4K3 w")}.click("e2").prompt ==
        "This bishop is pinned: it shields your king.");
}

TEST_CASE("a chosen piece shows where it may go, and a click on another chooses that") {
  Hand hand{position(kiwipete)};
  hand.click("e1");
  CHECK(hand.aided() == Names{"c1", "d1", "f1", "g1"});
  hand.click("d5");
  CHECK(hand.aided() == Names{"d6", "e6"});
  hand.click("d5");
  CHECK(hand.aided().empty());
  CHECK(hand.click("e1 h1").move == "e1g1");

  Hand shuffled{position("4k3/8/8/8/8/8/8/1R3KR1 w GB", "960")};
  shuffled.click("f1");
  CHECK(shuffled.aided() == Names{"b1", "e1", "e2", "f2", "g1", "g2"});
  CHECK(shuffled.click("g1").move == "f1g1");
}

TEST_CASE(
    "the picker lies on the board for either side, and a click outside it takes the pawn back") {
  Hand hand{position("8/1P6/8/8/8/2k5/6p1/K7 b")};
  hand.scene.seat = GENERATE(white, black);
  CHECK(hand.click("g2 g1").move.empty());
  std::map<std::string, parlor::Rect> boxes;
  for (const parlor::Target& target : hand.frame().targets) boxes[target.id] = target.box;
  CHECK(boxes.at("queen") == boxes.at("g1"));
  CHECK(boxes.at("knight") == boxes.at("g4"));
  CHECK(Hand(hand).click("g2").move == "g2g1r");
  CHECK(hand.click("a5").move.empty());
  CHECK(hand.frame().targets.size() == 64);
}

TEST_CASE("captures and the lead allow for promotions") {
  const Placement pieces = position("rnb1k3/ppp5/8/8/8/8/PPPPP3/QQQ1K3 w").board().pieces();
  CHECK(captured_count(pieces, white, Kind::pawn) == 1);
  CHECK(captured_count(pieces, white, Kind::queen) == 0);
  CHECK(captured_count(pieces, black, Kind::pawn) == 5);
  CHECK(captured_count(pieces, black, Kind::queen) == 1);
  CHECK(lead_text(pieces, white) == "18 points ahead");
  CHECK(lead_text(pieces, black).empty());
}

TEST_CASE("a check and a coming draw are announced, and moves are spoken in words") {
  CHECK(notice_text(played({}, "e4 f5 Qh5+")) == "Black is in check.");
  CHECK(notice_text(played({}, "f3 e5 g4 Qh4#")).empty());
  CHECK(notice_text(position("4k3/8/8/8/8/8/8/R3K3 w - - 79 90")).empty());
  CHECK(notice_text(position("4k3/8/8/8/8/8/8/R3K3 w - - 98 90")) ==
        "A draw in 1 move, unless a pawn moves or a piece is captured.");
  const Game game = position("r3k3/1P6/8/3pP3/8/8/8/4K2R w K d6");
  const auto spoken = [&](std::string_view move) {
    return spoken_move(game.board(), move_in(game, move));
  };
  CHECK(spoken("bxa8=R") == "pawn from b7 takes rook on a8, becomes a rook, check");
  CHECK(spoken("exd6") == "pawn from e5 to d6, takes pawn on d5 en passant");
  CHECK(spoken("O-O") == "castles kingside");
}

TEST_CASE("each prize goes to the side that earned it") {
  const std::string smothered = "e4 c6 d4 d5 Nc3 dxe4 Nxe4 Nd7 Qe2 Ngf6 Nd6#";
  CHECK(prizes_after({}, smothered, white) == Names{"knight-mate"});
  CHECK(prizes_after({}, smothered, black).empty());
  // Légal's mate, in which White gives up the queen.
  CHECK(prizes_after({}, "e4 e5 Nf3 d6 Bc4 Bg4 Nc3 g6 Nxe5 Bxd1 Bxf7+ Ke7 Nd5#", white) ==
        Names{"comeback", "knight-mate"});
  const std::string march = "e4 a6 e5 d5 exd6 a5 dxc7 a4 cxb8=N";
  CHECK(prizes_after({}, march, white) == Names{"en-passant", "promotion"});
  CHECK(prizes_after({}, march, black).empty());
  CHECK(prizes_after({}, "e4 a6 e5 d5 e6", white).empty());
}

TEST_CASE("the editor keeps a position, and drops a right to castle that the pieces cannot have") {
  for (const Game& game : random_positions(4, 20)) {
    parlor::EditorLayout layout = Editor::layout_of(game);
    layout.options = {{"variant", game.variant() == Variant::chess960 ? "960" : "standard"}};
    const Setup setup = Editor::game_of(layout)->board().setup();
    REQUIRE(setup.pieces.differences(game.board().pieces()) == 0);
    REQUIRE(setup.castling_rooks == game.board().setup().castling_rooks);
    REQUIRE(setup.turn == game.turn());
  }
  parlor::EditorLayout layout = Editor::layout_of({});
  std::swap(layout.pieces[*square_named("h1")], layout.pieces[*square_named("g1")]);
  CHECK(Editor::game_of(layout)->position() ==
        "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBRN w Qkq - 0 1");
  layout.pieces[*square_named("e8")] = 0;
  CHECK(Editor::game_of(layout).reason() == "Black has no king.");
}

TEST_CASE("a square is spoken with its piece and with the marks that it shows") {
  Hand hand;
  hand.click("e2");
  CHECK(listening::label_of(hand.frame(), "e2") == "e2, white pawn, selected");
  CHECK(listening::label_of(hand.frame(), "e4") == "e4, empty, legal move");
  CHECK(listening::label_of(hand.frame(), "d8") == "d8, black queen");
  CHECK(listening::occupied(hand.frame()).size() == 32);
  hand.scene.aids = false;
  CHECK(listening::label_of(hand.frame(), "e4") == "e4, empty");
  listening::check_spoken_names(
      Game{}, [](const Game& game, Move move) { return spoken_move(game.board(), move); });
}
