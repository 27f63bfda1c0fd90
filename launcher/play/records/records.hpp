// Record files in and out, for any game.
#pragma once

#include <cstddef>
#include <filesystem>
#include <iosfwd>
#include <span>
#include <stop_token>
#include <string>
#include <string_view>
#include <vector>

#include "plugin/game.hpp"

// Like the calls that they make, these may throw plugin::Failure.
namespace parlor::play {

/// The id of the format that every game has. A game's own formats go by file suffix.
inline constexpr std::string_view plain_format = "moves";

/// Says which game a plain move list is of, since its moves might be legal in another.
inline constexpr std::string_view game_tag = "GameId";  // Not translated.

/// The game's own formats, then the plain move list. The first is the usual one.
std::vector<Choice> export_formats(plugin::Game& game);

/// The games in a file or a pasted text, in their order. Each has either an `error` or moves that
/// have been replayed, and perhaps `warnings`. Refuses data that is too large or holds no game.
Result<std::vector<Record>> import_records(plugin::Game& game, std::string_view data,
                                           const std::stop_token& stop = {});

/// The data for `import_records`, from a file or a pipe. Reading stops at the size limit.
Result<std::string> read_record_file(const std::filesystem::path& file,
                                     const std::stop_token& stop = {});
Result<std::string> read_record_stream(std::istream& stream, const std::stop_token& stop = {});

/// The text of a file that `import_records` reads back.
Result<std::string> export_records(plugin::Game& game, std::span<const Record> games,
                                   std::string_view format);

/// How much sense the game makes of the data's beginning: 0 for none. Compare it between games.
std::size_t familiarity(plugin::Game& game, std::string_view data);

}  // namespace parlor::play
