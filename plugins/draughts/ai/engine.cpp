// Keeps the engine's data and tables from move to move, and starts its threads.
#include "ai/engine.hpp"

#include <string>

#include <parlor/search/parallel.hpp>

#include "ai/inquiry.hpp"

namespace draughts {
namespace {

constexpr int fresh_table_bits = 15;
constexpr int lasting_table_bits = 22;

}  // namespace

std::vector<Engine::Finding> Engine::rank(const Game& game, const Thinking& thinking,
                                          std::size_t lines) {
  Inquiry inquiry(knowledge_of(game.board().variant), table_for(thinking), game, thinking);
  std::vector<Finding> findings;
  // Threads race, so a search that must repeat from its seed has only one.
  const int threads = thinking.timed() ? thinking.request.threads : 1;
  parlor::run_on_threads(threads, [&](int worker, const std::atomic<bool>& done) {
    if (worker == 0) {
      findings = inquiry.lead(lines);
    } else {
      inquiry.assist(worker, lines, done);
    }
  });
  for (Finding& finding : findings) finding.nodes += inquiry.assisting_nodes();
  return findings;
}

const Knowledge& Engine::knowledge_of(Variant variant) {
  std::optional<Knowledge>& known = knowledge_[static_cast<std::size_t>(variant)];
  if (!known) {
    const std::string name = variant == Variant::brazilian ? "brazilian" : "international";
    known = Knowledge{Evaluation(variant, files_(name + "-weights.bin")),
                      Endgames(variant, files_(name + "-endgames.bin"))};
  }
  return *known;
}

Transpositions& Engine::table_for(const Thinking& thinking) {
  const bool expert = thinking.request.purpose == parlor::Purpose::play && !thinking.timed();
  std::optional<Transpositions>& table = expert ? fresh_ : lasting_;
  if (!table) {
    table.emplace(expert ? fresh_table_bits : lasting_table_bits);
  } else if (thinking.timed()) {
    table->grow_older();
  } else {
    table->clear();
  }
  return *table;
}

}  // namespace draughts
