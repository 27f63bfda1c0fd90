// Plays training games and turns them into lessons.
#include "othello/tools/self_play.hpp"

#include <algorithm>

#include "othello/ai/search.hpp"
#include "parlor/random.hpp"

namespace othello {

namespace {

/// From here on, games are played perfectly.
constexpr int solved_empties = 11;
/// How much of a position's lesson comes from the next one's, and not from its own search.
constexpr float hindsight = 0.8F;

struct Decision {
  int square = pass;
  int score = -infinite_score;
};

template <class Cpu>
Decision decide(Search<Cpu>& search, const Position& position, int depth) {
  Candidates candidates;
  for (const int square : Squares{Cpu::moves(position.board)}) {
    const Bits flipped = Cpu::flips(position.board, square);
    const Position next = position.played(square, flipped);
    candidates.add({flipped, square, search.score(next, 0, -infinite_score, infinite_score)});
  }
  if (position.empties <= solved_empties) depth = position.empties;
  Decision best;
  while (!candidates.empty()) {
    const Candidate move = candidates.take();
    const Position next = position.played(move.square, move.flipped);
    const int score = best.square == pass
                          ? -search.score(next, depth - 1, -infinite_score, infinite_score)
                          : search.challenge(next, depth - 1, best.score, infinite_score);
    if (score > best.score) best = {move.square, score};
  }
  return best;
}

/// Random moves open the game and stray into it, since a search meets mostly careless positions.
class Sitting {
 public:
  explicit Sitting(std::uint64_t seed)
      : random_(parlor::mix(seed)), opening_plies_(4 + static_cast<int>(random_.below(12))) {}

  template <class Cpu>
  PlayedGame::Turn take_turn(Search<Cpu>& search, int ply, int depth) {
    if (game_.must_pass()) game_.play(pass);
    if (Cpu::moves(game_.board()) == 0) return {};
    const Decision decision = decide(search, Position::of(game_.board()), depth);
    PlayedGame::Turn turn{
        .move = static_cast<Move>(decision.square),
        .half_discs = static_cast<std::int8_t>(std::min(decision.score * 2 / disc_value, 127))};
    if (random_.below(100) < (ply < opening_plies_ ? 70 : 4)) {
      turn.choice = PlayedGame::Choice::random;
      turn.move = random_.pick(game_.moves());
    }
    game_.play(turn.move);
    return turn;
  }

 private:
  Game game_;
  parlor::Random random_;
  int opening_plies_;
};

}  // namespace

/// All the games advance together, which keeps one stage's weights in the processor's cache.
std::vector<PlayedGame> play_games(Evaluation evaluation, std::uint64_t first_seed, int games,
                                   int depth) {
  std::vector<Sitting> sittings;
  sittings.reserve(games);
  for (int number = 0; number < games; ++number) sittings.emplace_back(first_seed + number);
  std::vector<PlayedGame> played(games);
  on_processor(Instructions::fastest, [&]<class Cpu>(Cpu) {
    Table table(std::size_t{1} << 15);
    Search<Cpu> search({evaluation, table});
    for (int ply = 0; ply < PlayedGame::most_plies; ++ply) {
      for (int number = 0; number < games; ++number) {
        table.age();
        played[number].turns[ply] = sittings[number].take_turn(search, ply, depth);
      }
    }
  });
  return played;
}

/// Temporal-difference targets: each score is blended with the later ones, as far as a random move.
void add_lessons(const PlayedGame& game, int fewest, int most, std::vector<Lesson>& lessons) {
  std::array<Board, PlayedGame::most_plies> boards;
  std::array<float, PlayedGame::most_plies> sides{};
  int plies = 0;
  Board board = start_board;
  for (float side = 1; plies < PlayedGame::most_plies && game.turns[plies].move != pass;
       side = -side) {
    const Bits flipped = flips(board, game.turns[plies].move);
    if (flipped == 0 && legal_moves(board.passed()) == 0) break;
    if (flipped == 0) {
      board = board.passed();
      continue;
    }
    boards[plies] = board;
    sides[plies] = side;
    board = board.played(game.turns[plies++].move, flipped);
  }

  float black_lead = 0;
  for (int ply = plies - 1; ply >= 0; --ply) {
    const PlayedGame::Turn turn = game.turns[ply];
    const int empties = PlayedGame::most_plies - ply;
    const bool alone =
        ply == plies - 1 || turn.choice == PlayedGame::Choice::random || empties <= solved_empties;
    const float searched = sides[ply] * turn.half_discs / 2;
    black_lead = alone ? searched : hindsight * black_lead + (1 - hindsight) * searched;
    if (empties >= fewest && empties <= most) {
      lessons.push_back({boards[ply], sides[ply] * black_lead});
    }
  }
}

}  // namespace othello
