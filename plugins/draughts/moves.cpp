// Move generation.
#include "moves.hpp"

#include <algorithm>
#include <memory>

namespace draughts {
namespace {

/// A capture under way. Taken pieces stay on the board, so they are neither vacant nor prey.
struct Chase {
  Bits at;
  Bits taken = 0;
  int length = 0;
};

/// Follows the captures of one piece after another, and keeps the longest.
class CaptureFinder {
 public:
  CaptureFinder(const Board& board, Moves& found) : board_(board), found_(found) {}

  void try_man(int from) {
    lift(from);
    follow_man({bit(from)});
  }

  void try_king(int from) {
    lift(from);
    follow_king({bit(from)});
  }

 private:
  void lift(int from) {
    from_ = from;
    vacant_ = board_.vacant() | bit(from);
  }

  template <int Step>
  bool jump_man(Chase chase) {
    const Bits victim = shifted(chase.at, Step) & (board_.opposing ^ chase.taken);
    const Bits landing = shifted(victim, Step) & vacant_;
    if (landing == 0) return false;
    follow_man({landing, chase.taken | victim, chase.length + 1});
    return true;
  }

  void follow_man(Chase chase) {
    bool went_on = jump_man<-6>(chase);
    went_on |= jump_man<-5>(chase);
    went_on |= jump_man<5>(chase);
    went_on |= jump_man<6>(chase);
    if (!went_on) keep(chase);
  }

  template <int Step>
  void jump_king(Chase chase) {
    const Bits victim =
        shifted(slid<Step>(chase.at, vacant_), Step) & (board_.opposing ^ chase.taken);
    for (Bits to = shifted(victim, Step); (to & vacant_) != 0; to = shifted(to, Step)) {
      follow_king({to, chase.taken | victim, chase.length + 1});
    }
  }

  void follow_king(Chase chase) {
    jump_king<-6>(chase);
    jump_king<-5>(chase);
    jump_king<5>(chase);
    jump_king<6>(chase);
    keep(chase);
  }

  void keep(Chase chase) {
    if (chase.length < longest_) return;
    const Move move(from_, first_cell(chase.at), chase.taken);
    if (chase.length > longest_) {
      longest_ = chase.length;
      std::construct_at(&found_);  // Assigning an empty list would copy its whole array.
    } else if (chase.length > 1 && std::ranges::find(found_, move) != found_.end()) {
      return;
    }
    found_.add(move);
  }

  const Board& board_;
  Moves& found_;
  int longest_ = 1;
  int from_ = 0;
  Bits vacant_ = 0;
};

void add_men_arriving(Bits targets, int step, Moves& moves) {
  for (; targets != 0; targets = without_first(targets)) {
    moves.add({first_cell(targets) - step, first_cell(targets)});
  }
}

void add_king_steps(const Board& board, Moves& moves) {
  const Bits vacant = board.vacant();
  for (Bits kings = board.own & board.kings; kings != 0; kings = without_first(kings)) {
    const int from = first_cell(kings);
    const Bits king = bit(from);
    const Bits lines = slid<-6>(king, vacant) | slid<-5>(king, vacant) | slid<5>(king, vacant) |
                       slid<6>(king, vacant);
    for (Bits to = lines ^ king; to != 0; to = without_first(to)) moves.add({from, first_cell(to)});
  }
}

/// Extends `route` in every way that takes just the `prey` and ends where the move does.
void trace_routes(const Board& board, Move move, Bits prey, Cells& route,
                  std::vector<Cells>& routes) {
  if (prey == 0 && route.back() == move.to()) routes.push_back(route);
  const Bits vacant = board.vacant() | bit(move.from());
  const bool flies = (board.kings & bit(move.from())) != 0;
  for (const int step : diagonals) {
    Bits victim = shifted(bit(route.back()), step);
    while (flies && (victim & vacant) != 0) victim = shifted(victim, step);
    for (Bits to = shifted(victim & prey, step); (to & vacant) != 0; to = shifted(to, step)) {
      route.push_back(first_cell(to));
      trace_routes(board, move, prey ^ victim, route, routes);
      route.pop_back();
      if (!flies) break;
    }
  }
}

}  // namespace

Moves captures_of(const Board& board) {
  Moves moves;
  CaptureFinder finder(board, moves);
  for (Bits men = board.jumpers() & ~board.kings; men != 0; men = without_first(men)) {
    finder.try_man(first_cell(men));
  }
  for (Bits kings = board.own & board.kings; kings != 0; kings = without_first(kings)) {
    finder.try_king(first_cell(kings));
  }
  return moves;
}

Moves steps_of(const Board& board) {
  Moves moves;
  const Bits men = board.own & ~board.kings;
  const int left = board.turn == white ? -6 : 6;
  const int right = board.turn == white ? -5 : 5;
  add_men_arriving(shifted(men, left) & board.vacant(), left, moves);
  add_men_arriving(shifted(men, right) & board.vacant(), right, moves);
  add_king_steps(board, moves);
  return moves;
}

Moves offers_of(const Board& board) {
  Moves moves;
  const Bits vacant = board.vacant();
  const auto add = [&](int step, int across) {
    const Bits head_on = shifted(board.opposing, -step);
    const Bits sideways = (shifted(board.opposing, across) & shifted(vacant, -across)) |
                          (shifted(board.opposing, -across) & shifted(vacant, across));
    add_men_arriving(shifted(board.own & ~board.kings, step) & vacant & (head_on | sideways), step,
                     moves);
  };
  add(board.turn == white ? -6 : 6, 5);
  add(board.turn == white ? -5 : 5, 6);
  return moves;
}

std::vector<Cells> routes_of(const Board& board, Move move) {
  if (move.captured() == 0) return {{move.from(), move.to()}};
  std::vector<Cells> routes;
  Cells route{move.from()};
  trace_routes(board, move, move.captured(), route, routes);
  return routes;
}

}  // namespace draughts
