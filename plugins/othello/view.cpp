// Draws the board, the discs and their marks.
#include "othello/view.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <optional>
#include <string>

#include "othello/look.hpp"

namespace othello {

namespace {

using parlor::arg;
using parlor::black;
using parlor::Color;
using parlor::phrase;
using parlor::phrase_count;
using parlor::Point;
using parlor::Rect;
using parlor::Seat;
using parlor::white;

// Lengths are in squares, and times in seconds.
constexpr float disc_radius = 0.405F;
constexpr float disc_thickness = 0.11F;
constexpr float landing_time = 0.12F;
constexpr float turning_time = 0.26F;
constexpr float ripple_step = 0.045F;
constexpr float result_time = 0.45F;

Rect cell(int square) { return Rect::cell(column_of(square), row_of(square)); }

int steps_between(int from, int to) {
  return std::max(std::abs(column_of(from) - column_of(to)), std::abs(row_of(from) - row_of(to)));
}

/// When a disc that many squares from the move begins to turn.
float ripple_delay(int distance) { return 0.02F + ripple_step * static_cast<float>(distance); }

class Painter {
 public:
  Painter(const Game& game, parlor::Canvas& canvas, const parlor::Scene<Game>& scene)
      : game_(game), canvas_(canvas), scene_(scene), felt_(scene.palette.board_or(felt_color)) {
    if (scene.last && scene.before && *scene.last != pass) {
      placed_ = *scene.last;
      turned_ = flips(scene.before->board(), *placed_);
    }
  }

  void paint() {
    board();
    for (int square = 0; square < square_count; ++square) {
      canvas_.target({.id = move_name(square),
                      .box = cell(square),
                      .label = spoken(square),
                      .vacant = (game_.board().empty() & bit(square)) != 0});
    }
    if (!scene_.outcome.over()) choices();
    const Bits moving = turned_ | (placed_ ? bit(*placed_) : 0);
    for (const int square : Squares{~game_.board().empty() & ~moving}) resting_disc(square);
    if (placed_) play_out_move();
    last_move_mark();
    if (scene_.outcome.over()) result();
    preview();
    if (scene_.pointed_move && *scene_.pointed_move != pass) {
      canvas_.point_out(cell(*scene_.pointed_move).center(), 0.38F);
    }
  }

 private:
  bool high_contrast() const { return scene_.palette.theme == parlor::Theme::high_contrast; }

  Seat owner(int square) const {
    return (game_.discs(Seat::first) & bit(square)) != 0 ? Seat::first : Seat::second;
  }

  Bits playable() const { return legal_moves(game_.board()); }

  std::optional<int> hovered_move() const {
    const std::optional<Move> square = square_named(scene_.hover);
    if (!scene_.interactive || !square || (playable() & bit(*square)) == 0) return std::nullopt;
    return *square;
  }

  std::string spoken(int square) const {
    const auto name = arg<"square">(move_name(square));
    if ((game_.board().empty() & bit(square)) == 0) {
      return owner(square) == Seat::first ? phrase("{square}, black disc", name)
                                          : phrase("{square}, white disc", name);
    }
    const int flipped = scene_.aids ? count(flips(game_.board(), square)) : 0;
    if (flipped == 0) return phrase("{square}, empty", name);
    return phrase_count("{square}, empty, legal move, flipping {count} disc",
                        "{square}, empty, legal move, flipping {count} discs", flipped, name);
  }

