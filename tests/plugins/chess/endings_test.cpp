// The endings that the engine must play rightly.
#include "ai/pawn_ending.hpp"
#include "players.hpp"

using namespace chess;
using namespace chess::test;

namespace {

/// The kings and a white pawn on those squares, unless that is impossible.
std::optional<Position> pawn_position(Square pawn, Square king, Square defender, Seat turn) {
  if (pawn == king || pawn == defender || king == defender) return std::nullopt;
  Setup setup{.turn = turn};
  setup.pieces.put(piece_of(white, Kind::pawn), pawn);
  setup.pieces.put(piece_of(white, Kind::king), king);
  setup.pieces.put(piece_of(black, Kind::king), defender);
  const bool waiting_in_check =
      holds(setup.pieces.attacked_by(turn), setup.pieces.king(other(turn)));
  if (waiting_in_check) return std::nullopt;
  return Position(setup);
}

}  // namespace

TEST_CASE("king and pawn win as many positions as the published tables say") {
  const PawnEnding ending;
  std::array<int, 2> wins{};
  for (const Square pawn : Squares{~rank_bits(0) & ~rank_bits(7)}) {
    for (int kings = 0; kings < square_count * square_count; ++kings) {
      for (const Seat turn : {white, black}) {
        const auto board = pawn_position(pawn, kings / square_count, kings % square_count, turn);
        if (board && ending.plies_to_promote(*board)) ++wins[index(turn)];
      }
    }
  }
  CHECK(wins[index(white)] == 124'960);
  CHECK(wins[index(black)] == 97'604);
}

TEST_CASE("the opposition decides king and pawn against king") {
  CHECK(play_out(position("8/4k3/8/4K3/4P3/8/8/8 b"), {"hard", "hard"}, 1).won_by(white));
  CHECK(play_out(position("8/4k3/8/4K3/4P3/8/8/8 w"), {"medium", "medium"}, 1).verdict ==
        parlor::Verdict::draw);
  CHECK(Engine().think(position("8/4k3/8/4K3/4P3/8/8/8 w"), analysis_to(4)).proof ==
        parlor::Proof::draw);
  CHECK(play_out(position("3k4/8/8/7p/8/8/K7/8 b"), {"medium", "hard"}, 1).won_by(black));
}

TEST_CASE("a queen or a rook mates a bare king") {
  CHECK(play_out(position("8/8/8/3k4/8/8/8/K6Q b"), {"hard", "easy"}, 1).won_by(white));
  CHECK(play_out(position("k6r/8/8/8/3K4/8/8/8 b"), {"medium", "hard"}, 1).won_by(black));
}

TEST_CASE("bishop and knight mate in just the moves that they announce") {
  Engine engine;
  for (const char* fen : {"8/8/8/8/8/8/2k5/K3B2N w", "1n2kb2/8/8/8/8/8/8/K7 b"}) {
    Game game = position(fen);
    const int announced = engine.think(game, analysis_to(100)).distance;
    // No mate with these pieces takes more than 33 moves.
    REQUIRE((announced > 40 && announced <= 65));
    for (int ply = 0; ply < announced; ++ply) {
      REQUIRE_FALSE(game.outcome().over());
      game.play(engine.think(game, at_level("medium", ply)).line[0]);
    }
    CHECK(game.outcome().reason == "checkmate");
  }
  CHECK(engine.think(position("8/8/8/8/8/8/2k5/K3B2N w - - 70 90"), analysis_to(9)).chance == 0.5);
}

TEST_CASE("two knights, or the wrong bishop with a rook's pawn, are seen as no win") {
  Engine engine;
  CHECK(engine.think(position("8/8/4k3/8/8/8/8/1N2K1N1 w"), analysis_to(4)).chance < 0.55);
  CHECK(engine.think(position("7k/8/8/7P/8/8/8/4KB2 w"), analysis_to(4)).chance < 0.55);
  CHECK(engine.think(position("7k/8/8/7P/8/8/8/2B1K3 w"), analysis_to(4)).chance > 0.7);
}
