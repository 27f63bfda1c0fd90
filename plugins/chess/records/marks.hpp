// An annotator's marks, which PGN writes as numbers: $1 for "!", $16 for "+/-".
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace chess {

/// The number of "!?", "+=" or "$146".
std::optional<int> mark_number(std::string_view text);

/// The sign that people know, or else the number after a dollar.
std::string mark_text(int number);

}  // namespace chess
