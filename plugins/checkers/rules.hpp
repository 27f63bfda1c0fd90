// English draughts: a position, the moves that lead on from it, and their names.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include <parlor/result.hpp>
#include <parlor/rules.hpp>

#include "board.hpp"
#include "checkerboard/notation.hpp"

namespace checkers {

using checkerboard::Path;

/// Forty moves each without a capture or a man's move are a draw.
constexpr int quiet_ply_limit = 80;

class Game {
 public:
  using Move = checkers::Move;

  static constexpr int repetitions = 3;
  static constexpr int beginner_care = 15;
  static constexpr float evaluation_scale = 10;

  Game() = default;
  explicit Game(const Board& board, Variant variant = Variant::english,
                Capture capture = Capture::forced)
      : board_(board), variant_(variant), capture_(capture) {}

  /// The option `rules` is `english` or `single-jump`, and `capture` is `forced` or `optional`.
  /// One that is missing takes its first value.
  static Game start(const parlor::Options& options);

  /// Reads PDN FEN, such as `B:W6,7,K32:B2`.
  static parlor::Result<Game> parse(std::string_view text, const parlor::Options& options);
  std::string position() const;

  Seat turn() const { return board_.turn; }
  Moves moves() const { return legal_moves(board_, variant_, capture_); }
  std::uint64_t key() const { return board_.key(); }

  void play(Move move) {
    quiet_plies_ = board_.reversible(move) ? quiet_plies_ + 1 : 0;
    board_ = board_.after(move);
  }

  parlor::Outcome outcome() const;
  parlor::Outcome adjudicate() const;

  /// The classic evaluation, for the mover.
  int evaluate() const;

  /// The full path: `11-15`, `2x11x18`.
  static std::string name(Move move);

  /// Reads a legal move. A capture may leave out squares on its way when only one route fits.
  /// Squares may be algebraic, with `a1` for 29.
  parlor::Result<Move> read(std::string_view text) const;

  /// The legal moves that the text could mean.
  std::vector<Move> candidates(std::string_view text) const;

  /// The position as the shared code sees it: the pieces, and those with the legal moves' paths.
  checkerboard::Setup setup() const;
  checkerboard::Situation situation() const;

  const Board& board() const { return board_; }
  Variant variant() const { return variant_; }
  Capture capture() const { return capture_; }

  /// The usual rules, which are the only ones that the endgame tables know.
  bool standard() const { return variant_ == Variant::english && capture_ == Capture::forced; }
  bool must_jump() const { return capture_ == Capture::forced && board_.jumpers() != 0; }

  /// The plies since the last capture or man's move.
  int quiet_plies() const { return quiet_plies_; }

  /// How many opposing pieces are off the board.
  int captured_by(Seat seat) const { return army_size - std::popcount(board_.pieces(other(seat))); }

 private:
  Board board_;
  Variant variant_ = Variant::english;
  Capture capture_ = Capture::forced;
  int quiet_plies_ = 0;
};

checkerboard::Setup setup_of(const Board& board);
Board board_of(const checkerboard::Setup& setup);

Path path_of(Move move);

inline constexpr checkerboard::Dialect dialect{
    .squares = {8},
    .black = Seat::first,
    .colours = {parlor::phrase("Black"), parlor::phrase("Blue")},
    // TRANSLATORS: A man is a piece that is not yet a king.
    .piece_names = {{{parlor::phrase("Black man"), parlor::phrase("Black king")},
                     {parlor::phrase("Blue man"), parlor::phrase("Blue king")}}},
    .army_size = army_size,
    .example_position = "B:W6,7,K32:B2",
    .example_step = "11-15",
    .example_capture = "15x22"};

}  // namespace checkers
