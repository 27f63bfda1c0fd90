// The C table for a game that gives reasons for moves.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "parlor/abi.h"
#include "parlor/coach.hpp"
#include "parlor/detail/convert.hpp"
#include "parlor/detail/state.hpp"

namespace parlor::detail {

template <class G>
class CoachTable {
 public:
  static const parlor_coach* get() {
    static constexpr parlor_coach table{explain};
    return &table;
  }

 private:
  using Move = typename G::Move;

  /// As far as it is legal.
  static std::vector<Move> read_line(G game, const char* text) {
    std::vector<Move> line;
    for (const std::string& word : words(text)) {
      const Result<Move> move = read_move(game, word);
      if (!move) break;
      line.push_back(*move);
      game.play(*move);
    }
    return line;
  }

  static void explain(const parlor_state* state, const parlor_case* given, const parlor_out* out) {
    guarded(out, [&] {
      const G& game = reinterpret_cast<const State<G>*>(state)->game();
      const Case<Move> asked{read_line(game, given->line), read_line(game, given->better),
                             known(given->proof, Proof::draw),
                             known(given->better_proof, Proof::draw)};
      if (asked.line.empty()) return;
      if (const std::optional<Reason> reason = game.reason_for(asked)) {
        out->reason(out->self, reason->kind.c_str(), reason->sentence.c_str(),
                    join(reason->marks).c_str());
      }
    });
  }
};

}  // namespace parlor::detail
