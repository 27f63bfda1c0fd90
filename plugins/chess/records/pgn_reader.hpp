// Finds the games in a PGN file.
#pragma once

#include <string_view>

#include <parlor/record.hpp>

namespace chess {

/// Whether the text begins as a game without tags does: "1. e4".
bool opens_game(std::string_view text);

/// Gives each game in `text`, which comes from decode_text, to the sink, a faulty one with its
/// error.
void read_pgn(std::string_view text, const parlor::RecordSink& sink);

}  // namespace chess
