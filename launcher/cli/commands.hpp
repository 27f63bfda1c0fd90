// The subcommands. Each is in the file of its name.
#pragma once

#include "cli/command.hpp"

namespace parlor::cli {

Command plugins_command();
Command profile_command();
Command engine_command();
Command match_command();

}  // namespace parlor::cli
