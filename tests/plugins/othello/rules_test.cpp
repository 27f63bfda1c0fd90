// The rules, the notation and the bit tricks beneath them.
#include <string>

#include "games.hpp"
#include "othello/ai/processor.hpp"
#include "othello/ai/stability.hpp"
#include "othello/info.hpp"
#include "support/catch.hpp"

using namespace othello;
using namespace othello::test;
using parlor::Seat;

namespace {

/// Walks the board square by square, as a person would.
Bits flips_by_walking(Board board, int square) {
  Bits flipped = 0;
  for (int direction = 0; direction < 9; ++direction) {
    Bits run = 0;
    int column = square % 8;
    int row = square / 8;
    while (true) {
      column += direction % 3 - 1;
      row += direction / 3 - 1;
      if (column < 0 || column > 7 || row < 0 || row > 7) break;
      const Bits here = bit(row * 8 + column);
      if ((board.own & here) != 0) flipped |= run;
      if ((board.other & here) == 0) break;
      run |= here;
    }
  }
  return flipped;
}

template <class Cpu>
bool agrees_with_walking(Board board) {
  Bits moves = 0;
  for (const int square : Squares{board.empty()}) {
    const Bits flipped = flips_by_walking(board, square);
    if (Cpu::flips(board, square) != flipped) return false;
    if (flipped != 0) moves |= bit(square);
  }
  return Cpu::moves(board) == moves;
}

std::string legal_names(const Game& game) {
  std::vector<std::string> names;
  for (const Move move : game.moves()) names.push_back(move_name(move));
  return parlor::join(names);
}

}  // namespace

TEST_CASE("perft from the start equals the table of Edax") {
  const std::vector<std::uint64_t> counts{1, 4, 12, 56, 244, 1396, 8200, 55092, 390216, 3005288};
  for (int depth = 0; depth < std::ssize(counts); ++depth) {
    CHECK(parlor::perft(Game{}, depth) == counts[depth]);
  }
}

TEST_CASE("both move generators agree with a walk over the board") {
  const auto instructions = GENERATE(Instructions::portable, Instructions::fastest);
  parlor::Random random(7);
  for (int trial = 0; trial < 3000; ++trial) {
    // Mostly opposing discs make long runs.
    const Bits occupied = random.next() | random.next() | (trial % 2 == 0 ? random.next() : 0);
    const Bits own = occupied & random.next() & (trial % 3 == 0 ? occupied : random.next());
    const Board board{own, occupied & ~own};
    CAPTURE(Game(board, Seat::first).position());
    REQUIRE(on_processor(instructions,
                         [&]<class Cpu>(Cpu) { return agrees_with_walking<Cpu>(board); }));
  }
}

TEST_CASE("Black starts with white on d4 and e5") {
  CHECK(Game{}.position() == "---------------------------OX------XO--------------------------- X");
  CHECK(legal_names(Game{}) == "d3 c4 f5 e6");
}

TEST_CASE("a player without a move can only pass and is told so") {
  const Game stuck = played(black_is_stuck);
  CHECK(legal_names(stuck) == "pass");
  CHECK(stuck.notice() == "Black has no move and must pass.");
  CHECK(stuck.read("b4").reason() == stuck.notice());
  CHECK(legal_names(parlor::after(stuck, *stuck.read("PASS"))) == "c3 g3 b4");
}

TEST_CASE("the game ends when neither side can move") {
  const Game game = played(shortest_game);
  CHECK(game.outcome().won_by(Seat::first));
  CHECK(result_text(game) == "13 discs to 0");
  CHECK(game.moves().empty());
  CHECK(game.board().final_score() == -64);
}

TEST_CASE("equal discs are a draw") {
  const Game game = *Game::parse(std::string(32, 'X') + std::string(32, 'O') + " X");
  CHECK(game.outcome().verdict == parlor::Verdict::draw);
  CHECK(result_text(game) == "32 discs each");
}

TEST_CASE("an illegal move is refused with its reason") {
  const Game game;
  CHECK(*game.read("F5") == 37);
  CHECK(game.read("d4").reason() == "There is already a disc on d4.");
  CHECK(game.read("a1").reason() == "A disc on a1 would flip nothing.");
  CHECK(game.read("pass").reason() == "Black has a move, and so cannot pass.");
  for (const std::string text : {"", "i1", "a9", "a0", "f55", "5f"}) {
    CHECK(game.read(text).reason() == '"' + text + "\" is not a square from a1 to h8.");
  }
}

TEST_CASE("a position reads back as it was written") {
  for (const Game& game : random_game(3)) {
    CHECK(*Game::parse(game.position()) == game);
    CHECK(*Game::parse(parlor::lower(game.position())) == game);
  }
}

TEST_CASE("a malformed position is refused with its reason") {
  const std::string squares(64, '-');
  CHECK(Game::parse("XO X").reason().ends_with("this one has 2."));
  CHECK(Game::parse("-?" + squares.substr(2) + " X").reason() == "Square b1 must be X, O or -.");
  for (const std::string side : {"", " Y", " X O"}) {
    CHECK(Game::parse(squares + side).reason().starts_with("The side to move"));
  }
}

TEST_CASE("a disc called stable never flips") {
  int most_stable = 0;
  for (std::uint64_t seed = 0; seed < 300; ++seed) {
    std::array<Bits, 2> stable{};
    Bits flipped = 0;
    for (const Game& game : random_game(seed)) {
      const Seat waiting = other(game.turn());
      stable[index(waiting)] |= stable_opposing_discs(game.board());
      flipped |= stable[index(waiting)] & ~game.discs(waiting);
    }
    REQUIRE(flipped == 0);
    most_stable = std::max(most_stable, count(stable[0]));
  }
  CHECK(most_stable > 40);
}

TEST_CASE("the corners prize needs all four corners and the win") {
  const auto prizes = [](const std::string& middle, char last, Seat seat) {
    return prizes_for(*Game::parse("XXXXXXXX" + middle + "XXXXXXX" + last + " X"), seat, {});
  };
  CHECK(prizes(std::string(48, 'X'), 'X', Seat::first) == std::vector<std::string>{"four-corners"});
  CHECK(prizes(std::string(48, 'X'), 'O', Seat::first).empty());
  CHECK(prizes(std::string(48, 'O'), 'X', Seat::first).empty());
  CHECK(prizes(std::string(48, 'O'), 'X', Seat::second).empty());
}

TEST_CASE("the comeback prize needs a win from far behind with ten squares left") {
  const auto board = [](int black, int white) {
    return *Game::parse(std::string(black, 'X') + std::string(white, 'O') +
                        std::string(64 - black - white, '-') + " X");
  };
  const Game won = board(33, 31);
  CHECK(prizes_for(won, Seat::first, std::vector{board(18, 36)}) ==
        std::vector<std::string>{"late-turn"});
  CHECK(prizes_for(won, Seat::first, std::vector{board(19, 35), board(5, 30)}).empty());
  CHECK(prizes_for(won, Seat::second, std::vector{board(36, 18)}).empty());
}
