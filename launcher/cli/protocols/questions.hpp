// What `parlor check` asks a game, in the words of `parlor engine`, and back.
#pragma once

#include <string>
#include <vector>

#include "plugin/conformance/conformance.hpp"

namespace parlor::cli {

/// The commands that lead to the position and put the question.
std::vector<std::string> commands_for(const plugin::Line& line, const plugin::Question& question);

// These read a command's arguments, and throw UsageError.

/// KEY=VALUE for each field of the view, or of the event, that is not as usual.
plugin::Gesture read_gesture(const std::vector<std::string>& given);
/// PROOF MOVE… and, for a mistake, / PROOF MOVE… for the better line.
Case<std::string> read_case(const std::vector<std::string>& given);

}  // namespace parlor::cli
