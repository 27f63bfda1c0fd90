// Turns a request into a task with limits, and the search's lines into findings.
#include "ai/engine.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <optional>

#include "ai/levels.hpp"
#include "ai/mate_finder.hpp"

namespace chess {
namespace {

using parlor::Proof;
using parlor::Purpose;

constexpr int small_table_bits = 13;
constexpr int large_table_bits = 19;

constexpr std::uint64_t solving_nodes = 30'000'000;
constexpr std::uint64_t forced_move_nodes = 5'000;

/// Early in a game, moves that are nearly as good as the best may be played, so that games differ.
int opening_leeway(const Position& position) {
  constexpr std::array by_move_number = {24, 20, 16, 12, 8};
  const std::size_t played = position.setup().move_number - 1;
  const bool opening = std::popcount(position.pieces().occupied()) >= 30;
  return opening && played < by_move_number.size() ? by_move_number[played] : 0;
}

/// One request, in the search's terms.
struct Assignment {
  Task task;
  Limits limits;
  int table_bits = large_table_bits;
};

Assignment assignment_for(const Position& position, const Engine::Thinking& thinking,
                          std::size_t lines) {
  const parlor::SearchRequest& request = thinking.request;
  Assignment made{.task = {.position = position,
                           .earlier = thinking.history,
                           .moves = legal_moves(position),
                           .lines = lines,
                           .seed = request.seed},
                  .limits = {.must_stop = [&thinking] { return thinking.must_stop(); }}};
  auto& [task, limits, table_bits] = made;
  if (thinking.timed()) limits.threads = request.threads;
  if (request.most_nodes != 0) limits.nodes = request.most_nodes;
  if (request.purpose == Purpose::solve) limits.nodes = solving_nodes;
  if (request.purpose != Purpose::play) return made;

  if (request.book) task.leeway = opening_leeway(position);
  // The network rates most first moves alike, and people learn more from the classical ones.
  task.centre_bonus = task.leeway / 3;
  if (task.moves.size() == 1) limits.nodes = forced_move_nodes;
  if (thinking.timed()) return made;

  const Skill skill = skill_of(request.level, position);
  task.moves = moves_considered(position, skill, request.seed);
  task.leeway = std::max(task.leeway, skill.misjudgement);
  task.lapses = skill.lapses;
  limits.nodes = skill.nodes;
  limits.depth = skill.depth;
  table_bits = small_table_bits;
  return made;
}

Proof proof_of(const Line& line, const Task& task, const Knowledge& knowledge) {
  // One who overlooks moves may have overlooked the defence.
  if (task.lapses > 0 && plies_to_mate(line.score) > 1) return Proof::none;
  if (decisive(line.score)) return winning(line.score) ? Proof::win : Proof::loss;
  const bool held = PawnEnding::covers(task.position.pieces()) &&
                    !knowledge.pawn_ending.plies_to_promote(task.position);
  return held && line.score == 0 ? Proof::draw : Proof::none;
}

Engine::Finding finding_of(const Line& line, Proof proof, std::uint64_t nodes, float progress) {
  Engine::Finding found{.line = line.moves,
                        .depth = line.depth,
                        .nodes = nodes,
                        .chance = parlor::chance_of(static_cast<float>(line.score), score_scale),
                        .proof = proof,
                        .score = line.score,
                        .progress = std::min(progress, 1.F)};
  if (proof != Proof::none) found.chance = parlor::chance_of(proof);
  if (proof == Proof::win || proof == Proof::loss) {
    found.score = plies_to_mate(line.score);
    // Beyond the depth, a quicker mate is too likely to have been missed.
    if (found.score <= line.depth) found.distance = found.score;
  }
  return found;
}

/// The counted levels get no such help: they are meant to miss things.
std::optional<Engine::Finding> short_mate(const Position& position,
                                          const Engine::Thinking& thinking) {
  constexpr int most_moves = 3;
  constexpr float share_of_time = 0.2F;
  if (thinking.request.purpose == Purpose::play && !thinking.timed()) return std::nullopt;
  const MateFinder finder(
      thinking.history, [&] { return thinking.stopped() || thinking.time_used() > share_of_time; });
  const auto mate = finder.shortest(position, most_moves);
  if (!mate) return std::nullopt;
  const Line line{.moves = mate->line, .score = -mated_at(mate->plies), .depth = mate->plies};
  return finding_of(line, Proof::win, 0, 1);
}

}  // namespace

Engine::Finding Engine::think(const Game& game, const Thinking& thinking) {
  if (auto mate = short_mate(game.board(), thinking)) return *mate;
  return rank(game, thinking, 1).front();
}

std::vector<Engine::Finding> Engine::rank(const Game& game, const Thinking& thinking,
                                          std::size_t count) {
  if (!knowledge_) knowledge_ = std::make_unique<Knowledge>(Knowledge{read_network(network_)});
  const Assignment assignment = assignment_for(game.board(), thinking, count);
  if (BishopKnightEnding::covers(game.board().pieces())) {
    knowledge_->bishop_knight_ending.solve(assignment.limits.must_stop);
  }

  // An untimed search must depend on its seed alone, so it starts with nothing remembered.
  std::unique_ptr<Team> passing_team;
  std::unique_ptr<Team>& team = thinking.timed() ? lasting_team_ : passing_team;
  if (!team) team = std::make_unique<Team>(*knowledge_, assignment.table_bits);

  const auto finding = [&](const Line& line, std::uint64_t nodes, float progress) {
    return finding_of(line, proof_of(line, assignment.task, *knowledge_), nodes, progress);
  };
  const Conclusion conclusion =
      team->work_on(assignment.task, assignment.limits, [&](const Conclusion& so_far) {
        const float nodes_used =
            static_cast<float>(so_far.nodes) / static_cast<float>(assignment.limits.nodes);
        thinking.report(finding(so_far.lines.front(), so_far.nodes,
                                std::max(thinking.time_used(), nodes_used)));
      });
  std::vector<Finding> findings;
  findings.reserve(conclusion.lines.size());
  for (const Line& line : conclusion.lines) findings.push_back(finding(line, conclusion.nodes, 1));
  return findings;
}

}  // namespace chess
