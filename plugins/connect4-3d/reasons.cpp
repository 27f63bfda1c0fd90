#include "reasons.hpp"

#include <algorithm>

#include "four_in_line/reasons.hpp"
#include "info.hpp"

namespace connect4_3d {
namespace {

using parlor::arg;
using parlor::phrase;

struct CoachedCube {
  using Game = connect4_3d::Game;

  static Places playable(const Game& game) { return game.playable(); }
  static Places threats(const Game& game, parlor::Seat seat) { return game.threats(seat); }
  static Places four_through(const Game& game, parlor::Seat seat, Places place) {
    const Places held = game.beads(seat).places | place;
    return *std::ranges::find_if(lines, [&](Places line) { return (line & held) == line; });
  }
  static Places stack(Game::Move peg) { return whole_peg(peg); }
  static Places above(Places places) { return connect4_3d::above(places); }

  static std::string seat_name(parlor::Seat seat) { return colour_names[index(seat)]; }
  static std::string where(Places place) {
    return phrase("on peg {peg}", arg<"peg">(peg_name(first_of(place))));
  }
  static std::string four_name(Places line) {
    const std::string from = peg_name(first_of(line));
    const std::string to = peg_name(last_of(line));
    // TRANSLATORS: Four beads in a line, one on top of another.
    if (from == to) return phrase("four up peg {peg}", arg<"peg">(from));
    const bool level = level_of(first_of(line)) == level_of(last_of(line));
    return level ? phrase("four on one level from {from} to {to}", arg<"from">(from), arg<"to">(to))
                 : phrase("four rising from {from} to {to}", arg<"from">(from), arg<"to">(to));
  }

 private:
  static std::string peg_name(int place) { return Game::name(place % peg_count); }
};

}  // namespace

std::optional<parlor::Reason> reason_in(const Game& game, const parlor::Case<Game::Move>& asked) {
  return four_in_line::Coach<CoachedCube>(game, asked).reason();
}

}  // namespace connect4_3d
