// Draws the board in layers from the back: wall, discs, pierced face, marks. A cell is one unit.
#include "view.hpp"

#include <array>
#include <bit>
#include <cmath>
#include <string>
#include <vector>

#include "four_in_line/reasons.hpp"
#include "wording.hpp"

namespace connect4 {

namespace {

using parlor::Canvas;
using parlor::Color;
using parlor::Point;
using parlor::Rect;
using parlor::Theme;

constexpr float rim = 0.2F;
constexpr float face_rounding = 0.36F;
constexpr Rect plinth = {-rim - 0.14F, rows + 0.1F, columns + 2 * (rim + 0.14F), 0.44F};
/// Its bottom corners are hidden behind the plinth.
constexpr Rect face = {-rim, -rim, columns + 2 * rim, rim + plinth.y + face_rounding};
constexpr float hole_radius = 0.39F;
constexpr float disc_radius = 0.42F;
constexpr float hover_height = -rim - disc_radius - 0.08F;
constexpr float sky = hover_height - disc_radius - 0.08F;

constexpr float gravity = 170;       // Cells a second squared.
constexpr float bounciness = 0.24F;  // The share of its speed that a disc keeps in a bounce.

constexpr Point center_of(int column, int row) {
  return Rect::cell(column, rows - 1 - row).center();
}

Point center_of(Cells cell) {
  return center_of(column_of(cell), std::countr_zero(cell) % column_bits);
}

/// The two ends of each row of four or more among `discs`.
std::vector<std::array<Point, 2>> lines_of(Cells discs) {
  std::vector<std::array<Point, 2>> lines;
  for (const int step : line_steps) {
    const Cells starts = four_starts(discs, step);
    for (Cells firsts = starts & ~(starts << step); firsts != 0; firsts &= firsts - 1) {
      const Cells first = firsts & -firsts;
      Cells last = first;
      while ((discs & (last << step)) != 0) last <<= step;
      lines.push_back({center_of(first), center_of(last)});
    }
  }
  return lines;
}

/// The last disc on its way down: a fall and two bounces.
struct Fall {
  float seconds;  ///< Until it first lands.
  parlor::Track<float> height{hover_height};

  explicit Fall(float rest) : seconds(std::sqrt(2 * (rest - hover_height) / gravity)) {
    height.to(rest, seconds, parlor::ease::in);
    for (const float kept : {bounciness, bounciness * bounciness}) {
      const float top = rest - (rest - hover_height) * kept * kept;
      height.to(top, seconds * kept, [](float t) { return t * (2 - t); });
      height.to(rest, seconds * kept, parlor::ease::in);
    }
  }
};

class Painter {
 public:
  Painter(Canvas& canvas, const Game& game, const parlor::View& view, Marks marks)
      : canvas_(canvas),
        game_(game),
        view_(view),
        palette_(view.palette),
        marks_(marks),
        fall_(marks.last ? top_disc(*marks.last).y : hover_height) {}

  void paint() {
    const float top = view_.diagram ? face.y - 0.15F : sky;
    canvas_.fit({plinth.x - 0.2F, top, plinth.w + 0.4F, plinth.bottom() + 0.24F - top});
    paint_wall();
    paint_discs();
    paint_hovering_disc();
    paint_face();
    paint_plinth();
    if (game_.winning_discs() != 0) {
      paint_win();
    } else if (marks_.last) {
      paint_last_move();
    }
    paint_marked_cells();
    if (marks_.pointed) paint_pointed_move();
    add_targets();
    add_sounds();
  }

 private:
  Point landing(Game::Move column) const { return center_of(column, game_.height(column)); }
  Point top_disc(Game::Move column) const { return center_of(column, game_.height(column) - 1); }
  Color mover_color() const { return disc_colors[index(game_.turn())]; }

  Color face_color() const {
    constexpr std::array own = {parlor::rgb(0x1d57cb), parlor::rgb(0x2050b8),
                                parlor::rgb(0x12308a)};
    return palette_.board_or(own[static_cast<std::size_t>(palette_.theme)]);
  }

  /// The column under the pointer or the focus, while a person may play.
  std::optional<Game::Move> chosen_column() const {
    if (!view_.interactive || view_.diagram || game_.outcome().over()) return std::nullopt;
    for (Game::Move column = 0; column < columns; ++column) {
      if (view_.hover == game_.name(column)) return column;
    }
    return std::nullopt;
  }

