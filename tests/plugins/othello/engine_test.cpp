// The evaluation, the solver and the way that the strong levels play.
#include "othello/ai/engine.hpp"

#include <set>

#include "games.hpp"
#include "othello/ai/evaluation.hpp"
#include "othello/ai/processor.hpp"
#include "othello/plugin.hpp"
#include "parlor/search/opponent.hpp"
#include "support/catch.hpp"

using namespace othello;
using namespace othello::test;
using parlor::Proof;
using parlor::Purpose;

namespace {

using Request = parlor::SearchRequest;

// FForum problems 1, 2, 5 and 21, of the Fédération Française d'Othello.
struct Problem {
  std::string_view position;
  std::string_view move;
  int score;
};
constexpr std::array<Problem, 4> problems{{
    {"--XXXXX--OOOXX-O-OOOXXOX-OXOXOXXOXXXOXXX--XOXOXX-XXXOOO--OOOOO-- X", "g8", 18},
    {"-XXXXXX---XOOOO--XOXXOOX-OOOOOOOOOOOXXOOOOOXXOOX--XXOO----XXXXX- X", "a4", 10},
    {"-OOOOO----OXXO-XXXOXOXX-XXOXOXXOXXOOXOOOXXXXOO-OX-XOOO---XXXXX-- X", "g8", 32},
    {"OOOOOOOOXOOXXX--XXOOXOO-XOXOOO--XOOOOX--XOOXOO--XOOOOO--XXXX---- O", "g5", 0},
}};

parlor::Finding<Move> ask(const Game& game, const Request& request,
                          Instructions instructions = Instructions::fastest) {
  return Engine(parlor::asset("weights.bin"), instructions).think(game, {.request = request});
}

/// Plain alpha-beta over the rules, with nothing of the engine in it.
int final_lead(const Game& game, int alpha = -64, int beta = 64) {
  const auto moves = game.moves();
  if (moves.empty()) return game.board().final_score();
  for (std::size_t at = 0; at < moves.size() && alpha < beta; ++at) {
    alpha = std::max(alpha, -final_lead(parlor::after(game, moves[at]), -beta, -alpha));
  }
  return alpha;
}

Proof proof_for(int lead) {
  if (lead == 0) return Proof::draw;
  return lead > 0 ? Proof::win : Proof::loss;
}

bool can_win_at_once(const Game& game) {
  return std::ranges::any_of(game.moves(), [&](Move move) {
    return parlor::after(game, move).outcome().won_by(game.turn());
  });
}

Bits turned(Bits squares, int symmetry) {
  Bits image = 0;
  for (const int square : Squares{squares}) image |= bit(transformed(square, symmetry));
  return image;
}

}  // namespace

TEST_CASE("pattern codes kept move by move equal those read from the board") {
  const std::vector<Game> games = random_game(11);
  Position position = Position::of(start_board);
  for (std::size_t ply = 1; ply < games.size(); ++ply) {
    const Bits placed = position.board.empty() ^ games[ply].board().empty();
    const int square = *Squares{placed};
    position =
        placed == 0 ? position.passed() : position.played(square, flips(position.board, square));
    const PatternCodes fresh(games[ply].board());
    for (int at = 0; at < pattern_count; ++at) REQUIRE(position.codes[at] == fresh[at]);
  }
}

TEST_CASE("the evaluation is the same for every rotation and reflection") {
  const Evaluation evaluation(parlor::asset("weights.bin"));
  std::set<int> scores;
  for (const Game& game : random_game(5)) {
    const Board board = game.board();
    const int score = evaluation.score<Portable>(Position::of(board));
    scores.insert(score);
    for (int symmetry = 1; symmetry < symmetry_count; ++symmetry) {
      const Board image{turned(board.own, symmetry), turned(board.other, symmetry)};
      REQUIRE(evaluation.score<Portable>(Position::of(image)) == score);
    }
  }
  CHECK(scores.size() > 30);
}

TEST_CASE("weights of the wrong size are refused") {
  const auto weights = parlor::asset("weights.bin").first(1000);
  CHECK_THROWS_AS(Engine(weights).think(Game{}, {}), std::invalid_argument);
}

TEST_CASE("the solver finds the published FForum scores on one thread or two") {
  const int threads = GENERATE(1, 2);
  for (const Problem& problem : problems) {
    const auto found =
        ask(*Game::parse(problem.position), {.purpose = Purpose::solve, .threads = threads});
    CHECK(found.score == problem.score);
    CHECK(found.proof == proof_for(problem.score));
    CHECK(move_name(found.line.at(0)) == problem.move);
  }
}

TEST_CASE("the solver agrees with plain alpha-beta on random endings") {
  for (int empties = 1; empties <= 11; ++empties) {
    for (const Game& game : random_positions(empties < 9 ? 40 : 6, empties)) {
      CAPTURE(game.position());
      const int lead = final_lead(game);
      const auto found = ask(game, {.purpose = Purpose::solve});
      REQUIRE(found.score == lead);
      REQUIRE(found.proof == proof_for(lead));
      REQUIRE(final_lead(parlor::after(game, found.line.at(0))) == -lead);
    }
  }
}

