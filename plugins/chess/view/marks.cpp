// Marks on the squares, under the pieces. Each has a shape of its own, and is not told by colour.
#include "view/table.hpp"

namespace chess {
namespace {

using parlor::Color;
using parlor::Point;
using parlor::Rect;

constexpr Color last_move_colour = parlor::rgb(0xffd23c);
constexpr Color choice_colour = parlor::rgb(0x9fd6b4);
constexpr Color check_colour = parlor::rgb(0xe01b24);

Color guide_colour(const Table& table) {
  return table.board.high_contrast() ? parlor::rgb(0xb8fbff) : parlor::rgb(0x1c5f46).faded(0.72F);
}

void mark_last_move(const Table& table, Move move) {
  const Color ink =
      table.board.high_contrast() ? last_move_colour : darker(last_move_colour, 0.45F);
  for (const Square square :
       {move.from(),
        move.castles() && move.landing() == move.from() ? move.rook_landing() : move.landing()}) {
    const Rect box = table.board.box(square);
    table.board.canvas().box(box, last_move_colour.faded(0.42F));
    table.board.canvas().box(box.inset(0.016F), outline(ink, 0.032F));
  }
}

void mark_check(const Table& table) {
  parlor::Canvas& canvas = table.board.canvas();
  const Point king = table.board.centre(table.position().pieces().king(table.game.turn()));
  const float shown = table.scene.last ? canvas.animate(0.15F, 0.15F) : 1;
  canvas.circle(king, 0.46F, check_colour.faded(0.8F * shown));
  canvas.circle(king, 0.46F, outline(parlor::white.faded(shown), 0.045F));
}

/// A dot on an empty square, and four corners around a piece that can be taken or castled with.
void mark_destination(const Table& table, Square square, bool takes) {
  parlor::Canvas& canvas = table.board.canvas();
  const Point centre = table.board.centre(square);
  const Color colour = guide_colour(table);
  const float grown = parlor::ease::out(canvas.animate_selection());
  if (table.scene.hover == square_name(square)) {
    canvas.box(table.board.box(square), choice_colour.faded(0.55F));
  }
  if (!takes) return canvas.circle(centre, 0.14F * grown, colour);
  for (const Point way : {Point{-1, -1}, Point{1, -1}, Point{1, 1}, Point{-1, 1}}) {
    const Point corner = centre + way * 0.5F;
    const Point arm = way * (0.28F * grown);
    canvas.polygon({corner, corner - Point{arm.x, 0}, corner - Point{0, arm.y}}, colour);
  }
}

void mark_destinations(const Table& table, Square from) {
  for (const Move move : legal_moves(table.position(), bit(from))) {
    if (move.promotes() && move.promotion() != Kind::queen) continue;
    const Square square = destination_of(table.game, move);
    const bool by_rook = move.castles() && table.game.variant() == Variant::chess960;
    mark_destination(table, square, by_rook || table.position().captured_by(move) != Kind::none);
  }
}

void mark_choice(const Table& table, Square from) {
  const Rect box = table.board.box(from);
  table.board.canvas().box(box, choice_colour.faded(0.7F));
  table.board.canvas().box(box.inset(0.025F), outline(guide_colour(table), 0.05F));
  if (table.scene.aids && !table.selection.promotion) mark_destinations(table, from);
}

void mark_hover(const Table& table) {
  const auto square = square_named(table.scene.hover);
  if (!square || legal_moves(table.position(), bit(*square)).empty()) return;
  table.board.canvas().box(table.board.box(*square), choice_colour.faded(0.4F));
}

}  // namespace

Square destination_of(const Game& game, Move move) {
  return move.castles() && game.variant() == Variant::chess960 ? move.to() : move.landing();
}

void draw_marks(const Table& table) {
  if (table.scene.last) mark_last_move(table, *table.scene.last);
  if (table.scene.interactive && !table.scene.outcome.over() && !table.selection.promotion) {
    mark_hover(table);
  }
  if (table.selection.piece) mark_choice(table, *table.selection.piece);
  if (table.scene.diagram && table.scene.pointed_move) {
    mark_destinations(table, table.scene.pointed_move->from());
  }
  if (table.position().in_check()) mark_check(table);
}

}  // namespace chess
