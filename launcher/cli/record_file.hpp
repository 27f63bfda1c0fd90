// The record file that a command is given.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "cli/command.hpp"
#include "plugin/game.hpp"

namespace parlor::cli {

/// FILE, which is required.
Parameter record_file_parameter();

/// "-" is standard input. Throws if the file holds no game.
std::vector<Record> games_in_file(plugin::Game& game, const std::string& file);

/// On standard error, for the record at that index.
void print_warnings(std::size_t at, const Record& record);

/// Throws if any of them could not be read.
Exit exit_after_reading(const std::vector<Record>& games);

}  // namespace parlor::cli
