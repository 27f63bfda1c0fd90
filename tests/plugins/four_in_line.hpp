// What is true of a move in a game of four in a line, found only by trying moves.
#pragma once

#include <algorithm>

#include "plugins/mistakes.hpp"

namespace parlor::test {

/// `Words` has `seats`, `where(game, move)`, `filled(game)`, and `fours(game)`, which gives the
/// name and places of each four in a won game.
template <class G, class Words>
class FourTruths {
 public:
  using Move = typename G::Move;

  static Truths of(const G& game, const Case<Move>& asked) {
    FourTruths found(game);
    if (asked.mistake()) {
      found.add_faults(asked);
    } else {
      found.add_merits(asked.line);
    }
    return found.truths_;
  }

  static inline const std::set<std::string> kinds = {"win",
                                                     "block",
                                                     "double-threat",
                                                     "missed-win",
                                                     "missed-block",
                                                     "under-threat",
                                                     "spoiled-threat",
                                                     "allowed-double-threat",
                                                     "missed-double-threat"};

 private:
  explicit FourTruths(const G& game)
      : game_(game),
        me_(Words::seats[index(game.turn())]),
        they_(Words::seats[index(other(game.turn()))]) {}

  static bool wins(const G& game, Move move) {
    return std::ranges::count(game.moves(), move) > 0 &&
           after(game, move).outcome().won_by(game.turn());
  }
  static bool can_win(const G& game) {
    return std::ranges::any_of(game.moves(), [&](Move move) { return wins(game, move); });
  }
  /// Every other move lets the opponent win with this one.
  static bool must_block(const G& game, Move block) {
    return !can_win(game) && std::ranges::all_of(game.moves(), [&](Move move) {
      return move == block || wins(after(game, move), block);
    });
  }

  void add(const std::string& sentence, std::uint64_t places) {
    for (int place = 0; place < 64; ++place) {
      if ((places >> place & 1) != 0) truths_[sentence].insert(std::to_string(place));
    }
  }

  void add_win(const std::string& lead, const G& game, Move move) {
    if (!wins(game, move)) return;
    for (const auto& [name, places] : Words::fours(after(game, move)))
      add(lead + name + '.', places);
  }

  /// Those that the seat to move makes in the line, after nothing but forced blocks.
  void add_forks(const G& game, const std::vector<Move>& line, const std::string& at_once,
                 const std::string& later) {
    const std::vector<G> stages = stages_of(game, line);
    for (std::size_t ply = 1; ply < stages.size() && !stages[ply].outcome().over(); ply += 2) {
      const G& faced = stages[ply];
      const std::string& lead = ply == 1 ? at_once : later;
      for (const Move one : faced.moves()) {
        if (!must_block(faced, one)) continue;
        for (const Move two : faced.moves()) {
          const G blocked = after(faced, one);
          if (!wins(blocked, two)) continue;
          const std::string first = Words::where(faced, one);
          add(one == two
                  ? parlor::join({lead, "two threats ", first, ", one on top of the other."}, "")
                  : parlor::join({lead, "two threats at once, ", first, " and ",
                                  Words::where(faced, two), "."},
                                 ""),
              Words::filled(after(blocked, two)) ^ Words::filled(faced));
        }
      }
      if (ply == line.size() || !must_block(faced, line[ply])) break;
    }
  }

  void add_merits(const std::vector<Move>& line) {
    add_win("It makes ", game_, line[0]);
    add_forks(game_, line, "It makes ",
              "It keeps " + they_ + " blocking, until " + me_ + " makes ");
    for (const Move idle : game_.moves()) {
      if (idle != line[0]) add_win("It blocks " + they_ + "'s ", after(game_, idle), line[0]);
    }
  }

  void add_faults(const Case<Move>& asked) {
    const Move played = asked.line[0];
    const G reached = after(game_, played);
    add_win(me_ + " could have won " + Words::where(game_, asked.better[0]) + ", with ", game_,
            asked.better[0]);
    add_win("It plays under " + they_ + "'s winning place: " + they_ + " goes on top and makes ",
            reached, played);
    for (const Move reply : reached.moves()) {
      if (reply == played) continue;
      add_win("It misses the block " + Words::where(game_, reply) + ", so " + they_ + " makes ",
              reached, reply);
      if (asked.line[1] != played || !wins(after(reached, reply), played)) continue;
      for (const auto& [name, places] : Words::fours(after(after(reached, reply), played))) {
        add("It plays under " + me_ + "'s own winning place, so " + they_ +
                " goes on top and blocks it.",
            places);
      }
    }
    add_forks(reached, {asked.line.begin() + 1, asked.line.end()}, "It lets " + they_ + " make ",
              "It lets " + they_ + " keep " + me_ + " blocking, and then make ");
    add_forks(game_, asked.better, me_ + " could have made ",
              me_ + " could have kept " + they_ + " blocking, and then made ");
  }

  const G& game_;
  std::string me_;
  std::string they_;
  Truths truths_;
};

}  // namespace parlor::test
