// What the launcher shows about the game: its card, its pages, its levels and its prizes.
#include "info.hpp"

#include <algorithm>

#include "look.hpp"

namespace connect4_3d {
namespace {

using parlor::phrase;

bool crosses_the_cube(Places line) {
  const int from = first_of(line);
  const int to = last_of(line);
  return column_of(from) != column_of(to) && row_of(from) != row_of(to) &&
         level_of(from) != level_of(to);
}

bool is_on_top(Places line) { return level_of(first_of(line)) == side - 1; }

std::vector<parlor::Page> how_to_play() {
  return {
      {phrase("Drop a bead"),
       phrase("Take turns to put a bead on any of the sixteen pegs. It slides down to the lowest "
              "free place, and a peg holds four. The last bead played wears a band."),
       {.moves = "a1 d1 d4 a1 c2", .pointed = "c2"}},
      {phrase("Four in a line"),
       phrase("Four of your beads in a straight line win: along a row, a column or a diagonal of "
              "any level, or straight up one peg."),
       {.moves = "a1 a4 b2 d1 c3 b2 d4"}},
      {phrase("Lines can climb"),
       phrase("A line may also rise one level with each peg, like a stair, even from one corner of "
              "the cube to the opposite one. There are 76 lines in all. If the pegs fill up "
              "without one, the game is a draw."),
       {.moves = "a1 b2 b2 c3 d4 c3 c3 d4 d1 d4 d4"}},
      {phrase("Look all round"),
       phrase("Drag to turn the board, or hold Shift and press an arrow key. Zoom with the wheel, "
              "or with + and −. Try to make two threats with one bead: only one can be blocked."),
       {.moves = "b1 b4 c1 b4 d2 a2 d3 a3", .pointed = "d1"}}};
}

std::vector<parlor::Lesson> lessons() {
  return {

      {phrase("Four in a line"),
       phrase("You are Amber. Click a peg, and your bead slides down it. Four in a straight line "
              "win, so finish yours."),
       {.moves = "a1 a4 b1 b4 c1 d3"},
       "d1",
       phrase("Four along a row. A line may lie on any level.")},
      {phrase("Lines can climb"),
       phrase("A line may rise one level with each peg, like a stair. Drag to look all round, and "
              "finish Amber's."),
       {.moves = "a1 b2 b2 c3 d4 c3 c3 d4 d1 d4"},
       "d4",
       phrase("From one corner of the cube to the other.")},
      {phrase("Block in time"),
       phrase("Before every move, ask what your opponent threatens. Teal needs only one more bead. "
              "Stop it."),
       {.moves = "a1 c3 d1 c3 a4 c3"},
       "c3",
       phrase("Blocked. Four up one peg would have won.")},
      {phrase("Two threats at once"),
       phrase("One bead can block only one line. Find the peg where two of your lines meet."),
       {.moves = "b1 b4 c1 b4 d2 a2 d3 a3"},
       "d1",
       phrase("Teal can block one line, and then you finish the other.")},
  };
}

}  // namespace

parlor::Info about() {
  return {
      .id = "connect4-3d",
      .name = phrase("Connect4 3D"),
      .author = "Parlor",
      .summary = phrase("Four in a line, in a cube."),
      .seat_names = {colour_names[0], colour_names[1]},
      .seat_colors = bead_colors,
      .picture = {.moves = "a1 d1 a4 d4 b2 c3 c3 b2 d4 d4 b3 c2 a4 a4 d1 b3 c1 a2 c4 b4 b4 a1 d3"},
      .pages = how_to_play(),
      .levels = parlor::usual_levels({800, 1200, 1370, 1515, 1685, 1830}),
      .prizes = {{"corner-to-corner", phrase("Corner to corner"),
                  phrase("Win with a line through the middle of the cube.")},
                 {"top-floor", phrase("Top floor"), phrase("Win with a line on the top level.")}},
      .lessons = lessons()};
}

std::vector<std::string> prizes_for(const Game& game, parlor::Seat seat) {
  std::vector<std::string> earned;
  if (!game.outcome().won_by(seat)) return earned;
  const std::vector<Places> made = game.fours();
  if (std::ranges::any_of(made, crosses_the_cube)) earned.emplace_back("corner-to-corner");
  if (std::ranges::any_of(made, is_on_top)) earned.emplace_back("top-floor");
  return earned;
}

}  // namespace connect4_3d
