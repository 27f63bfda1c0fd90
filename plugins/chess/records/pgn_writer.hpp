// A game in PGN's export format.
#pragma once

#include <string>

#include <parlor/record.hpp>

namespace chess {

/// Whatever does not replay is written as a comment, so that other programs can read the rest.
std::string write_pgn(const parlor::Record& record);

}  // namespace chess
