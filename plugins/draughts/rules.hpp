// International and Brazilian draughts: a position, with all that Parlor asks of a game's rules.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <parlor/result.hpp>
#include <parlor/rules.hpp>

#include "checkerboard/notation.hpp"
#include "draws.hpp"
#include "moves.hpp"

namespace draughts {

class Game {
 public:
  using Move = draughts::Move;

  static constexpr int repetitions = 3;
  static constexpr float evaluation_scale = 60;

  Game() = default;

  /// Copies member by member. A copy of the whole, just after `play` has stored the members one at
  /// a time, stalls the processor for as long as the move took.
  Game(const Game& game)
      : board_{game.board_.own, game.board_.opposing, game.board_.kings, game.board_.turn,
               game.board_.variant},
        counts_{game.counts_.king_plies, game.counts_.ending_plies, game.counts_.ending} {}
  Game& operator=(const Game&) = default;

  explicit Game(const Board& board, int king_plies = 0)
      : board_(board), counts_{.king_plies = king_plies, .ending = ending_of(board)} {}

  /// The option `rules` is `international` (also when it is missing) or `brazilian`.
  static Game start(const parlor::Options& options);

  /// Reads PDN FEN, such as `W:W31-50:B1-20`, or `W:Wa1,Kc3:Bh8` under the Brazilian rules.
  static parlor::Result<Game> parse(std::string_view text, const parlor::Options& options);
  std::string position() const;

  Seat turn() const { return board_.turn; }
  Moves moves() const { return legal_moves(board_); }
  std::uint64_t key() const { return board_.key(); }

  void play(Move move) {
    const Board before = board_;
    board_ = before.after(move);
    counts_ = counts_.after(before, move, board_);
  }

  parlor::Outcome outcome() const {
    return board_.opposing != 0 && board_.can_step() ? parlor::Outcome{} : outcome_without_steps();
  }

  parlor::Outcome adjudicate() const;

  /// The count towards a draw that will end first, if any is running.
  std::optional<Countdown> countdown() const { return counts_.nearest(board_.variant); }

  /// The simple evaluation of the star levels, for the mover. A man is 100.
  int evaluate() const;
  bool quiet() const { return !board_.can_capture(); }

  /// With every landing square of the move's first route: `32-28`, `39x28x17`, `c3-d4`.
  std::string name(Move move) const;

  /// Reads a legal move by any of its routes. A capture may leave out squares on its way when only
  /// one capture fits.
  parlor::Result<Move> read(std::string_view text) const;

  /// The legal moves that the text could mean.
  std::vector<Move> candidates(std::string_view text) const;

  /// The position as the shared code sees it: the pieces, and those with every legal route.
  checkerboard::Setup setup() const;
  checkerboard::Situation situation() const;

  const Board& board() const { return board_; }
  const Counts& counts() const { return counts_; }

  /// How many opposing pieces are off the board.
  int captured_by(Seat seat) const {
    return board_.geometry().army_size() - count(board_.pieces(other(seat)));
  }

 private:
  parlor::Outcome outcome_without_steps() const;

  Board board_ = Board::start(Variant::international);
  Counts counts_;
};

/// The rules of that name, as the option `rules` gives them.
std::optional<Variant> variant_named(std::string_view name);

}  // namespace draughts
