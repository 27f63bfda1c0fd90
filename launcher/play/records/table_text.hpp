// One game as text, out of a table and into one: Copy, Paste, and the engine's `moves`.
#pragma once

#include <optional>
#include <stop_token>
#include <string>
#include <string_view>
#include <vector>

#include "plugin/game.hpp"

// Like the calls that they make, these may throw plugin::Failure.
namespace parlor::play {

/// The bare position under the preset rules. Under any others, a record that names them.
std::string copied_position(const Info& info, const Options& options, const std::string& position);

struct Pasted {
  std::optional<Options> options;     ///< Every one, if the text says what rules it is under.
  std::string position;               ///< After the text's moves.
  std::vector<std::string> warnings;  ///< Whole sentences.
};

/// A position or one game, in any spelling that an import reads.
Result<Record> read_pasted_game(plugin::Game& game, std::string_view text,
                                const std::stop_token& stop = {});
/// Where that leads.
Result<Pasted> read_pasted(plugin::Game& game, std::string_view text,
                           const std::stop_token& stop = {});

/// The moves of a text, played on from the line, as the game prints them. They may be spelled and
/// numbered as in a record, but any other word is refused.
Result<std::vector<std::string>> read_typed_moves(plugin::Game& game, const plugin::Line& line,
                                                  std::string_view text);

}  // namespace parlor::play