  void board() {
    const Rect field{0, 0, 8, 8};
    const Rect slab = field.inset(scene_.diagram ? -0.16F : -0.42F);
    canvas_.fit(slab.inset(-0.22F).moved({0, 0.1F}));
    const Color frame = high_contrast() ? black : darker(felt_, 0.52F);
    canvas_.board(slab, frame, scene_.diagram ? 0.24F : 0.3F);
    canvas_.box(field, gradient(lighter(felt_, 0.04F), darker(felt_, 0.07F)), 0.07F);

    const Color seam = high_contrast() ? black : darker(felt_, 0.34F);
    // Whole pixels, so that every line comes out equally thick.
    const float pixels = std::round((high_contrast() ? 0.04F : 0.026F) * canvas_.unit());
    const float width = std::max(pixels, 1.0F) / canvas_.unit();
    for (int line = 1; line < 8; ++line) {
      const float at = static_cast<float>(line) - width / 2;
      canvas_.box({at, 0, width, 8}, seam);
      canvas_.box({0, at, 8, width}, seam);
    }
    for (const Point spot : {Point{2, 2}, Point{6, 2}, Point{2, 6}, Point{6, 6}}) {
      canvas_.circle(spot, 0.065F, seam);
    }
    if (!scene_.diagram) coordinates(high_contrast() ? white : lighter(felt_, 0.68F));
  }

  void coordinates(Color ink) {
    const parlor::TextStyle style{.size = std::clamp(11 / canvas_.unit(), 0.2F, 0.3F)};
    for (int line = 0; line < 8; ++line) {
      const auto at = static_cast<float>(line);
      const std::string name = move_name(line * 9);
      canvas_.text({at, -0.44F, 1, 0.42F}, name.substr(0, 1), ink, style);
      canvas_.text({-0.42F, at, 0.42F, 1}, name.substr(1), ink, style);
    }
  }

  /// Each legal move shows how many discs it would flip, on a ghost of the mover's disc.
  void choices() {
    if (!scene_.aids) return;
    const float shown = placed_ ? canvas_.animate(0.14F, ripple_end() - 0.14F) : 1;
    const Color color = disc_colors[index(game_.turn())];
    const bool dark = game_.turn() == Seat::first;
    const Color ghost = color.faded(high_contrast() ? 0.85F : dark ? 0.6F : 0.5F);
    for (const int square : Squares{playable()}) {
      if (square == hovered_move()) continue;
      canvas_.circle(cell(square).center(), 0.24F, ghost.faded(shown));
      flip_count(square, (dark ? white : darker(felt_, 0.8F)).faded(shown));
    }
  }

  void flip_count(int square, Color ink) {
    constexpr float size = 0.29F;
    constexpr float smallest_legible = 7;
    if (size * canvas_.unit() < smallest_legible) return;
    canvas_.text(cell(square), std::to_string(count(flips(game_.board(), square))), ink,
                 {.size = size, .weight = parlor::Weight::bold});
  }

  /// The disc that a click would place, and with aids on, the discs that it would flip.
  void preview() {
    const std::optional<int> square = hovered_move();
    if (!square) return;
    const Color color = disc_colors[index(game_.turn())];
    canvas_.circle(cell(*square).center(), disc_radius, color.faded(0.62F));
    if (!scene_.aids) return;
    flip_count(*square, ink_on(color));
    for (const int disc : Squares{flips(game_.board(), *square)}) {
      canvas_.circle(cell(disc).center(), 0.2F, outline(color.faded(0.75F), 0.05F));
    }
  }

  void shadow(Rect area, float height, float rotation = 0) {
    const Rect cast = area.moved({0, 0.045F + 0.12F * height});
    canvas_.ellipse(cast, soft(black.faded(0.36F - 0.12F * height), 0.05F + 0.06F * height),
                    rotation);
  }

  void resting_disc(int square) {
    const Rect area = Rect::around(cell(square).center(), disc_radius);
    shadow(area, 0);
    canvas_.piece(area, disc_colors[index(owner(square))]);
  }

  int ripple_reach() const {
    int reach = 0;
    for (const int square : Squares{turned_})
      reach = std::max(reach, steps_between(*placed_, square));
    return reach;
  }
  float ripple_end() const { return placed_ ? ripple_delay(ripple_reach()) + turning_time : 0; }

