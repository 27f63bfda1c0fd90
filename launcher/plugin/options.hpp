// Checking option values against what a game declares.
#pragma once

#include <string_view>

#include <parlor/info.hpp>
#include <parlor/result.hpp>
#include <parlor/rules.hpp>

namespace parlor::plugin {

bool accepts(const Option& option, std::string_view value);

/// A value for every option of the game: the chosen one, or else its preset. The refusal of an
/// unknown option or value lists those there are.
Result<Options> with_presets(const Info& info, const Options& chosen);

/// The game's level of that id. The refusal lists those there are.
Result<Level> find_level(const Info& info, std::string_view id);

}  // namespace parlor::plugin
