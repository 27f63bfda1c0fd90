// The whole frame, and the board that everything stands on.
#include "view/table.hpp"

namespace checkers {
namespace {

struct BoardColours {
  Color frame;
  Color light;
  Color dark;
};

BoardColours board_colours(const parlor::Palette& palette) {
  using parlor::rgb;
  if (palette.theme == parlor::Theme::high_contrast) {
    return {parlor::black, rgb(0x737373), parlor::black};
  }
  // Whatever the style, the dark squares lie midway between the two sides in brightness.
  constexpr float midway = 0.42F;
  const Color style = palette.board_or(rgb(0x8f6244));
  const float brightness = style.brightness();
  const Color dark = brightness > midway ? darker(style, 1 - midway / brightness)
                                         : lighter(style, (midway - brightness) / (1 - brightness));
  const float light = palette.theme == parlor::Theme::dark ? 0.62F : 0.86F;
  return {darker(dark, 0.42F), blend(dark, rgb(0xfdf0d8), light), dark};
}

std::string spoken(const Table& table, int square) {
  const Board& board = table.game.board();
  const std::string label = "Square " + std::to_string(square);
  if ((board.vacant() & square_bit(square)) != 0) return label + ", empty";
  const Seat owner = (board.own & square_bit(square)) != 0 ? board.turn : other(board.turn);
  const bool king = (board.kings & square_bit(square)) != 0;
  return label + ", " + std::string(colour_of(owner)) + (king ? " king" : " man");
}

Bits movable_pieces(const Table& table) {
  Bits movable = table.game.board().own;
  if (!table.route.squares.empty()) {
    movable &= ~square_bit(table.route.squares.front());
    movable |= square_bit(table.route.squares.back());
  }
  return movable;
}

}  // namespace

void add_targets(const Table& table, Bits movable) {
  for (int square = 1; square <= square_count; ++square) {
    table.canvas.target({.id = std::to_string(square),
                         .box = table.square_box(square),
                         .label = spoken(table, square),
                         .draggable = (movable & square_bit(square)) != 0});
  }
}

void fit_board(parlor::Canvas& canvas, Trays trays) {
  const float side = trays == Trays::shown ? 1.3F : 0.45F;
  canvas.fit({-side, -0.35F, 8 + 2 * side, 8.85F});
}

void draw_board(const Table& table) {
  parlor::Canvas& canvas = table.canvas;
  const BoardColours colours = board_colours(table.scene.palette);
  const Rect squares{0, 0, 8, 8};
  canvas.board(squares.inset(-frame_width), colours.frame, 0.22F);
  canvas.box(squares.inset(-0.025F), colours.light, 0.04F);
  for (int square = 1; square <= square_count; ++square) {
    const Rect box = table.square_box(square);
    canvas.box(box, colours.dark);
    if (table.scene.diagram) continue;
    canvas.text({box.x + 0.04F, box.y + 0.02F, 0.5F, 0.2F}, std::to_string(square),
                table.high_contrast() ? parlor::white : lighter(colours.dark, 0.7F),
                {.size = 0.155F, .align = parlor::Align::left});
  }
}

void draw_game(parlor::Canvas& canvas, const Game& game, const parlor::Scene<Game>& scene) {
  const Table table{canvas, game, scene,
                    checkerboard::selected_route(game.ways(), scene.selection)};
  const Trays trays = scene.diagram ? Trays::hidden : Trays::shown;
  fit_board(canvas, trays);
  draw_board(table);
  draw_marks(table);
  draw_pieces(table, trays);
  if (scene.pointed_move) canvas.point_out(table.centres(path_of(*scene.pointed_move)), 0.13F);
  add_targets(table, movable_pieces(table));
}

}  // namespace checkers
