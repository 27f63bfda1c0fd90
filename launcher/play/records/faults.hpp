// Why a record could not be read, in words and on one line.
#pragma once

#include <cstddef>
#include <string>

#include <parlor/record.hpp>

namespace parlor::play {

/// "game 3, move 2 (ply 3): …", for the record at that index of its file.
std::string describe_error(std::size_t index, const Record& record);
/// "Checkers game 3, move 2 (ply 3): …", where the file's game was not named by the player.
std::string describe_error_in(const Info& game, std::size_t index, const Record& record);
/// For the one record of a pasted text.
std::string describe_pasted_error(const Record& record);

}  // namespace parlor::play
