// An opponent for a game that brings no search.
#pragma once

#include <functional>

#include "plugin/abi/held_state.hpp"
#include "plugin/game.hpp"

namespace parlor::plugin {

/// The SDK's searches and levels, through the game's `play` and `status`.
Report fallback_search(const HeldState& state, const SearchRequest& request,
                       const std::function<bool()>& stopped, const Progress& progress);

}  // namespace parlor::plugin
