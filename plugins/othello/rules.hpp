// The rules of Othello.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "othello/bitboard.hpp"
#include "parlor/rules.hpp"

namespace othello {

/// A square from 0 (a1) to 63 (h8), or `pass`.
using Move = std::uint8_t;
inline constexpr Move pass = 64;

/// "f5" or "pass".
std::string move_name(Move move);
/// The square with that name, in either letter case.
std::optional<Move> square_named(std::string_view text);
/// Whether it is "pass", or the "pa" or "ps" of some programs, in either letter case.
bool names_pass(std::string_view text);
/// "Black" or "White".
std::string colour_name(parlor::Seat seat);

class Game {
 public:
  using Move = othello::Move;

  Game() = default;
  Game(Board board, parlor::Seat turn) : board_(board), turn_(turn) {}

  /// Reads 64 of `X` (black), `O` and `-` from a1 to h8, a space, and the side to move. Also as
  /// other programs write it: `*` for black, `.` for empty, rows apart, "Black to move".
  static parlor::Result<Game> parse(std::string_view text, const parlor::Options& options = {});
  std::string position() const;

  parlor::Seat turn() const { return turn_; }
  /// Only `pass` when the mover is stuck, and nothing when both sides are.
  parlor::MoveList<Move, square_count> moves() const;
  void play(Move move);
  parlor::Outcome outcome() const;

  static bool passes(Move move) { return move == pass; }

  static std::string name(Move move) { return move_name(move); }
  /// The legal move that the text names, or why there is none.
  parlor::Result<Move> read(std::string_view text) const;

  std::uint64_t key() const { return board_.hash() + parlor::index(turn_); }
  /// The classic evaluation: the mover's discs, counted as a lead so that it holds for both sides.
  int evaluate() const { return count(board_.own) - count(board_.other); }

  Board board() const { return board_; }
  Bits discs(parlor::Seat seat) const { return seat == turn_ ? board_.own : board_.other; }
  bool must_pass() const { return legal_moves(board_) == 0 && legal_moves(board_.passed()) != 0; }
  /// Says so when the mover must pass, and is otherwise empty.
  std::string notice() const;

  bool operator==(const Game&) const = default;

 private:
  Board board_ = start_board;
  parlor::Seat turn_ = parlor::Seat::first;
};

}  // namespace othello
