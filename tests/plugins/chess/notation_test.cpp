// Reading and writing positions and moves.
#include "positions.hpp"

using namespace chess;
using namespace chess::test;

namespace {

/// The stored name of the move that the text means, or the reason why there is none.
std::string meaning(const Game& game, std::string_view text) {
  const auto move = game.read(text);
  return move ? game.name(*move) : move.reason();
}

std::string shown(const Game& game, std::string_view text) {
  return game.shown_name(move_in(game, text));
}

std::string refusal_of(std::string_view fen, const std::string& variant = "standard") {
  const auto game = Game::parse(fen, {{"variant", variant}});
  return game ? "accepted" : game.reason();
}

/// The text with a few characters replaced, dropped or added.
std::string garbled(std::string text, parlor::Random& random) {
  constexpr std::string_view characters = "kqrbnpKQRBNPacehO0123456789/ -x=\xe2\x99";
  for (std::size_t left = 1 + random.below(3); left > 0; --left) {
    text.replace(random.below(text.size() + 1), random.below(2), random.below(2),
                 random.pick(characters));
  }
  return text;
}

}  // namespace

TEST_CASE("FEN has the counters, and an en passant square only for a legal capture") {
  CHECK(Game{}.position() == "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1");
  CHECK(played({}, "e4 c5 Nf3").position() ==
        "rnbqkbnr/pp1ppppp/8/2p5/4P3/5N2/PPPP1PPP/RNBQKB1R b KQkq - 1 2");
  CHECK(played({}, "e4 c5 e5 d5").position() ==
        "rnbqkbnr/pp2pppp/8/2ppP3/8/8/PPPP1PPP/RNBQKBNR w KQkq d6 0 3");
  CHECK(position("4k3/8/8/8/4P3/8/8/4K3 b - e3").position() == "4k3/8/8/8/4P3/8/8/4K3 b - - 0 1");
}

TEST_CASE("castling rights are read as X-FEN or Shredder, and written as X-FEN") {
  const auto rights = [](const std::string& text) {
    return parlor::words(position("1r2k1rr/8/8/8/8/8/8/1R2K1RR w " + text, "960").position())[2];
  };
  CHECK(rights("HBhb") == "KQkq");
  CHECK(rights("qkQK") == "KQkq");
  CHECK(rights("GQg") == "GQg");
  CHECK(position("r3k2r/8/8/8/8/8/8/R3K2R w HAha").position() ==
        "r3k2r/8/8/8/8/8/8/R3K2R w KQkq - 0 1");
  CHECK(position("4k3/8/8/8/8/8/8/1R1K4 w B").position() == "4k3/8/8/8/8/8/8/1R1K4 w B - 0 1");
}

TEST_CASE("an impossible position is refused with the reason") {
  const auto [fen, reason] = GENERATE(table<std::string, std::string>({
      {"", "eight ranks"},
      {"4k3/8/8/8/8/8/4K3 w", "eight ranks"},
      {"4k4/8/8/8/8/8/8/4K3 w", "Rank 8 does not have eight squares"},
      {"4k3/8/8/8/8/8/8/4K2 w", "Rank 1 does not have eight squares"},
      {"4k3/8/8/8/8/8/8/4K2Z w", "something other than pieces"},
      {"4k3/8/8/8/8/8/8/4K3", "side to move"},
      {"8/8/8/8/8/8/8/4K3 w kq", "Black has no king"},
      {"4k3/8/8/8/8/8/8/K3K3 w", "White has more than one king"},
      {"4k2P/8/8/8/8/8/8/4K3 w", "A pawn cannot stand on h8"},
      {"4k3/8/8/8/8/P7/PPPPPPPP/4K3 w", "more than eight pawns"},
      {"4k3/8/8/8/8/8/PPPPPPPP/B1B1K3 w", "missing pawns"},
      {"8/8/8/8/8/8/4k3/4K3 w", "side by side"},
      {"4k3/8/8/8/8/8/4R3/4K3 w", "Black is in check, but it is White's move"},
      {"4k3/8/8/8/8/3n1n2/8/4K3 w", "No move could have given"},
      {"4k3/8/8/8/8/8/8/4K3 w K", "without a rook on h1"},
      {"4k3/8/8/8/8/8/8/3K3R w K", "its king has moved"},
      {"4k3/8/8/8/8/8/8/4K1RR w GH", "two rooks on one side"},
      {"4k3/8/8/8/8/8/8/4K3 w Z", "not a list of castling rights"},
      {"4k3/8/8/8/8/8/8/4K3 w - e6", "No pawn has just passed e6"},
      {"4k3/8/8/8/8/8/8/4K3 w - e9", "not a square"},
      {"4k3/8/8/8/8/8/8/4K3 w - - -1 1", "not a count"},
      {"4k3/8/8/8/8/8/8/4K3 w - - 0 2147483647", "not a count"},
      {"4k3/8/8/8/8/8/8/4K3 w - - 0 1 more", "at most six fields"},
  }));
  CAPTURE(fen, refusal_of(fen));
  CHECK(refusal_of(fen).find(reason) != std::string::npos);
}

