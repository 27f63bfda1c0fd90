// What the launcher says about the game: its card, its pages, its moves, its scores and its prizes.
#include "othello/info.hpp"

#include <algorithm>

#include "othello/look.hpp"

namespace othello {

using parlor::arg;
using parlor::phrase;
using parlor::phrase_count;
using parlor::Seat;

namespace {

/// The comeback prize looks at the board when this many squares were empty.
constexpr int comeback_empties = 10;

std::vector<parlor::Page> pages() {
  return {
      {phrase("Make a sandwich"),
       phrase("Black starts. Place a disc so that a straight run of your opponent's discs lies "
              "between it and another of yours. The number on a square says how many discs a move "
              "there would flip."),
       {.pointed = "f5"}},
      {phrase("Flip every line"),
       phrase("Every sandwich that the new disc makes is flipped: across, down and diagonally. The "
              "ringed move flips discs in three directions at once."),
       {.position = "--------"
                    "-X--X---"
                    "--O-O---"
                    "---OO---"
                    "-XOO----"
                    "---XO---"
                    "--------"
                    "-------- X",
        .pointed = "e5"}},
      {phrase("No move? You pass"),
       phrase("If you can flip nothing, your turn is passed for you. You may not pass while you "
              "have a move. Here Black was stuck, so White plays again."),
       {.moves = "e6 f6 c4 c5 c6 d6 g7 f4 g4 g6 e7 h8 h6 g5 g8 f8 pass"}},
      {phrase("The most discs win"),
       phrase("The game ends when neither player can move, usually with the board full. Whoever "
              "has more discs wins. If you have the same number, the game is a draw."),
       {.position = "XXXXXXXO"
                    "XXOOOXOO"
                    "XOXOXOXO"
                    "XOOXOOXO"
                    "XOXXXOXO"
                    "XXOXOXXO"
                    "XOXXXXXO"
                    "XXXXOOOO O"}},
      {phrase("Play for the corners"),
       phrase("A disc in a corner can never be flipped, so beware of the squares beside an empty "
              "one. An early lead means little: it is better to leave your opponent few moves."),
       {.moves = "e6 f6 c4 c5 c6 d6 g7 f4 g4 g6 e7", .pointed = "h8"}},
  };
}

std::vector<parlor::Lesson> lessons() {
  return {

      {phrase("Make a sandwich"),
       phrase(
           "You are Black. Place a disc so that a white one lies between it and another of yours."),
       {},
       "d3 c4 f5 e6",
       phrase("The disc in the middle is now yours. Most discs at the end wins.")},
      {phrase("Flip every line"),
       phrase("One disc can make several sandwiches, also diagonally. Find the move that flips in "
              "three directions."),
       {.position = "--------"
                    "-X--X---"
                    "--O-O---"
                    "---OO---"
                    "-XOO----"
                    "---XO---"
                    "--------"
                    "-------- X"},
       "e5",
       phrase("Across, down and diagonally, all at once.")},
      {phrase("Take the corner"),
       phrase("Now you are White. A disc in a corner can never be flipped, and Black has been "
              "careless beside one."),
       {.moves = "e6 f6 c4 c5 c6 d6 g7 f4 g4 g6 e7"},
       "h8",
       phrase("It is yours for good. That is why the squares beside an empty corner are risky.")},
      {phrase("Leave them no move"),
       phrase("Having moves matters more than having discs. As White, play so that Black can flip "
              "nothing."),
       {.moves = "e6 f6 c4 c5 c6 d6 g7 f4 g4 g6 e7 h8 h6 g5 g8"},
       "f8",
       phrase("Black must pass, so you move again.")},
  };
}

}  // namespace

parlor::Info about() {
  return {.id = "othello",
          .name = phrase("Othello"),
          .author = "Parlor",
          .summary = phrase("Sandwich discs to flip them."),
          .seat_names = {colour_name(Seat::first), colour_name(Seat::second)},
          .seat_colors = disc_colors,
          .picture = {.moves = "f5 d6 c3 d3 c4 f4 f6 f3 e6 e7 d7 g6 g5 c5 c6 b4 e3 c7"},
          .pages = pages(),
          .levels = parlor::usual_levels({800, 906, 1124, 1354, 1754, 2154}),
          .prizes = {{"four-corners", phrase("Four corners"),
                      phrase("Win a game holding all four corners.")},
                     {"late-turn", phrase("Turn of the tide"),
                      phrase("Win a game in which your opponent had at least twice your discs, "
                             "with ten squares left.")}},
          .lessons = lessons()};
}

std::string score_text(const Game& game, Seat seat) {
  return phrase_count("{count} disc", "{count} discs", count(game.discs(seat)));
}

std::string result_text(const Game& game) {
  const int own = count(game.board().own);
  const int opposing = count(game.board().other);
  if (own == opposing) return phrase_count("{count} disc each", "{count} discs each", own);
  // TRANSLATORS: A final score: "40 discs to 24".
  return phrase_count("{count} disc to {fewer}", "{count} discs to {fewer}",
                      std::max(own, opposing), arg<"fewer">(std::min(own, opposing)));
}

std::string spoken_move(const Game& game, Move move) {
  // TRANSLATORS: The move of a side that cannot place a disc.
  if (move == pass) return phrase("pass");
  return phrase_count("{square}, flipping {count} disc", "{square}, flipping {count} discs",
                      count(flips(game.board(), move)), arg<"square">(move_name(move)));
}

std::vector<std::string> prizes_for(const Game& game, Seat seat, std::span<const Game> earlier) {
  std::vector<std::string> earned;
  if (!game.outcome().won_by(seat)) return earned;
  if ((game.discs(seat) & corners) == corners) earned.emplace_back("four-corners");
  const auto far_behind = [seat](const Game& then) {
    return then.board().empties() == comeback_empties &&
           2 * count(then.discs(seat)) <= count(then.discs(other(seat)));
  };
  if (std::ranges::any_of(earlier, far_behind)) earned.emplace_back("late-turn");
  return earned;
}

}  // namespace othello
