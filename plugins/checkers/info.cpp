// What Checkers tells the player: its card, its pages, its notices and its prizes.
#include "info.hpp"

#include "checkerboard/feats.hpp"
#include "checkerboard/notices.hpp"

namespace checkers {
namespace {

using parlor::phrase;

/// The draw by move count is announced this many plies ahead.
constexpr int warning_plies = 20;

std::vector<parlor::Page> how_to_play() {
  return {
      {phrase("Moving"),
       phrase("Black moves first. A piece steps one square diagonally forward, and only the dark "
              "squares are used. Click a piece and then its square, or drag it there."),
       {.pointed = "11-15"}},
      {phrase("Capturing"),
       phrase("Jump over one of your opponent's pieces to the empty square behind it, and you "
              "capture it. If you can jump, you must. The pieces that can are ringed, and any of "
              "them will do."),
       {.moves = "11-15 22-18", .pointed = "15x22"}},
      {phrase("Jumping on"),
       phrase(
           "A piece that can jump again must go on, in the same turn. Click each landing square, "
           "or just the last one. If two routes end there, you are asked which you mean."),
       {.position = "B:W7,15,23,28,29:B2,4,5", .pointed = "2x11x18x27"}},
      {phrase("Kings"),
       phrase("A piece that reaches the far row is crowned, which ends the turn. It is now a king, "
              "and steps and jumps backwards as well as forwards."),
       {.position = "W:W19,21,26:B6,12,K31", .moves = "21-17", .pointed = "31x22x13"}},
      {phrase("Winning and drawing"),
       phrase("You win when your opponent has no piece left, or no move. It is a draw when a "
              "position comes up for the third time, or after 40 moves each in which only kings "
              "move and nothing is captured."),
       {.position = "B:W5:BK6,15", .moves = "6-1"}},
      {phrase("Single jump"),
       phrase("Under this house rule one jump ends the turn, even if another is open. With one "
              "piece each the game is a draw, unless the player to move can capture."),
       {.position = "B:W15,28,30:B3,10", .pointed = "10x19"}},
      {phrase("Optional jumps"),
       phrase("Under this house rule you need not jump: you may make any other move instead. Once "
              "you start to jump, you must still finish."),
       {.moves = "11-15 22-18"}},
  };
}

std::vector<parlor::Lesson> lessons() {
  return {
      {phrase("Step forward"),
       phrase("You are Black. Click one of your front pieces, and then a dark square diagonally "
              "ahead of it."),
       {},
       "9-13 9-14 10-14 10-15 11-15 11-16 12-16",
       phrase("Pieces step one square, and only forward.")},
      {phrase("You must jump"),
       phrase("You capture a piece by jumping over it to the empty square behind. When you can "
              "jump, you must."),
       {.moves = "11-15 22-18"},
       "15x22",
       phrase("Captured. Take all of your opponent's pieces to win.")},
      {phrase("Jump on"),
       phrase("A piece that can jump again goes on in the same turn. Capture three."),
       {.position = "B:W7,15,23,28,29:B2,4,5"},
       "2x11x18x27",
       phrase("Three in one move.")},
      {phrase("Crown a king"),
       phrase("A piece that reaches the far row becomes a king. Take one there."),
       {.position = "B:W21,28:B3,26"},
       "26-30 26-31",
       phrase("A king steps and jumps backwards too.")},
      {phrase("Give one, take two"),
       phrase("Your opponent must jump too, and you can use that. Offer a piece, so that you take "
              "two in return."),
       {.position = "B:W22,24,32:B6,10,15"},
       "15-18",
       phrase("Your opponent has to take it, and lands right in front of your double jump.")},
  };
}

}  // namespace

parlor::Info about() {
  return {
      .id = "checkers",
      .name = phrase("Checkers"),
      .author = "Parlor",
      .summary = phrase("Jump, capture and crown."),
      .seat_names = {dialect.colour(Seat::first), dialect.colour(Seat::second)},
      .seat_colors = look.pieces,
      .picture = {.position = "B:WK3,18,21,23,24,28,29,30,32:B1,5,6,9,11,12,14,K25"},
      .pages = how_to_play(),
      .options = {{.id = "rules",
                   .name = phrase("Rules"),
                   .preset = "english",
                   // TRANSLATORS: The rules of English draughts, and not the language.
                   .choices = {{"english", phrase("English")},
                               {"single-jump", phrase("Single jump")}}},
                  {.id = "capture",
                   .name = phrase("Jumps"),
                   .preset = "forced",
                   .choices = {{"forced", phrase("Forced")}, {"optional", phrase("Optional")}}}},
      .levels = parlor::usual_levels({800, 1200, 1315, 1435, 1835, 2230}),
      .prizes = {{"triple-jump", phrase("Triple jump"),
                  phrase("Capture three pieces in one move.")},
                 {"comeback", phrase("Comeback"),
                  phrase("Win a game in which you were two pieces down.")}},
      .lessons = lessons()};
}

std::string notice_text(const Game& game) {
  if (game.outcome().over() || game.adjudicate().over()) return {};
  if (game.must_jump()) {
    return checkerboard::capture_notice(game.situation());
  }
  const int left = quiet_ply_limit - game.quiet_plies();
  return left > warning_plies ? "" : checkerboard::kings_draw_notice(left);
}

std::vector<std::string> prizes_for(const Game& last, Seat seat, std::span<const Game> earlier) {
  const checkerboard::Feats feats = checkerboard::feats_of(last, seat, earlier);
  std::vector<std::string> earned;
  if (feats.largest_capture >= 3) earned.emplace_back("triple-jump");
  if (feats.comeback) earned.emplace_back("comeback");
  return earned;
}

}  // namespace checkers
