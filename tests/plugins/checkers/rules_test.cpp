// The rules and the notation of Checkers.
#include <map>

#include "info.hpp"
#include "positions.hpp"

using namespace checkers;
using namespace checkers::test;

namespace {

/// The rules again, by rows and columns, sharing nothing with the bitboards.
class PlainRules {
 public:
  explicit PlainRules(const Game& game)
      : game_(game), forward_(game.turn() == Seat::first ? 1 : -1) {}

  Names moves() {
    for (start_ = 1; start_ <= 32; ++start_) {
      if (!has(game_.board().own, start_)) continue;
      const int row = (start_ - 1) / 4;
      const int column = (start_ - 1) % 4 * 2 + 1 - row % 2;
      for (const auto& [down, across] : directions()) {
        const int to = number(row + down, column + across);
        if (empty(to)) steps_.insert(std::to_string(start_) + "-" + std::to_string(to));
      }
      jump(row, column, std::to_string(start_), {});
    }
    if (game_.capture() == Capture::optional) captures_.insert(steps_.begin(), steps_.end());
    return captures_.empty() ? steps_ : captures_;
  }

 private:
  static int number(int row, int column) {
    return row < 0 || row > 7 || column < 0 || column > 7 ? 0 : row * 4 + column / 2 + 1;
  }
  static bool has(Bits bits, int square) { return square > 0 && (bits & square_bit(square)) != 0; }
  bool empty(int square) const { return square == start_ || has(game_.board().vacant(), square); }

  std::vector<std::pair<int, int>> directions() const {
    if (has(game_.board().kings, start_)) return {{1, 1}, {1, -1}, {-1, 1}, {-1, -1}};
    return {{forward_, 1}, {forward_, -1}};
  }

  void jump(int row, int column, const std::string& name, const std::set<int>& taken) {
    bool ended = !taken.empty();
    for (const auto& [down, across] : directions()) {
      if (game_.variant() == Variant::single_jump && !taken.empty()) break;
      const int over = number(row + down, column + across);
      const int to = number(row + 2 * down, column + 2 * across);
      if (!has(game_.board().opposing, over) || taken.contains(over) || !empty(to)) continue;
      ended = false;
      std::set<int> more = taken;
      more.insert(over);
      jump(row + 2 * down, column + 2 * across, name + "x" + std::to_string(to), more);
    }
    if (ended) captures_.insert(name);
  }

  Game game_;
  int forward_;
  int start_ = 0;
  Names steps_;
  Names captures_;
};

std::string refusal_of(const Game& game, std::string_view text) {
  const auto move = game.read(text);
  return move ? "accepted as " + Game::name(*move) : move.reason();
}

}  // namespace

TEST_CASE("perft from the start equals Aart Bik's table") {
  const std::array<std::uint64_t, 8> counts{7, 49, 302, 1469, 7361, 36768, 179740, 845931};
  for (int depth = 1; depth <= 8; ++depth) CHECK(parlor::perft(Game{}, depth) == counts[depth - 1]);
}

TEST_CASE("perft of awkward captures equals what Cake and GuiNN count") {
  CHECK(parlor::perft(position("B:W6,7,14,15,K32:BK2"), 9) == 10192);
  CHECK(parlor::perft(position("B:W26,27,K5:B22,1"), 9) == 14965);
  CHECK(parlor::perft(position("B:W6,7,14,15,30:B2,4"), 9) == 78914);
}

TEST_CASE("random positions have the moves that a plain board gives and their texts read back") {
  parlor::Random random(1);
  for (int round = 0; round < 1500; ++round) {
    const Variant variant = round % 4 == 0 ? Variant::single_jump : Variant::english;
    const Capture capture = round % 5 < 2 ? Capture::optional : Capture::forced;
    const Game game = scattered(random, 1 + round % 7, 1 + round % 12, variant, capture);
    INFO(game.position());
    REQUIRE(legal_names(game) == PlainRules(game).moves());
    REQUIRE(position(game.position()).board() == game.board());
    for (const Move move : game.moves()) REQUIRE(*game.read(Game::name(move)) == move);
  }
}

TEST_CASE("an optional capture may be declined but not left half made") {
  const char* fen = "B:W6,15:B1,3,4,8,11,12,16,20";
  const Game game = position(fen, "english", "optional");
  CHECK(refusal_of(game, "1-5") == "accepted as 1-5");
  CHECK(refusal_of(game, "1x19") == "accepted as 1x10x19");
  CHECK(refusal_of(game, "1x10") == "The capture must be finished: 1x10x19.");
  CHECK(refusal_of(game, "4-8") == "The piece on 4 is blocked.");
  CHECK(refusal_of(game, "11-8") == "Square 8 is taken.");
  CHECK(refusal_of(game, "11-7") == "Only a king can move backwards.");
  CHECK(refusal_of(game, "1-9") == "A piece steps one square diagonally, or jumps over another.");
  // A save from before the option has none.
  CHECK(legal_names(*Game::parse(fen, {{"rules", "english"}})) == Names{"1x10x19", "11x18"});
}

TEST_CASE("a king can ring round to its own square") {
  const Game game = position("B:W14,15,22,23:BK10");
  CHECK(legal_names(game) == Names{"10x17x26x19x10", "10x19x26x17x10"});
  CHECK(played(game, "10x17x26x19x10").position() == "W:W:BK10");
}

TEST_CASE("crowning ends the turn") {
  CHECK(played(position("B:W26,27:B22"), "22x31").position() == "W:W27:BK31");
}

