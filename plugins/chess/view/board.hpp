// The board that play and the editor share. One unit is one square, and (0, 0) its top left corner.
#pragma once

#include <parlor/canvas.hpp>

#include "board/placement.hpp"
#include "view/figure.hpp"

namespace chess {

class BoardPicture {
 public:
  /// Fits the board into the view, with room for a tray on each side unless it is a diagram.
  BoardPicture(parlor::Canvas& canvas, const parlor::View& view);

  parlor::Canvas& canvas() const { return *canvas_; }
  bool high_contrast() const { return view_->palette.theme == parlor::Theme::high_contrast; }

  parlor::Rect box(Square square) const;
  parlor::Point centre(Square square) const { return box(square).center(); }

  /// A place in the tray at that side's right hand, counted from its home rank in squares.
  parlor::Point tray_place(Seat side, float distance) const;

  void draw_squares() const;

  /// A ground on which both sides' pieces show, around two places and all between.
  void draw_tray(parlor::Point one, parlor::Point another) const;

  void draw(const Figure& figure) const { draw_figure(*canvas_, figure, view_->palette.theme); }

  /// The piece that the pointer carries.
  Figure carried(Piece piece) const {
    return {.piece = piece, .centre = canvas_->from_pixels(view_->pointer), .lift = 1};
  }

  /// `chosen` and `destinations` are named as such in their labels.
  void add_targets(const Placement& pieces, Bits draggable, Bits chosen = 0,
                   Bits destinations = 0) const;

 private:
  parlor::Canvas* canvas_;
  const parlor::View* view_;
};

}  // namespace chess
