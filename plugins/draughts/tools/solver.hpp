// Solves the endgames backwards from their ends.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "ai/endgames.hpp"

namespace draughts {

class Solver {
 public:
  Solver(Variant variant, int pieces);

  /// Solves the positions with that many pieces. Those with fewer must have been solved.
  void solve(int pieces);

  /// The file that `Endgames` reads.
  std::vector<std::byte> packed() const;

 private:
  /// Whether a position's material starts a count towards a draw.
  enum class Kind : std::uint8_t { counted, open };

  struct Entry {
    Value value : 2 = Value::draw;  ///< A draw until it is shown to be something else.
    bool stored : 1 = false;        ///< It is a position, and no capture is due.
    bool stale : 1 = false;         ///< It must be judged in the next round.
    std::uint8_t plies = 0;         ///< Until the game ends, or its ending changes.
  };

  template <class Visit>
  void visit_positions(int pieces, Visit visit);
  void solve(int pieces, Kind kind);
  void judge(const Board& board, std::size_t number, int round);
  void wake_predecessors(const Board& board);
  void wake(const Board& board);
  std::optional<Value> wanted(std::size_t number) const;
  void pack_block(std::size_t begin, std::vector<std::byte>& runs) const;

  Numbering numbering_;
  std::vector<std::vector<Board>> armies_;  ///< By size and rank.
  std::vector<Entry> entries_;
  std::vector<std::uint32_t> waiting_;  ///< The stale positions.
};

}  // namespace draughts
