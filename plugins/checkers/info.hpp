// What Checkers tells the player: its card, its pages, its notices and its prizes.
#pragma once

#include <span>
#include <string>
#include <vector>

#include <parlor/info.hpp>

#include "checkerboard/view/picture.hpp"
#include "rules.hpp"

namespace checkers {

inline constexpr checkerboard::Look look{.pieces = {parlor::rgb(0x24262c), parlor::rgb(0x58adff)},
                                         .board = parlor::rgb(0x8f6244)};

parlor::Info about();
std::string notice_text(const Game& game);
std::vector<std::string> prizes_for(const Game& last, Seat seat, std::span<const Game> earlier);

}  // namespace checkers
