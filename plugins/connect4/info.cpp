// The game's card, how-to-play pages, keys and prizes.
#include "info.hpp"

#include "view.hpp"

namespace connect4 {

namespace {

using parlor::arg;
using parlor::phrase;

constexpr int quick_win_discs = 7;

std::vector<parlor::Page> pages() {
  return {
      {phrase("Drop a disc"),
       phrase("Yellow starts, then you take turns. Click a column or press its key, and your disc "
              "falls to the lowest free place. A full column takes no more."),
       {.moves = "4 4 3 5", .pointed = "4"}},
      {phrase("Connect four"),
       phrase("Four of your discs in a line win: across, up or diagonally. If the board fills up "
              "first, the game is a draw."),
       {.moves = "2 3 3 4 4 5 4 5 5 1 5"}},
      {phrase("Block in time"),
       phrase("Before each move, look for three of your opponent's discs that need only one more. "
              "Here Red must play the marked place, or lose."),
       {.moves = "4 3 4 5 4", .pointed = "4"}},
      {phrase("Make two threats at once"),
       phrase("One disc can block only one place. If Yellow plays the marked place, the line can "
              "be finished at either end, and Red cannot stop both."),
       {.moves = "4 4 3 3", .pointed = "5"}},
  };
}

std::vector<parlor::Lesson> lessons() {
  return {

      {phrase("Four in a line"),
       phrase("You are Yellow. Click a column, and your disc falls to the lowest free place. Four "
              "in a line win, so finish yours."),
       {.moves = "3 3 4 4 5 7"},
       "2 6",
       phrase("Four across. A line may also go straight up.")},
      {phrase("Lines can climb"),
       phrase("A diagonal counts too, and is easy to miss. Find Yellow's, and finish it."),
       {.moves = "2 3 3 4 4 5 4 5 5 1"},
       "5",
       phrase("Four on a diagonal.")},
      {phrase("Block in time"),
       phrase("Before every move, ask what your opponent threatens. Red needs only one more disc. "
              "Stop it."),
       {.moves = "1 4 2 4 7 4"},
       "4",
       phrase("Blocked. Any other move would have lost.")},
      {phrase("Two threats at once"),
       phrase("One disc can block only one place. Make three in a row, with room at both ends."),
       {.moves = "4 4 3 3"},
       "2 5",
       phrase("Red can block one end, and then you win at the other.")},
  };
}

}  // namespace

parlor::Info about() {
  parlor::Info info{
      .id = "connect4",
      .name = phrase("Connect4"),
      .author = "Parlor",
      .summary = phrase("Drop discs and line up four."),
      .seat_names = {colour_names[0], colour_names[1]},
      .seat_colors = disc_colors,
      .picture = {.moves = "4 4 3 5 5 3 4 2 5 4 3 6 6 5"},
      .pages = pages(),
      .levels = parlor::usual_levels({800, 1200, 1273, 1387, 1730, 2030}),
      .prizes = {{"quick-four", phrase("Quick four"),
                  phrase("Win Connect4 with seven discs or fewer.")},
                 {"more-than-four", phrase("More than four"),
                  phrase("Win Connect4 with five in a line, or with two lines at once.")}},
      .lessons = lessons()};
  for (Game::Move column = 0; column < columns; ++column) {
    const std::string name = Game{}.name(column);
    info.bindings.push_back({parlor::key_at(name[0]), name,
                             phrase("Drop a disc in column {column}", arg<"column">(name))});
  }
  return info;
}

std::vector<std::string> prizes_for(const Game& game, parlor::Seat seat) {
  std::vector<std::string> earned;
  if (!game.outcome().won_by(seat)) return earned;
  if (std::popcount(game.discs(seat)) <= quick_win_discs) earned.emplace_back("quick-four");
  if (std::popcount(game.winning_discs()) > 4) earned.emplace_back("more-than-four");
  return earned;
}

}  // namespace connect4
