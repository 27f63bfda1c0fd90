// The board that everything stands on.
#include "checkerboard/view/table.hpp"

namespace checkerboard {

BoardColours board_colours(const Table& table) {
  using parlor::rgb;
  const parlor::Palette& palette = table.view.palette;
  if (table.high_contrast()) return {parlor::black, rgb(0x737373), parlor::black};
  // Whatever the style, the dark squares lie midway between the two sides in brightness.
  constexpr float midway = 0.42F;
  const Color style = palette.board_or(table.look.board);
  const float brightness = style.brightness();
  const Color dark = brightness > midway ? darker(style, 1 - midway / brightness)
                                         : lighter(style, (midway - brightness) / (1 - brightness));
  const float light = palette.theme == parlor::Theme::dark ? 0.62F : 0.86F;
  return {darker(dark, 0.42F), blend(dark, rgb(0xfdf0d8), light), dark};
}

void draw_board(const Table& table) {
  parlor::Canvas& canvas = table.canvas;
  const BoardColours colours = board_colours(table);
  const Rect field{0, 0, table.size(), table.size()};
  // Smaller squares have their names as large, and as far into the corner, as a piece allows.
  const bool small = table.squares().size > 8;
  const float margin = small ? 0.025F : 0.04F;
  canvas.board(field.inset(-frame_width), colours.frame, 0.22F);
  canvas.box(field.inset(-0.025F), colours.light, 0.04F);
  for (int square = 1; square <= table.squares().count(); ++square) {
    const Rect box = table.square_box(square);
    canvas.box(box, colours.dark);
    if (table.view.diagram) continue;
    canvas.text({box.x + margin, box.y + margin / 2, 0.5F, 0.2F}, table.squares().name(square),
                table.high_contrast() ? parlor::white : lighter(colours.dark, 0.7F),
                {.size = small ? 0.205F : 0.155F, .align = parlor::Align::left});
  }
}

}  // namespace checkerboard