TEST_CASE("a player with no piece or no move loses") {
  const auto blocked = played(position("W:WK27:B28"), "27-32").outcome();
  CHECK(blocked.won_by(Seat::second));
  CHECK(blocked.reason == "no move left");
  CHECK(played(position("B:W18:B15"), "15x22").outcome().won_by(Seat::first));
}

TEST_CASE("the key comes back with the position and tells the seats apart") {
  const Game game = position("B:WK28,K32:BK1,K5");
  CHECK(played(game, "1-6 32-27 6-1 27-32").key() == game.key());
  CHECK(position("W:WK28,K32:BK1,K5").key() != game.key());
  CHECK(position("B:WK28,K32:B1,K5").key() != game.key());
}

TEST_CASE("forty moves each by kings draw unless a man moves") {
  Game game = position("B:WK32:BK1,4");
  for (int round = 0; round < 19; ++round) game = played(game, "1-6 32-27 6-1 27-32");
  game = played(game, "1-6 32-27");
  CHECK_THAT(notice_text(game), Catch::Matchers::StartsWith("A draw in 1 move,"));
  CHECK_FALSE(played(game, "6-1").adjudicate().over());
  CHECK_FALSE(played(game, "4-8 27-32").adjudicate().over());
  CHECK(played(game, "6-1 27-32").adjudicate().verdict == parlor::Verdict::draw);
  CHECK_FALSE(played(game, "6-1 27-32").outcome().over());
}

TEST_CASE("under the single-jump rules one jump ends the turn and lone pieces draw") {
  CHECK(legal_names(position("B:W6,15,32:B1,4", "single-jump")) == Names{"1x10"});
  CHECK(position("B:W32:B1", "single-jump").outcome().verdict == parlor::Verdict::draw);
  CHECK_FALSE(position("B:W6:B1", "single-jump").outcome().over());
  CHECK_FALSE(position("B:W32:B1").outcome().over());
}

TEST_CASE("the classic evaluation counts rank and captures and squares for the mover") {
  CHECK(Game{}.evaluate() == 0);
  CHECK(position("B:W18:BK15").evaluate() == 5 - 3);
  CHECK(position("W:W18:B10,15").evaluate() == -(10 + 3 + 1));
  CHECK(position("B:W18:B13").evaluate() > 0);
  CHECK(position("B:W20:B2").evaluate() > 0);
}

TEST_CASE("any separator joins squares and a capture may leave out its way") {
  for (const auto* text : {"11-15", "11–15", "11x15", "11X15", "11×15", "11:15", "11 - 15!?"}) {
    CHECK(refusal_of(Game{}, text) == "accepted as 11-15");
  }
  const Game game = position("B:W7,15,23:B2");
  for (const auto* text : {"2x27", "2-27", "2x18x27", "2:11:18:27"}) {
    CHECK(refusal_of(game, text) == "accepted as 2x11x18x27");
  }
}

TEST_CASE("an illegal move is refused with its reason") {
  CHECK(refusal_of(position("B:W6,7,14,15:B2"), "2x18") ==
        "The capture is ambiguous: it could be 2x9x18 or 2x11x18.");
  CHECK(refusal_of(played({}, "11-15 22-18"), "9-13") == "The capture 15x22 is compulsory.");
  CHECK(refusal_of(position("B:W6,15:B1"), "1x10") == "The capture must be finished: 1x10x19.");
  CHECK(refusal_of(position("B:W32:B15"), "15-11") == "Only a king can move backwards.");
  const std::map<std::string, std::string> from_the_start{
      {"15-18", "There is no piece on 15."},
      {"22-18", "The piece on 22 is Blue's, and it is Black's turn."},
      {"1-5", "The piece on 1 is blocked."},
      {"11-12", "Square 12 is taken."},
      {"11-18", "With nothing to capture, a piece moves one square diagonally."},
      {"11-33", "There is no square 33: they run from 1 to 32."}};
  for (const auto& [text, reason] : from_the_start) CHECK(refusal_of(Game{}, text) == reason);
  for (const auto* text : {"", "11", "11-", "-15", "e2e4", "11-15 junk", "99999999999-1"}) {
    CHECK_THAT(refusal_of(Game{}, text), Catch::Matchers::StartsWith("A move is"));
  }
}

TEST_CASE("FEN is read as people write it") {
  for (const auto* text : {"B:W6,7,K32:B2", "b:b2:wk32,7,6.", " B : W 6-7, K32, : B 2 ",
                           "[FEN \"B:W6,7,K32:B2.\"]", "R:W6,7,K32:R2", "B:W6,7,K32:B2:H0:F1"}) {
    CHECK(position(text).position() == "B:W6,7,K32:B2");
  }
  CHECK(position("B:W21-32:B1-12").board() == Board{});
  CHECK(position("W:W1:B2").position() == "W:WK1:B2");
}

TEST_CASE("a FEN that is no position is refused with its reason") {
  CHECK(Game::parse("B:W6:B6", {}).reason() == "Square 6 is given twice.");
  CHECK(Game::parse("B:W0:B6", {}).reason() == "There is no square 0: they run from 1 to 32.");
  CHECK(Game::parse("B:W32:B1-13", {}).reason() == "A side has at most twelve pieces.");
  CHECK(Game::parse("B:W:B", {}).reason() == "The position has no pieces.");
  for (const auto* text : {"", "B", "B:W6", "X:W6:B2", "B:W6:W7", "B:WK:B2", "B:W6:B2 and more"}) {
    CHECK_THAT(Game::parse(text, {}).reason(), Catch::Matchers::StartsWith("A position is"));
  }
}