TEST_CASE("the portable and the fastest search visit the same nodes") {
  for (const auto& [game, request] :
       {std::pair{random_positions(1, 40)[0], Request{.level = "expert"}},
        {random_positions(1, 16)[0], Request{.purpose = Purpose::solve}}}) {
    const auto portable = ask(game, request, Instructions::portable);
    const auto fastest = ask(game, request, Instructions::fastest);
    CHECK(portable.nodes == fastest.nodes);
    CHECK(portable.line == fastest.line);
    CHECK(portable.chance == fastest.chance);
  }
}

TEST_CASE("Expert repeats for a seed whatever it searched before and however many threads it has") {
  Engine used;
  for (const Game& game : random_positions(4, 36)) {
    used.think(game, {.request = {.movetime = std::chrono::milliseconds(5)}});
    const auto again = used.think(game, {.request = {.level = "expert", .seed = 9, .threads = 2}});
    const auto fresh = ask(game, {.level = "expert", .seed = 9});
    CHECK(again.line == fresh.line);
    CHECK(again.nodes == fresh.nodes);
  }
}

TEST_CASE("the seed picks among the four equal first moves") {
  std::set<Move> chosen;
  for (std::uint64_t seed = 0; seed < 16; ++seed) {
    chosen.insert(ask(Game{}, {.level = "expert", .seed = seed}).line.at(0));
  }
  CHECK(chosen.size() == 4);
}

TEST_CASE("Expert takes a win in one and says that it is proven") {
  const auto found = ask(played("d3 c3 b3 d2 e1 d6 d7 e3"), {.level = "expert"});
  CHECK(move_name(found.line.at(0)) == "f4");
  CHECK(found.proof == Proof::win);
  CHECK(found.distance == 1);
}

TEST_CASE("Expert wins in three when a full-width search can") {
  const auto full_width = [](const Game& game, int depth) {
    const parlor::Thinking<Move> thinking{.request = {.level = "medium"}};
    return parlor::AlphaBeta<Game>(game, thinking).to_depth(depth);
  };
  constexpr Bits middle = 0x00003c3c3c3c0000;
  parlor::Random random(1);
  int chances = 0;
  for (int trial = 0; trial < 200; ++trial) {
    const Bits few = middle & random.next() & random.next() & random.next();
    const Game game({middle & ~few & random.next(), few}, parlor::Seat::first);
    if (game.outcome().over() || full_width(game, 3).distance != 3) continue;
    CAPTURE(game.position());
    ++chances;
    const auto found = ask(game, {.level = "expert", .seed = random.next()});
    CHECK(found.distance == 3);
    CHECK(full_width(parlor::after(game, found.line.at(0)), 2).distance == 2);
  }
  CHECK(chances > 5);
}

TEST_CASE("Expert avoids a loss in one whenever it can") {
  int dilemmas = 0;
  for (const Game& game : random_positions(1500, 3)) {
    const auto loses = [&](Move move) { return can_win_at_once(parlor::after(game, move)); };
    if (std::ranges::none_of(game.moves(), loses) || std::ranges::all_of(game.moves(), loses))
      continue;
    ++dilemmas;
    CHECK_FALSE(loses(ask(game, {.level = "expert"}).line.at(0)));
  }
  CHECK(dilemmas > 5);
}

TEST_CASE("a stuck player's best move is the pass") {
  CHECK(ask(played(black_is_stuck), {.level = "expert"}).line.at(0) == pass);
}

TEST_CASE("a search that is told to stop gives a legal move and claims no proof") {
  const Game game = random_positions(1, 30)[0];
  const auto purpose = GENERATE(Purpose::play, Purpose::analyse, Purpose::solve);
  const auto found = Engine().think(
      game, {.request = {.purpose = purpose, .threads = 2}, .stopped = [] { return true; }});
  CHECK(game.read(move_name(found.line.at(0))));
  CHECK(found.proof == Proof::none);
  CHECK(found.nodes < 10'000);
}

TEST_CASE("analysis proves an ending and names the best move") {
  const Problem& problem = problems[0];
  const auto found = ask(*Game::parse(problem.position),
                         {.purpose = Purpose::analyse, .movetime = std::chrono::minutes(1)});
  CHECK(found.proof == Proof::win);
  CHECK(found.chance == 1);
  CHECK(move_name(found.line.at(0)) == problem.move);
}

TEST_CASE("Expert beats the classic evaluation from either seat") {
  const auto seat = GENERATE(parlor::Seat::first, parlor::Seat::second);
  parlor::Opponent<Plugin> opponent;
  Plugin game;
  while (!game.outcome().over()) {
    const Request request{.level = game.turn() == seat ? "expert" : "medium"};
    game.play(opponent.think(game, {.request = request}).line.at(0));
  }
  CHECK(game.outcome().won_by(seat));
}
