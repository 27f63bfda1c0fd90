// Budgets, variety, proofs and findings.
#include "ai/inquiry.hpp"

#include <algorithm>
#include <limits>
#include <memory>

#include "checkerboard/repetition.hpp"

namespace draughts {
namespace {

using parlor::Proof;
using parlor::Purpose;

constexpr std::uint64_t expert_nodes = 4'000;
constexpr std::uint64_t expert_ending_nodes = 50'000;  ///< To find a win that the tables promise.
constexpr std::uint64_t solving_nodes = 100'000'000;

/// No budget stops the search before this depth, so that it never overlooks a loss in one.
constexpr int least_depth = 2;

/// Until the first capture, moves within 2% of a game count as equal, so that games differ.
constexpr int variety = 8;

/// In a drawn ending, prefers the move that leaves most ways to go wrong, and gives nothing away.
int trickiness(const Endgames& endgames, const Board& next) {
  if (next.can_capture()) return 0;
  const Moves replies = steps_of(next);
  const auto losing = std::ranges::count_if(
      replies, [&](Move reply) { return endgames.probe(next.after(reply)) == Value::win; });
  return 1 + static_cast<int>(100 * losing / (replies.size() + 1));
}

}  // namespace

std::vector<Inquiry::Finding> Inquiry::lead(std::size_t lines) {
  const auto search = std::make_unique<Search>(knowledge_, table_);
  Deepening deepening(*search, candidates(thinking_.request.seed), lines);
  const std::uint64_t budget = node_budget();
  search->begin(game_, checkerboard::drawing_history(thinking_), [&](std::uint64_t nodes) {
    return (nodes >= budget && deepening.depth() >= least_depth) || thinking_.must_stop();
  });
  const auto settled = [&](const Candidate& line) { return proven(line, deepening.depth()); };
  while (deepen(*search, deepening) && !std::ranges::all_of(deepening.best(), settled)) {
    Finding so_far = finding_of(*search, deepening.best()[0], deepening.depth());
    const float spent = static_cast<float>(search->nodes()) / static_cast<float>(budget);
    so_far.progress = std::min(std::max(thinking_.time_used(), spent), 1.F);
    thinking_.report(so_far);
  }
  std::vector<Finding> findings;
  for (const Candidate& line : deepening.best()) {
    findings.push_back(finding_of(*search, line, deepening.depth()));
  }
  return findings;
}

void Inquiry::assist(int worker, std::size_t lines, const std::atomic<bool>& done) {
  const auto search = std::make_unique<Search>(knowledge_, table_);
  std::vector<Candidate> own_order = candidates(thinking_.request.seed);
  parlor::Random(worker).shuffle(own_order);
  Deepening deepening(*search, std::move(own_order), lines);
  search->begin(game_, checkerboard::drawing_history(thinking_),
                [&](std::uint64_t) { return done.load(); });
  while (deepen(*search, deepening)) {
  }
  assisting_nodes_ += search->nodes();
}

/// In play it is enough to reach a win by the tables. A proof needs the game's end.
bool Inquiry::deepen(Search& search, Deepening& deepening) const {
  if (thinking_.request.purpose != Purpose::play && !estimated(deepening.best()[0].score)) {
    search.look_past_tables();
  }
  return deepening.deepen();
}

std::uint64_t Inquiry::node_budget() const {
  if (thinking_.request.purpose == Purpose::solve) return solving_nodes;
  const bool choice = thinking_.request.purpose == Purpose::analyse || game_.moves().size() > 1;
  if (thinking_.timed() && choice) return std::numeric_limits<std::uint64_t>::max();
  return choice && tables_say(Value::win) ? expert_ending_nodes : expert_nodes;
}

std::vector<Candidate> Inquiry::candidates(std::uint64_t seed) const {
  const Board& board = game_.board();
  const bool opening = count(board.occupied()) == 2 * board.geometry().army_size();
  const bool varied = opening && thinking_.request.purpose == Purpose::play;
  std::vector<Candidate> all = shuffled_candidates(game_.moves(), seed, varied ? variety : 0);
  if (tables_say(Value::draw)) {
    for (Candidate& it : all) it.favour = trickiness(knowledge_.endgames, board.after(it.move));
  }
  return all;
}

bool Inquiry::tables_say(Value value) const {
  const Endgames& endgames = knowledge_.endgames;
  return endgames.covers(game_.board()) && endgames.probe(game_.board()) == value;
}

/// Whether a deeper search has nothing to add to the line.
bool Inquiry::proven(const Candidate& candidate, int depth) const {
  if (decisive(candidate.score)) return plies_to_end(candidate.score) <= depth;
  // Repetition and the counts only add draws, so what the tables call a draw is one.
  return candidate.score == 0 && tables_say(Value::draw);
}

Inquiry::Finding Inquiry::finding_of(Search& search, const Candidate& candidate, int depth) const {
  const int score = candidate.score;
  const int length = decisive(score) ? std::min(plies_to_end(score), most_plies) : depth;
  Finding found{.line = search.line_from(candidate.move, length),
                .depth = depth,
                .nodes = search.nodes(),
                .chance = parlor::chance_of(static_cast<float>(score), score_scale),
                .progress = 1};
  if (decisive(score)) {
    found.proof = score > 0 ? Proof::win : Proof::loss;
    found.score = plies_to_end(score);
    // Beyond the depth, a quicker win or a slower loss may have been missed.
    if (found.score <= depth) found.distance = found.score;
  } else if (depth > 0 && proven(candidate, depth)) {
    found.proof = Proof::draw;
  }
  return found;
}

}  // namespace draughts