  void play_out_move() {
    for (const int square : Squares{turned_}) turning_disc(square);
    const float height = 1 - parlor::ease::out(canvas_.animate(landing_time));
    const Rect area = Rect::around(cell(*placed_).center(), disc_radius * (1 + 0.22F * height));
    shadow(area, height);
    canvas_.piece(area, disc_colors[index(owner(*placed_))]);

    canvas_.sound(parlor::Cue::move);
    for (int distance = 1; distance <= ripple_reach(); ++distance) {
      canvas_.sound(parlor::Cue::flip, ripple_delay(distance) + turning_time / 2, 0.7F);
    }
  }

  /// The disc rises and rolls over away from the move, showing its two-coloured edge.
  void turning_disc(int square) {
    const float share =
        canvas_.animate(turning_time, ripple_delay(steps_between(*placed_, square)));
    if (share == 1) return resting_disc(square);
    const float angle = parlor::ease::smooth(share) * std::numbers::pi_v<float>;
    const float height = std::sin(angle);
    const Point away = cell(square).center() - cell(*placed_).center();
    const Point heading = away * (1 / length(away));
    const float rotation = share == 0 ? 0 : std::atan2(away.y, away.x);
    const float radius = disc_radius * (1 + 0.14F * height);
    const Rect face =
        Rect::around(cell(square).center(), radius * std::abs(std::cos(angle)), radius);
    shadow(face.inset(-disc_thickness * height / 2, 0), height, rotation);

    // The old face leads the way over; past upright, it is the hidden one.
    const bool upright_passed = share > 0.5F;
    const Seat shown = upright_passed ? owner(square) : other(owner(square));
    const float depth = disc_thickness * height / 2;
    const Point to_shown = heading * (upright_passed ? -depth : depth);
    const Color back = disc_colors[index(other(shown))];
    const Color front = disc_colors[index(shown)];
    if (share > 0) {
      const Rect band = Rect::around(face.center(), depth / 2, radius);
      canvas_.ellipse(face.moved(to_shown * -1), darker(back, 0.12F), rotation);
      canvas_.box(band.moved(to_shown * -0.5F), darker(back, 0.12F), 0, rotation);
      canvas_.ellipse(face, darker(front, 0.2F), rotation);
      canvas_.box(band.moved(to_shown * 0.5F), darker(front, 0.2F), 0, rotation);
    }
    canvas_.piece(face.moved(to_shown), front, rotation);
  }

  /// A pass leaves the mark on the disc that was placed before it.
  void last_move_mark() {
    const auto latest = std::find_if(scene_.moves.rbegin(), scene_.moves.rend(),
                                     [](Move move) { return move != pass; });
    if (latest == scene_.moves.rend()) return;
    const Point center = cell(*latest).center();
    canvas_.circle(center, 0.105F, owner(*latest) == Seat::first ? mark_on_black : mark_on_white);
  }

  /// A wave of light crosses the winner's discs, and leaves each with a ring.
  void result() {
    const Seat winner = scene_.outcome.won_by(Seat::first) ? Seat::first : Seat::second;
    if (!scene_.outcome.won_by(winner)) return;
    for (const int square : Squares{game_.discs(winner)}) {
      const float delay =
          ripple_end() + 0.02F * static_cast<float>(column_of(square) + row_of(square));
      const float share = canvas_.animate(result_time, delay);
      const float swell = parlor::ease::arc(share);
      canvas_.circle(cell(square).center(), disc_radius + 0.048F + 0.02F * swell,
                     outline(victory_color.faded(2 * share), 0.032F + 0.06F * swell));
    }
  }

  const Game& game_;
  parlor::Canvas& canvas_;
  const parlor::Scene<Game>& scene_;
  Color felt_;
  std::optional<int> placed_;  ///< The square of the last move, unless that was a pass.
  Bits turned_ = 0;
};

}  // namespace

void draw_game(parlor::Canvas& canvas, const Game& game, const parlor::Scene<Game>& scene) {
  Painter(game, canvas, scene).paint();
}

}  // namespace othello
