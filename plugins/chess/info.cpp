#include "info.hpp"

#include <bit>

#include <parlor/chance.hpp>

#include "board/moves.hpp"
#include "view/figure.hpp"
#include "wording.hpp"

namespace chess {
namespace {

using parlor::phrase;

std::vector<parlor::Page> how_to_play() {
  return {
      {phrase("The aim"),
       phrase("Trap your opponent's king. White moves first, and then you take turns to move one "
              "piece. Click a piece to see where it can go, then click a square, or drag it there. "
              "Land on one of your opponent's pieces, and you capture it."),
       {.pointed = "e2e4"}},
      {phrase("The rook"),
       phrase("A rook, the tower, moves any distance along its row or its column. It cannot jump: "
              "it stops before a piece of your own, or captures one of your opponent's."),
       {.position = "6k1/3n4/8/8/3R2P1/8/8/6K1 w - -", .pointed = "d4d7"}},
      {phrase("The bishop"),
       phrase("A bishop, with the pointed hat, moves any distance along a diagonal, and cannot "
              "jump either. So it stays on squares of one colour for the whole game."),
       {.position = "2k5/6r1/8/8/3B4/8/1P6/7K w - -", .pointed = "d4g7"}},
      {phrase("The queen"),
       phrase("The queen, with the spiked crown, moves like a rook or like a bishop: any distance "
              "in a straight line. She is your strongest piece."),
       {.position = "2k5/6r1/8/8/3Q4/8/8/7K w - -", .pointed = "d4g7"}},
      {phrase("The knight"),
       phrase("A knight, the horse, moves in an L: two squares one way, and one to the side. It "
              "alone jumps over other pieces."),
       {.position = "6k1/8/4r3/3pp3/3NP3/8/8/6K1 w - -", .pointed = "d4e6"}},
      {phrase("The king"),
       phrase("The king, with the cross, moves one square in any direction, but never to where it "
              "could be captured. Here the rook keeps it off one column."),
       {.position = "2r3k1/8/8/8/3K4/8/8/8 w - -", .pointed = "d4e5"}},
      {phrase("The pawn"),
       phrase("A pawn steps one square straight ahead, or two on its first move, and never "
              "backwards. It captures differently: one square diagonally ahead. On the far row it "
              "becomes a queen, a rook, a bishop or a knight, as you choose."),
       {.moves = "e2e4 d7d5", .pointed = "e4d5"}},
      {phrase("Check and checkmate"),
       phrase("A king that is attacked is in check, and must get out of it at once: move the king, "
              "put a piece in between, or capture the attacker. If none of those is possible it is "
              "checkmate, and the game is won."),
       {.moves = "e2e4 e7e5 f1c4 b8c6 d1h5 g8f6 h5f7"}},
      {phrase("Castling"),
       phrase("Once in a game, your king may move two squares towards a rook, which hops over it. "
              "Neither may have moved before, and the squares between them must be empty. The king "
              "may not be in check, pass through check or end in it."),
       {.moves = "e2e4 e7e5 g1f3 b8c6 f1c4 f8c5", .pointed = "e1g1"}},
      {phrase("En passant"),
       phrase("When a pawn steps two squares and lands right beside one of yours, you may capture "
              "it as if it had stepped only one. You must do so on the very next move. The name is "
              "French for “in passing”."),
       {.moves = "e2e4 e7e6 e4e5 d7d5", .pointed = "e5d6"}},
      {phrase("Draws"),
       phrase("A player who is not in check and has no move is in stalemate, which is a draw. So "
              "is the same position for the third time, 50 moves each without a capture or a "
              "pawn's move, and having too few pieces left for any checkmate."),
       {.position = "7k/8/5K2/8/8/8/8/6Q1 w - -", .moves = "g1g6"}},
      {phrase("What pieces are worth"),
       phrase("Count a pawn as 1 point, a knight or a bishop as 3, a rook as 5 and the queen as 9. "
              "Begin with a pawn in the centre, bring out your knights and bishops, and castle. "
              "Before each move, look at what your opponent attacks."),
       {.moves = "e2e4 e7e5 g1f3 b8c6 f1c4 f8c5 e1g1 g8f6 b1c3"}},
      {phrase("Chess960"),
       phrase("In this variant the back row is shuffled, alike for both sides. To castle, move "
              "your king onto its rook. The two end on the same squares as in standard chess."),
       {.position = "bbrknnqr/pppppppp/8/8/8/8/PPPPPPPP/BBRKNNQR w - -"}},
  };
}

std::vector<parlor::Lesson> lessons() {
  return {
      {phrase("Move a pawn"),
       phrase("You are White. Click the pawn in front of your king or your queen, and move it two "
              "squares ahead."),
       {},
       "d2d4 e2e4",
       phrase("A pawn in the centre opens the way for your other pieces.")},
      {phrase("Capture with a knight"),
       phrase("Two squares one way, and one to the side. Your knight can reach Black's queen."),
       {.position = "6k1/5ppp/8/3q4/8/4N3/5PPP/6K1 w - -"},
       "e3d5",
       phrase("The queen is the strongest piece, and well worth taking.")},
      {phrase("Get out of check"),
       phrase("Black's bishop attacks your king. You could step aside or block, but best of all, "
              "capture it."),
       {.position = "6k1/5ppp/8/8/1b6/8/5PPP/1R2K3 w - -"},
       "b1b4",
       phrase("Out of check, and a bishop up.")},
      {phrase("Castle"),
       phrase("Click your king, and move it two squares towards the rook on its right."),
       {.moves = "e2e4 e7e5 g1f3 b8c6 f1c4 f8c5"},
       "e1g1",
       phrase("Your king is sheltered, and your rook is ready.")},
      {phrase("Take en passant"),
       phrase("Black's pawn has just stepped two squares, and landed beside yours. Capture it on "
              "the square that it passed over."),
       {.moves = "e2e4 e7e6 e4e5 d7d5"},
       "e5d6",
       phrase("Only a pawn can do this, and only at once.")},
      {phrase("Make a queen"),
       phrase("Move your pawn to the far row, and choose a queen."),
       {.position = "8/1P6/5k1p/8/8/8/5K2/8 w - -"},
       "b7b8q",
       phrase("You may have more than one queen.")},
      {phrase("Fork two pieces"),
       phrase("One piece can attack two at once. Give check with your knight so that it also "
              "attacks the rook."),
       {.position = "r3k3/p4ppp/8/3N4/8/8/P4PPP/6K1 w - -"},
       "d5c7",
       phrase("The king must move, and then the rook is yours.")},
      {phrase("Checkmate"),
       phrase("Black's king is shut in by its own pawns. Give a check that it cannot escape."),
       {.position = "6k1/5ppp/8/8/8/8/5PPP/3R2K1 w - -"},
       "d1d8",
       phrase("Checkmate. You are ready for a game.")},
  };
}

bool took_en_passant(const Position& before, const Position& after) {
  return (before.setup().en_passant & after.pieces().all(before.turn(), Kind::pawn)) != 0;
}

bool promoted(const Position& before, const Position& after) {
  const auto pawns = [side = before.turn()](const Position& position) {
    return std::popcount(position.pieces().all(side, Kind::pawn));
  };
  return pawns(after) < pawns(before);
}

}  // namespace

parlor::Info about() {
  return {.id = "chess",
          .name = phrase("Chess"),
          .author = "Parlor",
          .summary = phrase("Checkmate the king."),
          .seat_names = {phrase("White"), phrase("Black")},
          .seat_colors = side_colours,
          .picture = {.moves = "e2e4 e7e5 g1f3 b8c6 f1c4"},
          .pages = how_to_play(),
          .options = {{.id = "variant",
                       .name = phrase("Variant"),
                       .preset = "standard",
                       .choices = {{"standard", phrase("Standard")}, {"960", phrase("Chess960")}}},
                      parlor::seed_option()},
          .levels = parlor::usual_levels({350, 850, 1200, 1550, 2000, 2800}),
          .defaults = {.starter = parlor::Starter::person},
          .prizes = {{"promotion", phrase("Promoted"), phrase("Bring a pawn to the far row.")},
                     {"en-passant", phrase("In passing"), phrase("Capture a pawn en passant.")},
                     {"knight-mate", phrase("Knight's honour"),
                      phrase("Give checkmate with a knight.")},
                     {"comeback", phrase("Comeback"),
                      phrase("Give checkmate after being five points behind.")}},
          .lessons = lessons(),
          .uci = parlor::Uci{"variant", "960"}};
}

std::vector<std::string> prizes_for(Seat seat, std::span<const Position> positions) {
  constexpr int deficit = -5;
  bool promotion = false;
  bool en_passant = false;
  bool trailed = false;
  for (std::size_t at = 0; at + 1 < positions.size(); ++at) {
    const Position& before = positions[at];
    const Position& after = positions[at + 1];
    if (before.turn() != seat) continue;
    promotion = promotion || promoted(before, after);
    en_passant = en_passant || took_en_passant(before, after);
    // Counted after the side's own move, so that the middle of an exchange is no deficit.
    trailed = trailed || lead_in_points(after.pieces(), seat) <= deficit;
  }
  const Position& last = positions.back();
  const bool mated = last.turn() != seat && is_checkmate(last);
  std::vector<std::string> earned;
  if (promotion) earned.emplace_back("promotion");
  if (en_passant) earned.emplace_back("en-passant");
  if (mated && (last.checkers() & last.pieces().all(Kind::knight)) != 0) {
    earned.emplace_back("knight-mate");
  }
  if (mated && trailed) earned.emplace_back("comeback");
  return earned;
}

}  // namespace chess
