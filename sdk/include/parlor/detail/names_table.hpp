// The C table for a game that has shown or spoken names for its moves.
#pragma once

#include <string>

#include "parlor/abi.h"
#include "parlor/detail/convert.hpp"
#include "parlor/detail/state.hpp"
#include "parlor/game.hpp"

namespace parlor::detail {

template <class G>
class NamesTable {
 public:
  static const parlor_names* get() {
    static constexpr parlor_names table{last, legal};
    return &table;
  }

 private:
  static void give_names(const parlor_out* out, const G& game, const typename G::Move& move) {
    std::string shown;
    std::string spoken;
    if constexpr (ShowsMoves<G>) shown = game.shown_name(move);
    if constexpr (SpeaksMoves<G>) spoken = game.spoken_name(move);
    if (has(*out, &parlor_out::names)) out->names(out->self, shown.c_str(), spoken.c_str());
  }

  static void last(const parlor_state* state, const parlor_out* out) {
    guarded(out, [&] {
      const State<G>& held = *reinterpret_cast<const State<G>*>(state);
      if (held.last()) give_names(out, held.before(), *held.last());
    });
  }

  static void legal(const parlor_state* state, const parlor_out* out) {
    guarded(out, [&] {
      const G& game = reinterpret_cast<const State<G>*>(state)->game();
      if (game.outcome().over()) return;
      for (const auto& move : game.moves()) give_names(out, game, move);
    });
  }
};

}  // namespace parlor::detail
