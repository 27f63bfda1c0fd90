// Positions and moves as text.
#include "notation.hpp"

#include "positions.hpp"

using namespace draughts;
using namespace draughts::test;

namespace {

std::string refusal(const Game& game, std::string_view text) {
  const auto move = game.read(text);
  return move ? "accepted" : move.reason();
}

std::string fen_refusal(std::string_view fen, Variant variant = Variant::international) {
  const auto game = Game::parse(fen, {{"rules", rules_of(variant)}});
  return game ? "accepted" : game.reason();
}

}  // namespace

TEST_CASE("a FEN with ranges gives the start") {
  CHECK(position("W:W31-50:B1-20").board() == Game{}.board());
  CHECK(position("[FEN \"W:B1-20:W31-50.\"]").board() == Game{}.board());
}

TEST_CASE("Brazilian squares are algebraic, with a1 at White's left") {
  const Game start = Game::start({{"rules", "brazilian"}});
  CHECK(start.position() ==
        "W:Wa3,c3,e3,g3,b2,d2,f2,h2,a1,c1,e1,g1:Bb8,d8,f8,h8,a7,c7,e7,g7,b6,d6,f6,h6");
  CHECK(legal_names(played(start, "C3-D4 f6-e5")) == Names{"d4xf6"});
  CHECK(position("W:W21-32:B1-12", Variant::brazilian).board() == start.board());
  CHECK(refusal(start, "c3-c4") == "Only the dark squares from a1 to h8 are used.");
}

TEST_CASE("every position and every route reads back as it was written") {
  parlor::Random random(2);
  for (int round = 0; round < 200; ++round) {
    const Variant variant = random.pick(variants);
    const Game game = scattered(random, 1 + round % 3, 1 + round % 11, variant);
    REQUIRE(position(game.position(), variant).board() == game.board());
    const auto situation = situation_of(game.board());
    for (const auto& way : situation.ways) {
      const auto move = game.read(name_of(situation.dialect.squares, way));
      if (!move || *move != game.moves()[way.move]) FAIL(game.position());
    }
  }
}

TEST_CASE("an impossible position is refused with the reason") {
  CHECK(fen_refusal("W:W51:B1") == "There is no square 51: they run from 1 to 50.");
  CHECK(fen_refusal("W:W30-50:B1") == "A side has at most twenty pieces.");
  CHECK(fen_refusal("W:Wc3:Bc3", Variant::brazilian) == "Square c3 is given twice.");
  CHECK(fen_refusal("W:Wa9:Bc3", Variant::brazilian) ==
        "Only the dark squares from a1 to h8 are used.");
  CHECK(fen_refusal("W:Wc3:Bd4").ends_with("such as W:W31-50:B1-20."));
}

TEST_CASE("a capture is read from its ends alone when only one fits") {
  CHECK(played(position("W:W39:B33,22,1"), "39x17").position() == "B:W17:B1");
  CHECK(refusal(position("W:W48:B42,43,32,33"), "48x48") == "accepted");
  const Game fork = position("W:WK8:B17,27,30,42");
  CHECK(refusal(fork, "8x25") == "The capture is ambiguous: it could be 8x21x43x25 or 8x26x48x25.");
  CHECK(played(fork, "8x48x25").position() == "B:WK25:B27");
}

TEST_CASE("an illegal move is refused with the rule that it breaks") {
  const Game game = position("W:W32,35:B27,30,19");
  CHECK(refusal(game, "32x21") == "You must take the most pieces: 2, with 35x24x13.");
  CHECK(refusal(game, "35x24") == "The capture must be finished: 35x24x13.");
  CHECK(refusal(game, "19-23") == "The piece on 19 is Black's, and it is White's turn.");
  const Game calm = position("W:W32,K46:B1");
  CHECK(refusal(calm, "32-37") == "Only a king can move backwards.");
  CHECK(refusal(calm, "32-23") == "With nothing to capture, a man moves one square diagonally.");
  CHECK(refusal(calm, "46-28") ==
        "With nothing to capture, a king moves along one diagonal, over empty squares.");
}

TEST_CASE("the shared notation serves a board that no game here has") {
  checkerboard::Dialect canadian = dialect_of(Variant::international);
  canadian.squares = {12, checkerboard::Naming::algebraic};
  canadian.army_size = 30;
  const auto setup = read_fen(canadian, "W:W67,6:B1,72");
  REQUIRE(setup);
  CHECK(write_fen(canadian, *setup) == "W:Wa1,Kl12:Bb12,Kk1");
}
