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

/// Apart, so that the commoner cases need not make room for it.
[[gnu::noinline]] void add_any_captures(const Board& board, Bits men, Moves& moves) {
  CaptureFinder finder(board, moves);
  for (; men != 0; men = without_first(men)) {
    finder.try_man(first_cell(men));
  }
  for (Bits kings = board.own & board.kings; kings != 0; kings = without_first(kings)) {
    finder.try_king(first_cell(kings));
  }
}

/// By starting cell: a man's step along that diagonal, or with a `Reach` of 2 his single jump.
template <int Step, int Reach>
constexpr auto men_moves = [] {
  std::array<Move, cell_count> moves{};
  for (int from = 0; from < cell_count; ++from) {
    const int to = from + Reach * Step;
    if (to >= 0 && to < cell_count) moves[from] = {from, to, Reach == 2 ? bit(from + Step) : 0};
  }
  return moves;
}();

template <int Step, int Reach>
void add_men_moves(Bits men, Moves& moves) {
  for (; men != 0; men = without_first(men)) {
    moves.add(men_moves<Step, Reach>[first_cell(men)]);
  }
}

/// Most captures are of one piece by a man, and those are found for all men at once. Gives the men
/// who could jump on, and adds nothing if there are any.
Bits add_single_jumps(const Board& board, Moves& moves) {
  // By direction, as on a compass: the squares from which a piece can be jumped.
  const Bits north_west = board.exposed(-6) << 6;
  const Bits north_east = board.exposed(-5) << 5;
  const Bits south_west = board.exposed(5) >> 5;
  const Bits south_east = board.exposed(6) >> 6;
  const Bits own = board.own;
  const Bits onward = own & ((north_west & (north_west | north_east | south_west) << 12) |
                             (north_east & (north_east | north_west | south_east) << 10) |
                             (south_west & (south_west | north_west | south_east) >> 10) |
                             (south_east & (south_east | north_east | south_west) >> 12));
  if (onward != 0) return onward;
  add_men_moves<-6, 2>(own & north_west, moves);
  add_men_moves<-5, 2>(own & north_east, moves);
  add_men_moves<5, 2>(own & south_west, moves);
  add_men_moves<6, 2>(own & south_east, moves);
  return 0;
}

/// The steps of the mover's men along that diagonal, onto any of the `targets`.
template <int Step>
void add_men_steps(const Board& board, Bits targets, Moves& moves) {
  add_men_moves<Step, 1>(board.own & ~board.kings & shifted(targets, -Step), moves);
}

template <int Step, int Across>
void add_offers(const Board& board, Moves& moves) {
  const Bits vacant = board.vacant();
  const Bits jumpable = shifted(board.opposing, -Step) | covered(board.opposing, vacant, Across);
  add_men_steps<Step>(board, vacant & jumpable, moves);
}

[[gnu::noinline]] void add_king_steps(const Board& board, Moves& moves) {
  const Bits vacant = board.vacant();
  for (Bits kings = board.own & board.kings; kings != 0; kings = without_first(kings)) {
    const int from = first_cell(kings);
    const Bits king = bit(from);
    const Bits lines = slid<-6>(king, vacant) | slid<-5>(king, vacant) | slid<5>(king, vacant) |
                       slid<6>(king, vacant);
    for (Bits to = lines ^ king; to != 0; to = without_first(to)) moves.add({from, first_cell(to)});
  }
}

/// The number of legal moves. The men's steps are counted without being listed.
std::uint64_t count_moves(const Board& board) {
  if ((board.own & board.kings) != 0) return legal_moves(board).size();
  if (board.jumpers() != 0) return captures_of(board).size();
  const Bits own = board.own;
  const Bits vacant = board.vacant();
  return board.turn == white ? count(own >> 6 & vacant) + count(own >> 5 & vacant)
                             : count(own << 6 & vacant) + count(own << 5 & vacant);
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
  if ((board.own & board.kings) != 0) {
    add_any_captures(board, board.jumpers() & ~board.kings, moves);
  } else if (const Bits men = add_single_jumps(board, moves); men != 0) {
    add_any_captures(board, men, moves);
  }
  return moves;
}

Moves steps_of(const Board& board) {
  Moves moves;
  const Bits vacant = board.vacant();
  if (board.turn == white) {
    add_men_steps<-6>(board, vacant, moves);
    add_men_steps<-5>(board, vacant, moves);
  } else {
    add_men_steps<6>(board, vacant, moves);
    add_men_steps<5>(board, vacant, moves);
  }
  if ((board.own & board.kings) != 0) add_king_steps(board, moves);
  return moves;
}

Moves offers_of(const Board& board) {
  Moves moves;
  if (board.turn == white) {
    add_offers<-6, 5>(board, moves);
    add_offers<-5, 6>(board, moves);
  } else {
    add_offers<6, 5>(board, moves);
    add_offers<5, 6>(board, moves);
  }
  return moves;
}

// Inlined, the three share their shifts.
[[gnu::flatten]] Moves legal_moves(const Board& board) {
  return board.can_capture() ? captures_of(board) : steps_of(board);
}

std::vector<Move> with_forced_captures(Board board, std::vector<Move> line) {
  for (const Move move : line) board = board.after(move);
  for (Moves due = captures_of(board); due.size() == 1; due = captures_of(board)) {
    line.push_back(due[0]);
    board = board.after(due[0]);
  }
  return line;
}

std::uint64_t count_sequences(const Board& board, int depth) {
  if (depth == 1) return count_moves(board);
  std::uint64_t sequences = 0;
  for (const Move move : legal_moves(board)) {
    const Board next = board.after(move);
    sequences += depth == 2 ? count_moves(next) : count_sequences(next, depth - 1);
  }
  return sequences;
}

std::vector<Cells> routes_of(const Board& board, Move move) {
  if (move.captured() == 0) return {{move.from(), move.to()}};
  std::vector<Cells> routes;
  Cells route{move.from()};
  trace_routes(board, move, move.captured(), route, routes);
  return routes;
}

}  // namespace draughts
