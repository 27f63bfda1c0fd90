// Plays varied games, and labels their calm positions from what followed.
#include "tools/self_play.hpp"

#include <algorithm>
#include <memory>
#include <ranges>

#include <parlor/search/thinking.hpp>

#include "ai/deepening.hpp"

namespace draughts {
namespace {

constexpr int self_play_table_bits = 15;

/// A game opens with a few random moves, then some chosen with a wide leeway.
constexpr int opening_leeway = 120;
constexpr int later_leeway = 8;

/// One later move in so many is random, so that bad positions are learnt as well as good ones.
constexpr std::size_t blunder_rarity = 60;

/// Games with a lead like this are decided. One in `played_out_rarity` goes on all the same.
constexpr int hopeless = 7 * score_scale;
constexpr std::size_t played_out_rarity = 4;

/// Kings that only wander teach nothing new.
constexpr int wandering_plies = 16;

/// How much of a label comes from the moves after the next.
constexpr float foresight = 0.9F;

/// A search that beats the evaluation by this much with an offer has found a shot, which is not
/// for patterns to see.
constexpr int shot_gain = score_scale;

struct Turn {
  Board board;
  float searched;
  bool teaches;
  bool strayed;  ///< The move was not the best found, so the sequel says nothing of this position.
};

class Player {
 public:
  Player(const Knowledge& knowledge, const SelfPlay& plan)
      : knowledge_(knowledge), plan_(plan), random_(parlor::mix(plan.seed)) {}

  void play_game(std::vector<Sample>& samples) {
    Game game(Board::start(plan_.variant));
    const std::size_t army = game.board().geometry().army_size();
    const std::size_t random_plies = 2 + random_.below(army / 3);
    const std::size_t opening_plies = random_plies + random_.below(army);
    const int decided = random_.below(played_out_rarity) == 0 ? most_evaluation : hopeless;
    keys_.clear();
    turns_.clear();
    while (!over(game)) {
      const bool blunders = keys_.size() < random_plies || random_.below(blunder_rarity) == 0;
      const bool opening = keys_.size() < opening_plies;
      const Candidate best = think(game, opening ? opening_leeway : later_leeway);
      turns_.push_back({game.board(), parlor::chance_of(best.score, score_scale),
                        !opening && teaches(game.board(), best), blunders || opening});
      if (std::abs(best.score) > decided) break;
      keys_.push_back(game.key());
      game.play(blunders ? random_.pick(game.moves()) : best.move);
    }
    if (over(game)) turns_.push_back({game.board(), result(game), false, true});
    label(samples);
  }

 private:
  bool over(const Game& game) const {
    return game.outcome().over() || game.adjudicate().over() ||
           game.counts().king_plies >= wandering_plies ||
           knowledge_.endgames.covers(game.board()) ||
           std::ranges::find(keys_, game.key()) != keys_.end();
  }

  float result(const Game& game) const {
    if (game.outcome().over()) return 0;
    if (!knowledge_.endgames.covers(game.board())) return 0.5F;
    const Value value = knowledge_.endgames.probe(game.board());
    if (value == Value::draw) return 0.5F;
    return value == Value::win ? 1 : 0;
  }

  Candidate think(const Game& game, int leeway) {
    table_.grow_older();
    search_->begin(game, keys_, [](std::uint64_t) { return false; });
    const Moves moves = game.moves();
    Deepening deepening(*search_, shuffled_candidates(moves, random_.next(), leeway));
    const bool quick = leeway == opening_leeway || moves.size() == 1;
    while (deepening.deepen() && search_->nodes() < (quick ? plan_.nodes / 4 : plan_.nodes) &&
           estimated(deepening.best()[0].score)) {
    }
    return deepening.best()[0];
  }

  bool teaches(const Board& board, const Candidate& best) const {
    if (board.can_capture()) return false;
    return !board.after(best.move).can_capture() ||
           best.score - knowledge_.evaluate(board) < shot_gain;
  }

  void label(std::vector<Sample>& samples) const {
    float later = 1 - turns_.back().searched;
    for (const Turn& turn : turns_ | std::views::reverse) {
      const float sequel = turn.strayed ? turn.searched : 1 - later;
      later = foresight * sequel + (1 - foresight) * turn.searched;
      const Board board = turn.board.upright();
      if (turn.teaches)
        samples.push_back({board.own, board.opposing, board.kings, turn.searched, sequel});
    }
  }

  const Knowledge& knowledge_;
  SelfPlay plan_;
  parlor::Random random_;
  Transpositions table_{self_play_table_bits};
  std::unique_ptr<Search> search_ = std::make_unique<Search>(knowledge_, table_);
  std::vector<std::uint64_t> keys_;
  std::vector<Turn> turns_;
};

}  // namespace

std::vector<Sample> play_for_samples(const Knowledge& knowledge, const SelfPlay& plan) {
  Player player(knowledge, plan);
  std::vector<Sample> samples;
  while (samples.size() < plan.samples) player.play_game(samples);
  return samples;
}

}  // namespace draughts
