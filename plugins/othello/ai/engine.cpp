// Turns a request into searches on one or more threads, and their result into a finding.
#include "othello/ai/engine.hpp"

#include <algorithm>
#include <atomic>
#include <chrono>
#include <mutex>
#include <optional>
#include <vector>

#include "othello/ai/chance.hpp"
#include "othello/ai/deepening.hpp"
#include "othello/ai/shortlist.hpp"
#include "parlor/random.hpp"
#include "parlor/search/parallel.hpp"

namespace othello {

namespace {

using parlor::Proof;
using parlor::Purpose;
using Finding = parlor::Finding<Move>;
using Thinking = parlor::Thinking<Move>;

constexpr std::uint64_t expert_nodes = 20'000;
constexpr std::size_t expert_table_bytes = std::size_t{1} << 17;
constexpr std::size_t timed_table_bytes = std::size_t{1} << 25;
/// A round begun after this share of the time would seldom get as far as a second move.
constexpr float last_start = 0.7F;
constexpr std::chrono::milliseconds report_interval{100};

std::size_t solving_table_bytes(int empties) {
  return std::size_t{1} << std::clamp(empties, 16, 27);
}

std::vector<RootMove> root_moves(const Game& game, std::vector<Move> moves,
                                 const parlor::SearchRequest& request) {
  const bool playing = request.purpose == Purpose::play;
  parlor::Random random(parlor::mix(request.seed) ^ game.key());
  if (playing) random.shuffle(moves);
  std::vector<RootMove> roots;
  for (const Move move : moves) {
    const int favour = playing ? static_cast<int>(random.below(disc_value / 2)) : 0;
    roots.push_back({move, Position::of(parlor::after(game, move).board()), favour});
  }
  return roots;
}

Proof proof_of(const Standing& standing) {
  if (standing.at_least > 0) return Proof::win;
  if (standing.at_most < 0) return Proof::loss;
  return standing.at_least == standing.at_most ? Proof::draw : Proof::none;
}

/// One request. Every thread runs the same rounds, and they divide the work through `Claims`.
class Inquiry {
 public:
  Inquiry(const Game& game, const Thinking& thinking, SharedState shared)
      : game_(game),
        thinking_(thinking),
        shared_(shared),
        shortlist_(thinking.request.purpose == Purpose::solve ? every_move(game) : shortlist(game)),
        moves_(root_moves(game, shortlist_.moves, thinking.request)),
        rounds_(rounds_for(empties())) {
    // A forced move needs only a rough score, at any level.
    const bool brief = !thinking.timed() || moves_.size() == 1;
    if (thinking.request.purpose == Purpose::play && brief) node_limit_ = expert_nodes;
  }

  template <class Cpu>
  Finding answer() {
    // A node limit repeats exactly only on one thread.
    const int threads = node_limit_ ? 1 : thinking_.request.threads;
    const auto claims = threads > 1 ? std::make_unique<Claims>() : nullptr;
    shared_.claims = claims.get();
    parlor::run_on_threads(
        threads, [this](int worker, const std::atomic<bool>& done) { work<Cpu>(worker, done); });
    return finding(1);
  }

 private:
  int empties() const { return game_.board().empties(); }

  template <class Cpu>
  void work(int worker, const std::atomic<bool>& done) {
    std::uint64_t counted = 0;
    const auto count_up_to = [&](std::uint64_t nodes) {
      nodes_ += nodes - std::exchange(counted, nodes);
    };
    Search<Cpu> search(shared_, [&](std::uint64_t nodes) {
      count_up_to(nodes);
      if (worker == 0) report_now_and_then();
      return done || thinking_.must_stop() || (node_limit_ && nodes >= *node_limit_);
    });
    Deepening<Cpu> deepening(search, moves_, empties());
    offer(deepening.standing(), 0);
    int finished = 0;
    for (const Round round : rounds_) {
      if (search.interrupted() || (finished > 0 && thinking_.time_used() > last_start)) break;
      deepening.run(round);
      finished += search.interrupted() ? 0 : 1;
      offer(deepening.standing(), finished);
    }
    count_up_to(search.nodes());
  }

  /// Keeps the standing of the thread that has got furthest.
  void offer(const Standing& standing, int finished_rounds) {
    const std::lock_guard lock(mutex_);
    if (finished_rounds < finished_rounds_) return;
    standing_ = standing;
    finished_rounds_ = finished_rounds;
  }

  void report_now_and_then() {
    const auto now = Thinking::Clock::now();
    if (now < last_report_ + report_interval) return;
    last_report_ = now;
    thinking_.report(finding(progress()));
  }

  float progress() {
    if (thinking_.timed()) return std::min(thinking_.time_used(), 1.0F);
    const std::lock_guard lock(mutex_);
    return static_cast<float>(finished_rounds_) / static_cast<float>(rounds_.size());
  }

  Finding finding(float progress) {
    const std::lock_guard lock(mutex_);
    Finding found{.line = line(),
                  .depth = standing_.depth,
                  .nodes = nodes_,
                  .proof = shortlist_.proof != Proof::none ? shortlist_.proof : proof_of(standing_),
                  .distance = shortlist_.distance,
                  .progress = progress};
    const float discs = static_cast<float>(standing_.score) / disc_value;
    if (found.proof == Proof::none) {
      found.chance = parlor::chance_of(discs, winning_lead(empties()));
      return found;
    }
    found.chance = parlor::chance_of(found.proof);
    found.score = std::clamp(standing_.score, standing_.at_least, standing_.at_most) / disc_value;
    return found;
  }

  /// The best move, then the replies that the table remembers.
  std::vector<Move> line() const {
    std::vector<Move> moves;
    Game game = game_;
    for (Move move = standing_.move; std::ranges::count(game.moves(), move) != 0;) {
      moves.push_back(move);
      game.play(move);
      move = shared_.table.find(game.board().hash()).move;
    }
    return moves;
  }

  const Game& game_;
  const Thinking& thinking_;
  SharedState shared_;
  Shortlist shortlist_;
  std::vector<RootMove> moves_;
  std::vector<Round> rounds_;
  std::optional<std::uint64_t> node_limit_;
  Thinking::Clock::time_point last_report_ = thinking_.began;
  std::atomic<std::uint64_t> nodes_ = 0;

  std::mutex mutex_;  ///< Guards the two below.
  Standing standing_;
  int finished_rounds_ = 0;
};

}  // namespace

Engine::Engine(std::span<const std::byte> weights, Instructions instructions)
    : weights_(weights), instructions_(instructions) {}

Engine::~Engine() = default;

/// An untimed search starts from an empty table, so that it repeats whatever went before.
Finding Engine::think(const Game& game, const Thinking& thinking) {
  std::optional<Table> scratch;
  if (thinking.timed()) {
    if (!memory_) memory_ = std::make_unique<Table>(timed_table_bytes);
    memory_->age();
  } else if (thinking.request.purpose == Purpose::solve) {
    scratch.emplace(solving_table_bytes(game.board().empties()));
  } else {
    scratch.emplace(expert_table_bytes);
  }
  Inquiry inquiry(game, thinking, {Evaluation(weights_), scratch ? *scratch : *memory_});
  return on_processor(instructions_, [&]<class Cpu>(Cpu) { return inquiry.answer<Cpu>(); });
}

}  // namespace othello