TEST_CASE("SAN says as little as tells a move from the others") {
  const Game queens = position("6k1/8/8/8/Q6Q/8/8/K6Q w");
  CHECK(shown(queens, "a4e4") == "Qae4");
  CHECK(shown(queens, "h1e4") == "Q1e4");
  CHECK(shown(queens, "h4e4") == "Qh4e4");
  CHECK(shown(position("4r1k1/8/8/8/8/8/4N3/1N2K3 w"), "b1c3") == "Nc3");
  CHECK(shown(position("3r3k/4P3/8/8/8/8/8/K7 w"), "e7d8q") == "exd8=Q+");
  CHECK(shown(played({}, "e4 c5 e5 d5"), "e5d6") == "exd6");
  CHECK(shown(played({}, "f3 e5 g4"), "d8h4") == "Qh4#");
  CHECK(shown(position("3k4/8/8/8/8/8/8/R3K3 w Q"), "e1c1") == "O-O-O+");
}

TEST_CASE("every legal move and position is read back from what is written") {
  for (const Game& game : random_positions(4, 70)) {
    const std::string variant = game.variant() == Variant::standard ? "standard" : "960";
    REQUIRE(position(game.position(), variant).position() == game.position());
    for (const Move move : game.moves()) {
      REQUIRE(move_in(game, game.name(move)) == move);
      REQUIRE(move_in(game, game.shown_name(move)) == move);
    }
  }
}

TEST_CASE("a move is read with or without its marks, in any case and in figurines") {
  const Game game = position(kiwipete);
  for (const char* text : {"Nxf7", "nf7", "NXF7", "Ne5xf7", "Ne5-f7!?", "♘xf7", "♞f7+", "E5F7"}) {
    CHECK(meaning(game, text) == "e5f7");
  }
  for (const char* text : {"O-O", "0-0", "o-o", "OO", "O-O+", "e1g1", "e1h1", "Ke1-g1"}) {
    CHECK(meaning(game, text) == "e1g1");
  }
  for (const char* text : {"a8=B", "a8b", "A8B", "a7a8b", "a8(B)", "a8=♗", "♙a8B"}) {
    CHECK(meaning(position("7k/P7/8/8/8/8/8/K7 w"), text) == "a7a8b");
  }
  CHECK(meaning(played({}, "e4 c5 e5 d5"), "exd6 e.p.") == "e5d6");
}

TEST_CASE("letter case decides only when a pawn and a bishop both fit") {
  const Game both = position("4k3/8/8/8/8/2n5/1P1B4/4K3 w");
  CHECK(meaning(both, "bxc3") == "b2c3");
  CHECK(meaning(both, "Bxc3") == "d2c3");
  CHECK(meaning(both, "♗xc3") == "d2c3");
  CHECK(meaning(both, "be3") == "d2e3");
  CHECK(meaning(both, "B4") == "b2b4");
  CHECK(meaning(position("4k3/8/8/8/8/2n5/1P6/4K3 w"), "BXC3") == "b2c3");
}

TEST_CASE("in Chess960 the king castles by taking its rook") {
  const Game game = position("4k3/8/8/8/8/8/8/R4K1R w KQ", "960");
  CHECK(meaning(game, "O-O") == "f1h1");
  CHECK(shown(game, "f1h1") == "O-O");
  CHECK(shown(game, "f1g1") == "Kg1");
  CHECK(meaning(game, "f1c1") == "f1a1");
  CHECK(meaning(position(kiwipete, "960"), "O-O") == "e1h1");
}

TEST_CASE("a refused move says why") {
  const Game start;
  CHECK(meaning(start, "hello") == "\"hello\" is not a move. Write one like e4, Nf3 or g1f3.");
  CHECK(meaning(start, "e3e4") == "You have no piece on e3.");
  CHECK(meaning(start, "e2e5") == "Your pawn on e2 cannot go to e5.");
  CHECK(meaning(start, "Nd4") == "You have no knight that can go to d4.");
  CHECK(meaning(start, "O-O") == "You cannot castle with a piece in the way.");
  CHECK(meaning(start, "e4=Q").starts_with("Only a pawn on the far rank"));
  CHECK(meaning(played(start, "e4 f5 Qh5"), "a5") == "Your king would still be in check.");
  CHECK(meaning(played(start, "e4 e5 Qh5"), "f6") == "Your king would be in check.");
  CHECK(meaning(played(start, "d4 d5 Nf3 Nf6"), "Nd2") == "That could be Nbd2 or Nfd2.");
  CHECK(meaning(position("7k/P7/8/8/8/8/8/K7 w"), "a8") ==
        "Say what the pawn becomes, as in a8=Q+.");
  CHECK(meaning(position("4kr2/8/8/8/8/8/8/4K2R w K"), "O-O") ==
        "You cannot castle through or into check.");
  CHECK(meaning(position("3kr3/8/8/8/8/8/8/4K2R w K"), "O-O") == "You cannot castle out of check.");
  CHECK(meaning(position("4k3/8/8/8/8/8/8/4K2R w -"), "e1g1") ==
        "You cannot castle once the king or that rook has moved.");
}

TEST_CASE("garbled text is refused, or read as something that can be played") {
  parlor::Random random(3);
  for (const Game& game : random_positions(20, 100)) {
    if (const auto move = game.read(garbled(game.shown_name(random.pick(game.moves())), random))) {
      REQUIRE(is_legal(game.board(), *move));
    }
    const auto read = Game::parse(garbled(game.position(), random), {{"variant", "960"}});
    if (!read || read->outcome().over()) continue;
    const Game next = parlor::after(*read, random.pick(read->moves()));
    REQUIRE(refusal_of(next.position(), "960") == "accepted");
  }
}
