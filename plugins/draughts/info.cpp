// What Draughts tells the player: its card, its pages, its notices and its prizes.
#include "info.hpp"

#include <parlor/text.hpp>

#include "checkerboard/feats.hpp"
#include "checkerboard/notices.hpp"
#include "notation.hpp"

namespace draughts {
namespace {

using parlor::phrase;
using parlor::phrase_count;

constexpr int sweep_size = 4;

std::vector<parlor::Page> how_to_play() {
  return {
      {phrase("Moving"),
       phrase("White moves first. A man steps one square diagonally forward, and only the dark "
              "squares are used. Click a piece and then its square, or drag it there."),
       {.pointed = "32-28"}},
      {phrase("Capturing"),
       phrase("Jump over one of your opponent's pieces to the empty square behind it, and you "
              "capture it. Men capture backwards as well as forwards. If you can jump, you must, "
              "and you go on for as long as you can."),
       {.position = "W:W32,44,47,48:B3,7,9,28,29", .pointed = "32x23x34"}},
      {phrase("The most pieces"),
       phrase("With a choice of captures, you must make the one that takes the most pieces. A king "
              "counts as one piece, like a man. The pieces that may move are ringed."),
       {.position = "W:W31,35,43,48:B2,4,12,19,27,30", .pointed = "35x24x13"}},
      {phrase("Flying kings"),
       phrase("A man whose move ends on the far row becomes a king; one that only passes it in a "
              "capture does not. A king flies along a diagonal as far as it likes. It captures "
              "from afar too, and may land on any empty square behind the piece."),
       {.position = "W:WK46,45,49:B1,6,28,20", .pointed = "46x14x25"}},
      {phrase("Taken pieces stay"),
       phrase("The pieces that you jump stay on the board, dimmed, until your move ends. They "
              "block the way, and none can be jumped twice. Here the king takes four, and the "
              "first of them keeps it from a fifth."),
       {.position = "W:WK46,45,48:B7,13,17,28,33", .pointed = "46x19x2x11x22"}},
      {phrase("Winning and drawing"),
       phrase("You win when your opponent has no piece left, or no move. It is a draw when a "
              "position comes up for the third time, or after 25 moves each in which only kings "
              "move and nothing is captured. A lone king draws after 16 moves against three pieces "
              "with a king, and after 5 against fewer."),
       {.position = "W:WK23,K37,K39:BK15"}},
      {phrase("Brazilian rules"),
       phrase("Under these rules the moves are the same, but the board is 8×8 in place of this "
              "one, with twelve men each. It is a draw after 20 moves each with only kings. It is "
              "one after 5 when one or two kings face one or two pieces with a king."),
       {}},
  };
}

std::vector<parlor::Lesson> lessons() {
  return {
      {phrase("Capture backwards"),
       phrase("You are White. A man steps only forward, but it captures backwards too. Make the "
              "capture."),
       {.position = "W:W23,42,44:B3,7,9,29"},
       "23x34",
       phrase("No piece is safe just because it has passed you.")},
      {phrase("Take the most"),
       phrase("Two of your men could capture. You must choose the one that takes more."),
       {.position = "W:W31,35,43,48:B2,4,12,19,27,30"},
       "35x24x13",
       phrase("The larger capture is compulsory, even when you like the smaller one better.")},
      {phrase("Fly with the king"),
       phrase("A king captures from afar, and lands where it can jump on. Take both men in its "
              "reach."),
       {.position = "W:WK46,45,49:B1,6,28,20"},
       "46x14x25",
       phrase("A flying king is worth about three men.")},
      {phrase("Crown a king"),
       phrase("Only a move that ends on the far row crowns a man. Two of your men can capture: "
              "choose the one that becomes a king."),
       {.position = "W:W15,21,44:B7,9,10,17,25"},
       "21x12x1",
       phrase("The other man would only have passed the far row.")},
      {phrase("Give one, take two"),
       phrase("Your opponent must jump too, and you can use that. Offer a man, so that you take "
              "two in return."),
       {.position = "W:W28,33,38,39:B4,9,17,19"},
       "28-23",
       phrase("That is a shot. Look for one at every move, for both sides.")},
  };
}

std::string countdown_notice(const Countdown& count) {
  if (count.ending == Ending::none) return checkerboard::kings_draw_notice(count.plies_left());
  return phrase_count("A draw in {count} move, with so few pieces left.",
                      "A draw in {count} moves, with so few pieces left.",
                      checkerboard::moves_in(count.plies_left()));
}

}  // namespace

parlor::Info about() {
  const checkerboard::Dialect dialect = dialect_of(Variant::international);
  return {
      .id = "draughts",
      .name = phrase("Draughts"),
      .author = "Parlor",
      .summary = phrase("Super checkers on 10×10."),
      .seat_names = {dialect.colour(white), dialect.colour(black)},
      .seat_colors = look.pieces,
      .picture = {.position = "W:WK1,27,28,32,33,35,37,38,39,43,45,48:"
                              "B3,6,8,12,13,16,18,19,24,25,26,K46"},
      .pages = how_to_play(),
      .options = {{.id = "rules",
                   .name = phrase("Rules"),
                   .preset = "international",
                   .choices = {{"international", phrase("International")},
                               {"brazilian", phrase("Brazilian")}}}},
      .levels = parlor::usual_levels({800, 1200, 1580, 1980, 2380, 2720}),
      .prizes = {{"clean-sweep", phrase("Clean sweep"), phrase("Capture four pieces in one move.")},
                 {"comeback", phrase("Comeback"),
                  phrase("Win a game in which you were two pieces down.")}},
      .lessons = lessons()};
}

std::string notice_text(const Game& game) {
  if (game.outcome().over() || game.adjudicate().over()) return {};
  std::vector<std::string> parts;
  const bool capture_due = game.board().can_capture();
  if (capture_due) parts.push_back(checkerboard::capture_notice(game.situation()));
  // The capture is about to end the count of the kings' moves.
  if (const auto count = game.countdown();
      count && (!capture_due || count->ending != Ending::none)) {
    parts.push_back(countdown_notice(*count));
  }
  return parlor::join(parts);
}

std::vector<std::string> prizes_for(const Game& last, Seat seat, std::span<const Game> earlier) {
  const checkerboard::Feats feats = checkerboard::feats_of(last, seat, earlier);
  std::vector<std::string> earned;
  if (feats.largest_capture >= sweep_size) earned.emplace_back("clean-sweep");
  if (feats.comeback) earned.emplace_back("comeback");
  return earned;
}

}  // namespace draughts
