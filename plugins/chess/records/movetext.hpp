// Moves, marks, comments and variations, written as PGN's export format has them.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include <parlor/result.hpp>

#include "board/position.hpp"

namespace chess {

/// One line of play with its notes, on a single line of text.
class Movetext {
 public:
  /// How a verdict on a move is written: "e4!?" for people, or "e4 $5" for programs.
  enum class Marks : std::uint8_t { signs, numbers };

  Movetext(const Position& start, Marks marks) : now_(start), marks_(marks) {}

  const Position& position() const { return now_; }
  bool has_moves() const { return before_.has_value(); }
  const std::string& text() const { return text_; }

  /// The move must be legal.
  void add_move(Move move);

  /// One that is only a mark is written as that, if it directly follows its move.
  void add_comment(std::string_view comment);

  /// Other moves in place of the last one. They become a comment unless they replay.
  void add_variation(std::string_view variation);

  /// A variation from `start`, in any spelling and numbering, in SAN. Variations inside
  /// it that do not replay become comments.
  static parlor::Result<std::string> rewrite(const Position& start, std::string_view variation,
                                             Marks marks);

 private:
  std::optional<parlor::Refusal> add_terms(std::string_view terms);
  void add_ply(std::string_view name, const Position& next);
  void add_mark(int number);
  void add_word(std::string_view word);

  Position now_;
  Marks marks_;
  std::optional<Position> before_;  ///< Where the last move was played.
  bool after_move_ = false;         ///< Nothing but marks has followed the last move.
  std::string text_;
};

/// On one line, with single spaces: where PGN's lines are broken means nothing.
std::string flowed(std::string_view comment);

/// What is kept of a variation that does not replay.
inline std::string as_comment(std::string_view variation) { return '(' + flowed(variation) + ')'; }

}  // namespace chess