  /// From 0 to 1 over `seconds`, starting `delay` after the last disc has come to rest.
  float once_landed(float seconds, float delay = 0) {
    return marks_.last ? canvas_.animate(seconds, fall_.height.duration() + delay) : 1;
  }

  /// What shows through an empty hole. It is far darker than a red disc, whatever the board's
  /// style.
  Color wall_color() const {
    return palette_.theme == Theme::high_contrast ? parlor::black : darker(face_color(), 0.66F);
  }

  void paint_wall() {
    const Color wall = wall_color();
    const float shade = palette_.theme == Theme::light ? 0.24F : 0.5F;
    canvas_.box({plinth.x + 0.1F, plinth.y + 0.2F, plinth.w - 0.2F, plinth.h - 0.12F},
                parlor::soft(parlor::black.faded(shade), 0.15F), 0.16F);
    canvas_.box({0, 0, columns, rows}, wall);
    const auto column = chosen_column();
    if (!column || game_.is_full(*column)) return;
    canvas_.box({static_cast<float>(*column), 0, 1, rows}, blend(wall, face_color(), 0.3F));
    if (view_.aids && marks_.pointed != column)
      canvas_.circle(landing(*column), 0.13F, mover_color());
  }

  /// Red is as dark as the face, so a pale ring shows its discs to those who see no colour.
  void paint_disc(Point center, float radius, parlor::Seat seat) {
    const Color color = disc_colors[index(seat)];
    canvas_.piece(Rect::around(center, radius), color);
    if (seat == parlor::Seat::first) return;
    canvas_.circle(center, radius * 0.74F, outline(lighter(color, 0.42F), radius * 0.08F));
  }

  /// After a win, those that had no part in it fade into the wall. They go one after another,
  /// so that no frame has the whole board to repaint.
  void paint_discs() {
    for (int column = 0; column < columns; ++column) {
      for (int row = 0; row < game_.height(column); ++row) {
        Point center = center_of(column, row);
        if (marks_.last == column && row == game_.height(column) - 1) {
          center.y = canvas_.animate(fall_.height);
        }
        paint_disc(center, disc_radius, *game_.disc_at(column, row));
        const Cells winners = game_.winning_discs();
        if (winners == 0 || (winners & cell_at(column, row)) != 0) continue;
        const float faded =
            once_landed(0.04F, 0.25F + 0.009F * static_cast<float>(column * rows + row));
        if (faded > 0) canvas_.circle(center, disc_radius, wall_color().faded(0.47F * faded));
      }
    }
  }

  /// The next disc waits over the chosen column, or over the middle until one is chosen.
  void paint_hovering_disc() {
    if (!view_.interactive || view_.diagram || game_.outcome().over()) return;
    const auto column = chosen_column();
    const float grown = marks_.last ? parlor::ease::out(canvas_.animate(0.14F, 0.14F)) : 1;
    if (grown <= 0) return;
    const Point center{center_of(column.value_or(marks_.pointed.value_or(columns / 2)), 0).x,
                       hover_height};
    paint_disc(center, disc_radius * grown, game_.turn());
    if (!column || !game_.is_full(*column)) return;
    const Point arm = Point{0.15F, 0} * grown;
    canvas_.circle(center, disc_radius * grown + 0.02F, palette_.background.faded(0.65F));
    canvas_.line({center - arm, center + arm}, palette_.text, 0.08F);
  }

  void paint_face() {
    std::vector<Point> holes(cell_count);
    for (int cell = 0; cell < cell_count; ++cell) holes[cell] = center_of(cell / rows, cell % rows);
    const Color color = face_color();
    canvas_.plate(face, gradient(lighter(color, 0.1F), darker(color, 0.08F)), face_rounding, holes,
                  hole_radius);

    // Light from above shades the top of each hole's bevel and catches the bottom.
    const bool stark = palette_.theme == Theme::high_contrast;
    const parlor::Paint bevel =
        stark ? parlor::white : gradient(darker(color, 0.42F), lighter(color, 0.3F));
    for (const Point hole : holes) {
      canvas_.circle(hole, hole_radius + 0.008F, outline(bevel, stark ? 0.025F : 0.04F));
    }
    const parlor::Paint edge =
        stark ? parlor::white : gradient(lighter(color, 0.32F), darker(color, 0.1F));
    canvas_.box(face.inset(0.012F), outline(edge, 0.028F), face_rounding - 0.012F);
  }

