// One request to the engine: what it may spend, when it has done enough, and what it answers.
#pragma once

#include <atomic>
#include <cstddef>
#include <cstdint>
#include <vector>

#include <parlor/search/thinking.hpp>

#include "ai/deepening.hpp"

namespace draughts {

class Inquiry {
 public:
  using Finding = parlor::Finding<Move>;

  Inquiry(const Knowledge& knowledge, Transpositions& table, const Game& game,
          const parlor::Thinking<Move>& thinking)
      : knowledge_(knowledge), table_(table), game_(game), thinking_(thinking) {}

  /// Searches on the thread that was asked, reports each depth, and gives the best lines.
  std::vector<Finding> lead(std::size_t lines);

  /// Searches the same position on another thread until `done`. It helps by filling the table.
  void assist(int worker, std::size_t lines, const std::atomic<bool>& done);

  std::uint64_t assisting_nodes() const { return assisting_nodes_; }

 private:
  bool deepen(Search& search, Deepening& deepening) const;
  std::uint64_t node_budget() const;
  std::vector<Candidate> candidates(std::uint64_t seed) const;
  bool tables_say(Value value) const;
  bool proven(const Candidate& candidate, int depth) const;
  Finding finding_of(Search& search, const Candidate& candidate, int depth) const;

  const Knowledge& knowledge_;
  Transpositions& table_;
  const Game& game_;
  const parlor::Thinking<Move>& thinking_;
  std::atomic<std::uint64_t> assisting_nodes_ = 0;
};

}  // namespace draughts
