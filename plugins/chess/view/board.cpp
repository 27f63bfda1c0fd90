#include "view/board.hpp"

#include <parlor/labels.hpp>

#include "board/words.hpp"
#include "wording.hpp"

namespace chess {
namespace {

using parlor::Color;
using parlor::Point;
using parlor::Rect;

constexpr Rect all_squares{0, 0, 8, 8};
constexpr float frame_width = 0.32F;
constexpr float tray_reach = 0.35F;  ///< From its middle line to its edge.
constexpr float tray_distance = frame_width + 0.1F + tray_reach;

struct Woods {
  Color frame;
  Color light;
  Color dark;
};

/// Whatever the style, both kinds of square are darker than White's pieces and lighter than
/// Black's.
Woods woods_of(const parlor::Palette& palette) {
  using parlor::rgb;
  if (palette.theme == parlor::Theme::high_contrast) {
    return {parlor::black, rgb(0x9a9a9a), rgb(0x555555)};
  }
  const bool dim = palette.theme == parlor::Theme::dark;
  const float wanted = dim ? 0.49F : 0.55F;
  const Color style = palette.board_or(rgb(0xa97c55));
  const float given = style.brightness();
  const Color dark = given > wanted ? darker(style, 1 - wanted / given)
                                    : lighter(style, (wanted - given) / (1 - given));
  return {darker(dark, 0.52F), blend(dark, rgb(0xf9ecd2), dim ? 0.62F : 0.78F), dark};
}

}  // namespace

BoardPicture::BoardPicture(parlor::Canvas& canvas, const parlor::View& view)
    : canvas_(&canvas), view_(&view) {
  const float beside = view.diagram ? 0.4F : tray_distance + tray_reach + 0.04F;
  canvas.fit({-beside, -0.42F, 8 + 2 * beside, 8.98F});
}

Rect BoardPicture::box(Square square) const {
  const Square seen = square ^ (view_->seat == white ? upside_down : mirrored);
  return Rect::cell(file_of(seen), rank_of(seen));
}

Point BoardPicture::tray_place(Seat side, float distance) const {
  const Point near{8 + tray_distance, 7.85F - distance};
  return side == view_->seat ? near : Point{8, 8} - near;
}

void BoardPicture::draw_squares() const {
  const Woods woods = woods_of(view_->palette);
  canvas_->board(all_squares.inset(view_->diagram ? -0.18F : -frame_width), woods.frame, 0.2F);
  canvas_->box(all_squares, woods.light);
  for (const Square square : Squares{dark_squares}) canvas_->box(box(square), woods.dark);
  if (view_->diagram) return;
  const Color ink = high_contrast() ? parlor::white : lighter(woods.light, 0.3F);
  const auto label = [&](Point place, char letter) {
    canvas_->text(Rect::around(place, frame_width / 2), {letter}, ink, {.size = 0.22F});
  };
  for (int line = 0; line < 8; ++line) {
    const Square square = square_at(line, line);
    label({centre(square).x, 8 + frame_width / 2}, file_letter(square));
    label({-frame_width / 2, centre(square).y}, rank_digit(square));
  }
}

void BoardPicture::draw_tray(Point one, Point another) const {
  const Rect tray = Rect::around(blend(one, another, 0.5F), tray_reach,
                                 length(another - one) / 2 + tray_reach + 0.08F);
  const Woods woods = woods_of(view_->palette);
  const bool light = view_->palette.theme == parlor::Theme::light;
  canvas_->box(tray, light ? woods.light : woods.dark, 0.2F);
}

void BoardPicture::add_targets(const Placement& pieces, Bits draggable, Bits chosen,
                               Bits destinations) const {
  for (Square square = 0; square < square_count; ++square) {
    std::string label = square_label(pieces, square);
    if (holds(chosen, square)) label = parlor::label_selected(label);
    if (holds(destinations, square)) label = parlor::label_legal(label);
    canvas_->target({.id = square_name(square),
                     .box = box(square),
                     .label = label,
                     .draggable = holds(draggable, square),
                     .vacant = !holds(pieces.occupied(), square)});
  }
}

}  // namespace chess
