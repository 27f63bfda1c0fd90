// What Draughts tells the player: its card, its pages, its notices and its prizes.
#pragma once

#include <span>
#include <string>
#include <vector>

#include <parlor/info.hpp>

#include "checkerboard/view/picture.hpp"
#include "rules.hpp"

namespace draughts {

inline constexpr checkerboard::Look look{.pieces = {parlor::rgb(0xf7f0e1), parlor::rgb(0x24262c)},
                                         .board = parlor::rgb(0x3f7792),
                                         .victims = checkerboard::Victims::stay_dimmed};

parlor::Info about();
std::string notice_text(const Game& game);
std::vector<std::string> prizes_for(const Game& last, Seat seat, std::span<const Game> earlier);

}  // namespace draughts
