// What the player is told of the rules, at the moment when they matter.
#pragma once

#include <string>
#include <string_view>

#include "checkerboard/ply.hpp"

namespace checkerboard {

inline constexpr std::string_view crowning_rule =
    parlor::phrase("A man is crowned only if its move ends on the far row.");

/// "3 captured", or nothing.
std::string score_text(int captured);

/// That a capture is due, with any rule that it needs and that a newcomer may not know.
std::string capture_notice(const Situation& situation);

/// The moves of one side in so many plies, as a draw is announced.
constexpr int moves_in(int plies) { return (plies + 1) / 2; }

/// Of the draw that comes when only kings have moved for too long.
std::string kings_draw_notice(int plies_left);

/// The rule that explains a move which may have looked wrong, if there is one.
std::string_view remark_on(const Ply& ply);

}  // namespace checkerboard