  /// The foot of the board, which carries the key for each column.
  void paint_plinth() {
    const Color color = darker(face_color(), 0.22F);
    canvas_.box(plinth, gradient(color, darker(color, 0.22F)), 0.16F);
    if (palette_.theme == Theme::high_contrast)
      canvas_.box(plinth, outline(parlor::white, 0.028F), 0.16F);
    if (view_.diagram) return;
    for (Game::Move column = 0; column < columns; ++column) {
      const bool chosen = chosen_column() == column;
      const bool dimmed = !chosen && palette_.theme != Theme::high_contrast;
      canvas_.key_label(
          {static_cast<float>(column), plinth.y, 1, plinth.h},
          parlor::key_at(game_.name(column)[0]), ink_on(color).faded(dimmed ? 0.78F : 1),
          {.size = 0.24F, .weight = chosen ? parlor::Weight::bold : parlor::Weight::medium});
    }
  }

  /// A ring, which cannot be taken for the dots of a win.
  void paint_last_move() {
    if (view_.diagram) return;
    const Color disc = disc_colors[index(other(game_.turn()))];
    const float shown = canvas_.animate(0.06F, fall_.height.duration() - 0.03F);
    canvas_.circle(top_disc(*marks_.last), 0.12F,
                   outline(ink_on(disc).faded(0.75F * shown), 0.05F));
  }

  /// A line grows through each winning row, which keeps a small dot on every disc.
  void paint_win() {
    const float grown = parlor::ease::out(once_landed(0.25F));
    if (grown <= 0) return;
    const auto lines = lines_of(game_.winning_discs());
    const auto paint_marks = [&](Color color, float swell) {
      for (const auto& [from, to] : lines) {
        canvas_.line({from, blend(from, to, grown)}, color, 0.06F + 2 * swell);
      }
      for (Cells rest = game_.winning_discs(); rest != 0; rest &= rest - 1) {
        canvas_.circle(center_of(rest & -rest), (0.075F + swell) * grown, color);
      }
    };
    // The white edge carries the black across the dark face.
    paint_marks(parlor::white, 0.022F);
    paint_marks(parlor::black, 0);
  }

  void paint_marked_cells() {
    for (Cells rest = four_in_line::places_of(view_.marked) & whole_board; rest != 0;
         rest &= rest - 1) {
      canvas_.mark(center_of(rest & -rest), 0.44F);
    }
  }

  /// The usual ring is faint on a blue face, so an arrow in the mover's colour fills it.
  void paint_pointed_move() {
    const Point center = landing(*marks_.pointed);
    const Point tip = center + Point{0, 0.18F};
    canvas_.point_out(center, hole_radius + 0.02F);
    canvas_.line({center - Point{0, 0.18F}, tip}, mover_color(), 0.09F);
    canvas_.line({tip + Point{-0.16F, -0.16F}, tip, tip + Point{0.16F, -0.16F}}, mover_color(),
                 0.09F);
  }

  void add_targets() {
    const float top = view_.diagram ? face.y : sky;
    for (Game::Move column = 0; column < columns; ++column) {
      canvas_.target({.id = game_.name(column),
                      .box = {static_cast<float>(column), top, 1, plinth.bottom() - top},
                      .label = column_label(game_, column),
                      .vacant = game_.height(column) == 0});
    }
  }

  void add_sounds() {
    if (!marks_.last) return;
    canvas_.sound(parlor::Cue::drop, fall_.seconds);
    canvas_.sound(parlor::Cue::drop, fall_.seconds * (1 + 2 * bounciness), bounciness);
  }

  Canvas& canvas_;
  const Game& game_;
  const parlor::View& view_;
  const parlor::Palette& palette_;
  Marks marks_;
  Fall fall_;
};

}  // namespace

void draw_game(parlor::Canvas& canvas, const Game& game, const parlor::View& view, Marks marks) {
  Painter(canvas, game, view, marks).paint();
}

}  // namespace connect4
