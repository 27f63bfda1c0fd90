// Finds the moves in a text for a game whose notation is known only by the moves that it lists.
#pragma once

#include <cstddef>
#include <deque>
#include <stop_token>
#include <string>
#include <string_view>
#include <vector>

#include "play/records/vocabulary.hpp"

namespace parlor::play {

struct ImportStopped {};

inline void throw_if_stopped(const std::stop_token& stop) {
  if (stop.stop_requested()) throw ImportStopped{};
}

/// A records::Replayer. A call to a host costs far more than a move, so it guesses the rest of a
/// text from the vocabulary and has it checked in one call, and goes move by move if that fails.
class PluginReplayer {
 public:
  /// Once `stop` is requested, it throws ImportStopped: the reader has no other way to end early.
  PluginReplayer(plugin::Game& game, Vocabulary& vocabulary, const std::stop_token& stop)
      : game_(&game), vocabulary_(&vocabulary), stop_(&stop) {}

  Result<std::string> begin(const Options& options, std::string_view position);
  Result<std::size_t> take(std::string_view text);
  std::size_t move_length(std::string_view text) const;
  bool resembles_move(std::string_view word) const { return move_length(word) > 0; }
  const std::vector<std::string>& moves() const { return line_.moves; }
  void rewind(std::size_t plies);

 private:
  void look_ahead(std::string_view text);
  std::string_view written_move(std::string_view text) const;
  Result<std::size_t> take_checked(std::string_view text);

  plugin::Game* game_;
  Vocabulary* vocabulary_;
  const std::stop_token* stop_;
  plugin::Line line_;
  std::deque<std::string> ahead_;  ///< Moves known to be legal after `line_`.
  std::size_t doubted_ = 0;        ///< Moves to check one by one before guessing again.
};

/// The games in a text from records::decode_text, read by the launcher alone and not verified.
std::vector<Record> read_move_lists(plugin::Game& game, std::string_view text,
                                    const std::stop_token& stop = {});

}  // namespace parlor::play
