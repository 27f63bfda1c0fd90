#include "view/table.hpp"

#include <array>
#include <bit>
#include <vector>

#include "wording.hpp"

namespace chess {
namespace {

using parlor::Point;
using parlor::Rect;

void draw_count(const Table& table, Point place, int count) {
  const parlor::Palette& palette = table.scene.palette;
  const Point badge = place + Point{0.19F, 0.19F};
  table.board.canvas().circle(badge, 0.15F, palette.surface);
  table.board.canvas().text(Rect::around(badge, 0.15F), std::to_string(count), palette.text,
                            {.size = 0.22F, .weight = parlor::Weight::bold});
}

/// One figure for each kind that the side has captured, with a count where there are several.
void draw_captures(const Table& table, Seat side) {
  constexpr float pitch = 0.7F;
  const Placement& pieces = table.position().pieces();
  std::vector<Kind> kinds;
  for (const Kind kind : {Kind::queen, Kind::rook, Kind::bishop, Kind::knight, Kind::pawn}) {
    if (captured_count(pieces, other(side), kind) > 0) kinds.push_back(kind);
  }
  if (kinds.empty()) return;
  const auto place = [&](std::size_t at) {
    return table.board.tray_place(side, pitch * static_cast<float>(at));
  };
  table.board.draw_tray(place(0), place(kinds.size() - 1));
  for (std::size_t at = 0; at < kinds.size(); ++at) {
    table.board.draw(
        {.piece = piece_of(other(side), kinds[at]), .centre = place(at), .size = 0.68F});
    const int count = captured_count(pieces, other(side), kinds[at]);
    if (count > 1) draw_count(table, place(at), count);
  }
}

void draw_picker(const Table& table, Square promotion) {
  parlor::Canvas& canvas = table.board.canvas();
  const parlor::Palette& palette = table.scene.palette;
  const Point first = table.board.centre(promotion);
  const Point last = table.board.centre(picker_square(promotion, promotions.size() - 1));
  const Rect card = Rect::around(blend(first, last, 0.5F), 0.56F, 2.06F);
  canvas.box({0, 0, 8, 8}, parlor::black.faded(0.45F * canvas.animate_selection()));
  canvas.box(card.moved({0, 0.05F}), soft(parlor::black.faded(0.4F), 0.12F), 0.16F);
  canvas.box(card, parlor::rgb(table.board.high_contrast() ? 0x9a9a9a : 0xf4efe4), 0.16F);
  for (std::size_t choice = 0; choice < promotions.size(); ++choice) {
    const Square square = picker_square(promotion, choice);
    const Rect box = table.board.box(square);
    const std::string name = kind_name(promotions[choice]);
    if (table.scene.hover == name || table.scene.hover == square_name(square)) {
      canvas.box(box.inset(0.02F), palette.accent.faded(0.3F), 0.12F);
    }
    table.board.draw({piece_of(table.game.turn(), promotions[choice]), box.center()});
    canvas.target(
        {.id = name, .box = box, .label = promotion_label(promotions[choice]), .vacant = true});
  }
}

/// A king that castles without moving is pointed at its rook, and a promotion shows what it brings
/// unless that is a queen.
void point_out(const Table& table, Move move) {
  const Square end = move.landing() == move.from() ? move.to() : move.landing();
  table.board.canvas().point_out({table.board.centre(move.from()), table.board.centre(end)}, 0.13F);
  if (!move.promotes() || move.promotion() == Kind::queen) return;
  const Point corner = table.board.centre(end) + Point{0.28F, -0.24F};
  table.board.canvas().circle(corner, 0.3F, table.scene.palette.accent);
  table.board.draw({piece_of(table.game.turn(), move.promotion()), corner, 0.52F});
}

void add_squares(const Table& table) {
  const auto [piece, promotion] = table.selection;
  const Placement& pieces = table.position().pieces();
  const Bits chosen = piece ? bit(*piece) : 0;
  Bits destinations = 0;
  if (piece && table.scene.aids && !promotion) {
    for (const Move move : legal_moves(table.position(), chosen)) {
      destinations |= bit(destination_of(table.game, move));
    }
  }
  table.board.add_targets(pieces, promotion ? 0 : pieces.all(table.game.turn()), chosen,
                          destinations);
}

}  // namespace

int captured_count(const Placement& pieces, Seat side, Kind kind) {
  constexpr std::array at_start = {8, 2, 2, 2, 1, 1};
  const auto surplus = [&](Kind counted) {
    return std::popcount(pieces.all(side, counted)) - at_start[index(counted)];
  };
  int lacking = -surplus(kind);
  if (kind == Kind::pawn) {
    for (const Kind promoted : promotions) lacking -= std::max(surplus(promoted), 0);
  }
  return std::max(lacking, 0);
}

void draw_game(parlor::Canvas& canvas, const Game& game, const parlor::Scene<Game>& scene) {
  const Table table{{canvas, scene}, game, scene, Selection::read(scene.selection, game.board())};
  table.board.draw_squares();
  draw_marks(table);
  if (!scene.diagram) {
    for (const Seat side : {white, black}) draw_captures(table, side);
  }
  draw_pieces(table);
  if (scene.pointed_move) point_out(table, *scene.pointed_move);
  add_squares(table);
  if (table.selection.promotion) draw_picker(table, *table.selection.promotion);
}

}  // namespace chess
