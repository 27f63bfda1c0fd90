// The subcommands. Each is in the file of its name.
#pragma once

#include "cli/command.hpp"

namespace parlor::cli {

Command play_command();
Command join_command();  ///< In play.cpp.
Command plugins_command();
Command profile_command();
Command engine_command();
Command uci_command();
Command match_command();
Command new_command();
Command check_command();
Command import_command();
Command export_command();
Command review_command();
Command puzzles_command();

/// What runs without a subcommand. It is in play.cpp.
Exit run_launcher(const Arguments& arguments);

}  // namespace parlor::cli
