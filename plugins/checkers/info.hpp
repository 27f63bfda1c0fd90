// What Checkers tells the player: its card, its pages, its notices and its prizes.
#pragma once

#include <span>
#include <string>
#include <vector>

#include <parlor/info.hpp>

#include "rules.hpp"

namespace checkers {

parlor::Info about();
std::string score_text(const Game& game, Seat seat);
std::string notice_text(const Game& game);
std::vector<std::string> prizes_for(const Game& last, Seat seat, std::span<const Game> earlier);

}  // namespace checkers
