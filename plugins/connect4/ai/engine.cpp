// Shares out the time between guessing and proving, and words the findings.
#include "engine.hpp"

#include "choice.hpp"

namespace connect4 {

namespace {

constexpr int table_bits = 22;  // 64 MB
constexpr std::size_t table_lanes = 8;

constexpr int expert_depth = 4;
constexpr std::uint64_t expert_nodes = 2'000;

/// Guessing goes no deeper once it has had this share of the time. The deepest guess takes a few
/// milliseconds, so it need not be interrupted.
constexpr float guessing_share = 0.03F;

/// Where the openings have the result, the solver only gets a glance at how soon the game ends.
constexpr std::uint64_t glance_nodes = 20'000;

/// A win that was looked up is swapped only for a faster one proven within this share of the time.
/// The play that follows is not in the book, and must be easy to prove again.
constexpr float hastening_share = 0.25F;

constexpr auto time_between_reports = std::chrono::milliseconds(100);

parlor::Proof proof_of(Range range) {
  if (!range.decided()) return parlor::Proof::none;
  if (range.low > 0) return parlor::Proof::win;
  return range.high < 0 ? parlor::Proof::loss : parlor::Proof::draw;
}

Engine::Finding finding_of(const Game& game, const Choice& choice, int depth, std::uint64_t nodes) {
  const Range range = choice.range();
  Engine::Finding finding{.line = {choice.best().move},
                          .depth = depth,
                          .nodes = nodes,
                          .chance = choice.best().chance(),
                          .proof = proof_of(range),
                          .progress = 1};
  // Telling a win from a draw takes a search to the last cell.
  if (range.decided()) finding.depth = cell_count - game.plies();
  if (range.exact()) {
    finding.score = range.low;
    finding.depth = finding.distance = plies_to_end(game.plies(), range.low);
  }
  return finding;
}

/// Each test about halves the range, so what is left of it tells how many remain.
float progress_of(Range range, const Engine::Thinking& thinking) {
  const float halvings = std::log2(static_cast<float>(range.high - range.low + 1));
  const float narrowed = 1 - halvings / std::log2(2.0F * top_score + 1);
  return thinking.timed() ? std::min(thinking.time_used(), 1.0F) : narrowed;
}

}  // namespace

Engine::Finding Engine::think(const Game& game, const Thinking& thinking) {
  const bool expert = thinking.request.purpose == parlor::Purpose::play && !thinking.timed();
  return expert ? play_expert(game, thinking) : prove(game, thinking);
}

/// One thread and a fresh table, so that nothing but the position and the seed decides the move.
Engine::Finding Engine::play_expert(const Game& game, const Thinking& thinking) {
  parlor::Random random(thinking.request.seed ^ parlor::mix(game.key()));
  Choice choice(game);
  const std::uint64_t guessed = choice.guess(expert_depth, random);
  Table table(Table::min_bits);
  Solver solver(table, {.nodes = expert_nodes});
  if (choice.narrow(solver, &Range::exact)) choice.draw_lots(solver, random);
  return finding_of(game, choice, expert_depth, guessed + solver.nodes());
}

Engine::Finding Engine::prove(const Game& game, const Thinking& thinking) {
  const parlor::SearchRequest& request = thinking.request;
  const bool playing = request.purpose == parlor::Purpose::play;
  parlor::Random random(request.seed ^ parlor::mix(game.key()));
  Choice choice(game);

  const bool result_known = request.book && choice.heed(openings_, game);
  auto advice = request.book ? book_.find(game) : std::nullopt;
  if (advice) {
    const bool symmetric = game.key() == mirrored(game.key());
    if (symmetric && random.below(2) == 0) advice->move = columns - 1 - advice->move;
    choice.heed(*advice);
    // Without a win in hand Master stays in the book, which knows how to punish every slip.
    if (advice->range.exact() || (playing && advice->range.high < 0)) {
      Finding finding = finding_of(game, choice, 0, 0);
      finding.line = {advice->move};
      return finding;
    }
  }

  // In an opening the guess still tells a quick win, or which loss leaves the most chances.
  const bool open_ended = result_known && !choice.range().exact();
  int depth = 0;
  std::uint64_t guessed = 0;
  while (thinking.timed() && (open_ended || !choice.range().decided()) &&
         depth < Choice::deepest_guess) {
    guessed += choice.guess(depth += 2, random);
    if (thinking.time_used() > guessing_share || thinking.stopped()) break;
  }

  const float share = advice && playing ? hastening_share : 1;
  const std::uint64_t most_nodes = result_known && thinking.timed() ? glance_nodes : Effort{}.nodes;
  auto next_report = thinking.began + time_between_reports;
  const auto report = [&](std::uint64_t nodes) {
    if (Thinking::Clock::now() < next_report) return;
    next_report = Thinking::Clock::now() + time_between_reports;
    Finding finding = finding_of(game, choice, cell_count - game.plies(), guessed + nodes);
    finding.progress = progress_of(choice.range(), thinking);
    thinking.report(finding);
  };
  if (!table_) table_.emplace(table_bits, table_lanes);
  Solver solver(*table_,
                {.threads = request.threads,
                 .nodes = most_nodes,
                 .must_stop = [&] { return thinking.must_stop() || thinking.time_used() > share; },
                 .pulse = report});
  if (choice.narrow(solver, &Range::exact) && playing && !advice) choice.draw_lots(solver, random);
  return finding_of(game, choice, depth, guessed + solver.nodes());
}

}  // namespace connect4
