// Finds the moves in a text for a game whose notation is known only by the moves that it lists.
#pragma once

#include <cstddef>
#include <deque>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "plugin/game.hpp"

namespace parlor::play {

/// records::refuse_move, in the launcher's own words.
Refusal move_refusal(std::string_view written, std::string_view reason);

/// Every move that the game has been seen to offer.
class Vocabulary {
 public:
  /// Starts with the opening moves.
  explicit Vocabulary(plugin::Game& game);

  void learn(const std::vector<std::string>& moves);

  /// The move that the text begins with, as the game prints it, or nothing. Moves may run together
  /// only while all are of one length: otherwise "15" could be one move or two.
  std::string_view leading(std::string_view text) const;

  /// The length of every move, or 0 if they differ.
  std::size_t common_length() const { return shortest_ == longest_ ? longest_ : 0; }

  /// Whether a word without a digit cannot be a move.
  bool always_has_digit() const { return always_has_digit_; }

 private:
  std::map<std::string, std::string, std::less<>> printed_;  ///< By the move in lower case.
  std::size_t shortest_ = std::string::npos;
  std::size_t longest_ = 0;
  bool always_has_digit_ = true;
};

/// A records::Replayer. A call to a host costs far more than a move, so it guesses the rest of a
/// text from the vocabulary and has it checked in one call, and goes move by move if that fails.
class PluginReplayer {
 public:
  PluginReplayer(plugin::Game& game, Vocabulary& vocabulary)
      : game_(&game), vocabulary_(&vocabulary) {}

  Result<std::string> begin(const Options& options, std::string_view position);
  Result<std::size_t> take(std::string_view text);
  bool resembles_move(std::string_view word) const;
  const std::vector<std::string>& moves() const { return line_.moves; }
  void rewind(std::size_t plies);

 private:
  void look_ahead(std::string_view text);
  std::string_view written_move(std::string_view text) const;
  Result<std::size_t> take_checked(std::string_view text);

  plugin::Game* game_;
  Vocabulary* vocabulary_;
  plugin::Line line_;
  std::deque<std::string> ahead_;  ///< Moves known to be legal after `line_`.
  std::size_t doubted_ = 0;        ///< Moves to check one by one before guessing again.
};

}  // namespace parlor::play
