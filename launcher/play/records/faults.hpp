// Why a record could not be read, or could have been read another way, in words and on one line.
// A record's own error is English, as its game speaks.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include <parlor/info.hpp>
#include <parlor/record.hpp>

namespace parlor::play {

/// "game 3, move 2 (ply 3): …", for the record at that index of its file.
std::string describe_error(std::size_t index, const Record& record);
/// "Checkers game 3, move 2 (ply 3): …", where the file's game was not named by the player.
std::string describe_error_in(const Info& game, std::size_t index, const Record& record);
/// For the one record of a pasted text.
std::string describe_pasted_error(const Info& game, const Record& record);

/// The record's warnings, each worded like its error.
std::vector<std::string> describe_warnings(std::size_t index, const Record& record);
std::vector<std::string> describe_warnings_in(const Info& game, std::size_t index,
                                              const Record& record);
std::vector<std::string> describe_pasted_warnings(const Info& game, const Record& record);

/// For an empty clipboard, which is also what X11 gives when the text is very long.
std::string nothing_to_paste();

}  // namespace parlor::play
