// The names that the coach gives to combinations.
#include "checkerboard/reasons.hpp"

#include "positions.hpp"

using namespace draughts;
using namespace draughts::test;

namespace {

std::vector<Move> line_in(const Game& game, std::string_view moves) {
  std::vector<Move> line;
  REQUIRE(parlor::replay(game, moves, [&](const Game&, Move move) { line.push_back(move); }));
  return line;
}

std::string said(std::string_view fen, std::string_view moves, std::string_view better = "") {
  const Game game = position(fen);
  const auto reason = checkerboard::reason_in(game, {line_in(game, moves), line_in(game, better)});
  return reason ? reason->sentence : "nothing";
}

}  // namespace

TEST_CASE("a shot is named for what makes it work") {
  CHECK(said("W:W28,33,38,39:B4,17,19", "28-23 19x28 33x11") ==
        "It starts a shot that wins two pieces for one.");
  CHECK(said("W:W28,33,38,39:B7,17,19,25", "28-23 19x28 33x2") ==
        "It starts a king shot that wins three pieces for one, and crowns a king.");
  CHECK(said("W:W28,37,41:B1,K5", "28-23 5x32 37x28") ==
        "It starts a king trap that takes a piece for one, and catches a king.");
  CHECK(said("W:W28,29,38,39:BK5,30,44,K50", "28-23 5x34 29x49") ==
        "It starts a Turkish stroke that takes two pieces for three, as taken pieces block the "
        "king.");
  // Black may not play 18x29, which takes only one.
  CHECK(said("W:W29,33,38,43,48:B4,18,19,20,30", "29-23 19x39 43x14") ==
        "It starts a majority shot that wins three pieces for two, as the larger capture is "
        "compulsory.");
}

TEST_CASE("a king that is caught at once makes no king shot") {
  CHECK(said("W:W28,33,38,39:B3,7,9,10,14,17,19", "28-23 19x28 33x2 9-13 2x19 14x23") ==
        "It starts a shot that wins three pieces for one.");
}

TEST_CASE("a shot of several offers is counted as one, and its victims are marked") {
  const Game game = position("W:W28,33,36,38,39:B1,7,8,17,19,26");
  const auto reason =
      checkerboard::reason_in(game, {line_in(game, "36-31 26x37 28-23 19x28 33x13")});
  REQUIRE(reason);
  CHECK(reason->sentence == "It starts a shot that wins four pieces for two.");
  CHECK(reason->marks == std::vector<std::string>{"7", "8", "17", "28"});
}

TEST_CASE("a mistake is blamed on the shot that it allows or misses") {
  CHECK(said("B:W28,33,38,39:B7,12,19,25", "12-17 28-23 19x28 33x2", "25-30") ==
        "It walks into a king shot: White wins three pieces for one, and crowns a king.");
  CHECK(said("W:W28,33,38,39:B4,17,19", "39-34", "28-23 19x28 33x11") ==
        "White had a shot that wins two pieces for one.");
}

TEST_CASE("a line that stops in the middle of a shot is played on by its forced captures") {
  const Game game = position("W:W28,33,38,39:B4,17,19");
  CHECK(said(game.position(), "28-23 19x28") == "nothing");
  CHECK(with_forced_captures(game.board(), line_in(game, "28-23")) ==
        line_in(game, "28-23 19x28 33x11"));
}
