// Chess and Chess960: a position, in the shape that the SDK asks of a game's rules.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include <parlor/result.hpp>
#include <parlor/rules.hpp>

#include "board/moves.hpp"
#include "notation/variant.hpp"

namespace chess {

class Engine;

class Game {
 public:
  using Move = chess::Move;
  using Engine = chess::Engine;

  static constexpr int repetitions = 3;

  Game() = default;
  explicit Game(const Position& board, Variant variant = Variant::standard)
      : board_(board), variant_(variant) {}

  /// The option `variant` is `standard` (also when it is missing) or `960`, whose start has the
  /// number of the seed, modulo 960.
  static Game start(const parlor::Options& options);

  /// Reads FEN.
  static parlor::Result<Game> parse(std::string_view text, const parlor::Options& options);
  std::string position() const;

  Seat turn() const { return board_.turn(); }
  Moves moves() const { return legal_moves(board_); }
  void play(Move move) { board_.play(move); }
  std::uint64_t key() const { return board_.key(); }

  /// Checkmate or stalemate.
  parlor::Outcome outcome() const;

  /// The draws that leave the moves legal: too little material, and the fifty-move rule.
  parlor::Outcome adjudicate() const;

  /// The result when that seat's time runs out: a loss, unless the opponent could never mate.
  parlor::Outcome flag_fallen(Seat seat) const;

  /// UCI's form, which is stored, and SAN, which is shown.
  std::string name(Move move) const;
  std::string shown_name(Move move) const;

  /// Reads a legal move in either form.
  parlor::Result<Move> read(std::string_view text) const;

  const Position& board() const { return board_; }
  Variant variant() const { return variant_; }

 private:
  Position board_;
  Variant variant_ = Variant::standard;
};

}  // namespace chess
