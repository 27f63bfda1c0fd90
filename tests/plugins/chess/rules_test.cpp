// The moves of chess, and how a game ends.
#include <algorithm>
#include <map>

#include "positions.hpp"

using namespace chess;
using namespace chess::test;

static_assert(parlor::Rules<Game> && parlor::Repeats<Game> && parlor::Adjudicated<Game> &&
              parlor::ReadsMoves<Game> && parlor::HasPositions<Game>);

namespace {

Names names_of(const Game& game, const Moves& moves) {
  Names names;
  for (const Move move : moves) names.insert(game.name(move));
  return names;
}

std::string white_home_rank(const Game& game) { return parlor::words(game.position(), "/ ")[7]; }

bool loses_on_time(std::string_view fen, Seat seat) {
  return position(fen).flag_fallen(seat).won_by(other(seat));
}

}  // namespace

TEST_CASE("move sequences are as many as the published counts") {
  struct Count {
    std::string_view fen;
    int depth;
    std::uint64_t leaves;
  };
  const Count count = GENERATE(values<Count>({
      // From the classic perft suite.
      {"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq -", 4, 197'281},
      {kiwipete, 4, 4'085'603},
      {"4k3/8/8/8/8/8/8/4K2R w K -", 5, 133'987},
      {"n1n5/PPPk4/8/8/8/8/4Kppp/5N1N b - -", 4, 182'838},
      // Collected by Martin Sedlak: en passant that would uncover a check.
      {"3k4/3p4/8/K1P4r/8/8/8/8 b - -", 6, 1'134'888},
      {"8/8/4k3/8/2p5/8/B2P2K1/8 w - -", 6, 1'015'133},
      // From the Chess960 suite that comes with Ethereal.
      {"bqnb1rkr/pp3ppp/3ppn2/2p5/5P2/P2P4/NPP1P1PP/BQ1BNRKR w HFhf -", 4, 326'672},
      {"b1q1rrkb/pppppppp/3nn3/8/P7/1PPP4/4PPPP/BQNNRKRB w GE -", 4, 273'318},
  }));
  CAPTURE(count.fen);
  CHECK(parlor::perft(position(count.fen), count.depth) == count.leaves);
}

TEST_CASE("the noisy and the quiet moves are together the legal ones") {
  for (const Game& game : random_positions(8, 120)) {
    std::array<Moves, 2> parts;
    for (const Move move : game.moves()) parts[game.board().noisy(move) ? 1 : 0].add(move);
    REQUIRE(names_of(game, quiet_moves(game.board())) == names_of(game, parts[0]));
    REQUIRE(names_of(game, noisy_moves(game.board())) == names_of(game, parts[1]));
  }
}

TEST_CASE("a move from another position is legal only if it is listed") {
  const std::vector<Game> games = random_positions(8, 120);
  for (std::size_t at = 2; at < games.size(); ++at) {
    const Moves listed = games[at].moves();
    for (const Move move : games[at - 2].moves()) {
      REQUIRE(is_legal(games[at].board(), move) == (std::ranges::count(listed, move) == 1));
    }
  }
}

TEST_CASE("positions have one key exactly when they count as the same") {
  std::map<std::uint64_t, std::string> seen;
  for (const Game& game : random_positions(8, 120)) {
    std::vector<std::string> fields = parlor::words(game.position());
    fields.resize(4);
    const std::string same = parlor::join(fields);
    REQUIRE(position(same, "960").key() == game.key());
    REQUIRE(seen.emplace(game.key(), same).first->second == same);
  }
  CHECK(played({}, "Nf3 Nf6 Ng1 Ng8").key() == Game{}.key());
  CHECK(played({}, "Nf3 Nf6 Rg1 Ng8 Rh1 Nf6").key() != played({}, "Nf3 Nf6").key());
}

TEST_CASE("a double step makes a new position only if it can be taken en passant") {
  const auto differs_later = [](std::string_view fen) {
    const Game stepped = played(position(fen), "d5");
    return stepped.key() != played(stepped, "Kb4 Kd8 Ka5 Ke8").key();
  };
  CHECK(differs_later("4k3/3p4/8/K1P5/8/8/8/8 b"));
  CHECK_FALSE(differs_later("4k3/3p4/8/K1P4r/8/8/8/8 b"));
}

TEST_CASE("the 960 starts differ, are well formed and have their usual numbers") {
  Names ranks;
  for (int number = 0; number < start_count; ++number) {
    const std::string rank = white_home_rank(shuffled_start(number));
    REQUIRE(std::ranges::is_permutation(rank, std::string_view("RNBQKBNR")));
    REQUIRE((rank.find('R') < rank.find('K') && rank.find('K') < rank.rfind('R')));
    REQUIRE((rank.find('B') + rank.rfind('B')) % 2 == 1);
    ranks.insert(rank);
  }
  CHECK(ranks.size() == 960);
  CHECK(white_home_rank(shuffled_start(0)) == "BBQNNRKR");
  CHECK(white_home_rank(shuffled_start(518)) == "RNBQKBNR");
  CHECK(white_home_rank(shuffled_start(959)) == "RKRNNQBB");
}

TEST_CASE("Chess960 castling ends on the usual squares, wherever it starts") {
  CHECK(white_home_rank(played(position("4k3/8/8/8/8/8/8/5KR1 w K", "960"), "O-O")) == "5RK1");
  CHECK(white_home_rank(played(position("4k3/8/8/8/8/8/8/6KR w K", "960"), "O-O")) == "5RK1");
  CHECK(white_home_rank(played(position("4k3/8/8/8/8/8/8/RK6 w Q", "960"), "O-O-O")) == "2KR4");
  CHECK_FALSE(position("4k3/8/8/8/8/8/8/rRK5 w Q", "960").read("O-O-O"));
}

TEST_CASE("checkmate wins and stalemate draws") {
  CHECK(played({}, "f3 e5 g4 Qh4").outcome().won_by(black));
  CHECK(position("7k/5Q2/6K1/8/8/8/8/8 b").outcome().reason == "stalemate");
  CHECK(position("k7/Pp6/1K6/8/8/8/8/7B b").outcome().reason == "stalemate");
  CHECK_FALSE(played({}, "e4 f5 Qh5").outcome().over());
}

TEST_CASE("fifty quiet moves each are a draw that leaves the moves legal") {
  const Game late = position("7k/8/6K1/8/n7/8/4P3/R7 w - - 99 80");
  CHECK_FALSE(late.adjudicate().over());
  CHECK(played(late, "Rb1").adjudicate().verdict == parlor::Verdict::draw);
  CHECK_FALSE(played(late, "Rb1").outcome().over());
  CHECK_FALSE(played(late, "e3").adjudicate().over());
  CHECK_FALSE(played(late, "Rxa4").adjudicate().over());
}

TEST_CASE("too little material is a draw only when no mate can be set up") {
  for (const char* rank : {"K7", "KN6", "KB6", "KB1b4", "KB1B1B2"}) {
    CHECK(position("7k/8/8/8/8/8/8/" + std::string(rank) + " w").adjudicate().over());
  }
  for (const char* rank : {"KNN5", "KNn5", "KBb5", "KBn5", "KBB5", "KR6"}) {
    CHECK_FALSE(position("7k/8/8/8/8/8/8/" + std::string(rank) + " w").adjudicate().over());
  }
}

TEST_CASE("a fallen flag draws if the opponent could never mate") {
  CHECK(loses_on_time("7k/8/8/8/8/8/q7/7K w", white));
  CHECK_FALSE(loses_on_time("7k/8/8/8/8/8/q7/7K w", black));
  CHECK(loses_on_time("7k/p7/8/8/8/8/8/6NK w", black));
  CHECK(loses_on_time("7k/r7/8/8/8/8/8/6NK w", black));
  CHECK_FALSE(loses_on_time("7k/q7/8/8/8/8/8/6NK w", black));
  CHECK(loses_on_time("7k/n7/8/8/8/8/8/6BK w", black));
  CHECK_FALSE(loses_on_time("7k/r7/8/8/8/8/8/6BK w", black));
}

TEST_CASE("a fallen flag draws behind a wall of pawns that no king can pass") {
  CHECK_FALSE(loses_on_time("4k3/8/8/p2p2p1/P2P2P1/8/8/4K3 w", white));
  CHECK(loses_on_time("4k3/8/8/p2p4/P2P4/8/8/4K3 w", white));
  CHECK(loses_on_time("4k3/7p/8/p2p2p1/P2P2P1/8/8/4K3 w", white));
}
