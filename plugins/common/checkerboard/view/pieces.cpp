// The pieces: at rest, in hand, hopping, being crowned, and flying to the counters.
#include <algorithm>

#include "checkerboard/jumps.hpp"
#include "checkerboard/view/table.hpp"

namespace checkerboard {
namespace {

namespace ease = parlor::ease;
using parlor::Cue;
using parlor::Seat;

constexpr float step_seconds = 0.22F;
constexpr float hop_seconds = 0.24F;
constexpr float gliding_seconds = 0.015F;  ///< More, for each empty square that a king passes.
constexpr float flight_seconds = 0.34F;
constexpr float parting_seconds = 0.04F;  ///< Between victims that leave together.
constexpr float crowning_seconds = 0.32F;
constexpr float cheer_seconds = 0.36F;

constexpr float piled_size = 0.8F;

struct Disc {
  Seat owner;
  Point centre;
  float crown = 0;  ///< From 0 for a man to 1 for a king.
  float lift = 0;   ///< 1 is the top of a jump.
  float size = 1;
  float dimness = 0;  ///< 1 for a victim that stays until the move ends.
};

Disc piece_on(const Table& table, const Setup& setup, int square) {
  const Piece& piece = *setup.on(square);
  return {piece.seat, table.centre(square), piece.king ? 1.F : 0.F};
}

/// Shows that the piece has been jumped by a capture that is yet to be finished.
void mark_jumped(const Table& table, Disc& piece) {
  const bool stays = table.look.victims == Victims::stay_dimmed;
  piece.size = stays ? 0.85F : 0.6F;
  piece.dimness = stays ? 1 : 0;
}

/// The crown comes down from above, and shrinks into place.
void draw_crown(const Table& table, const Disc& piece, Point face, float radius) {
  constexpr std::array<Point, 7> corners{{{-0.42F, 0.28F},
                                          {-0.5F, -0.26F},
                                          {-0.22F, 0},
                                          {0, -0.42F},
                                          {0.22F, 0},
                                          {0.5F, -0.26F},
                                          {0.42F, 0.28F}}};
  const float away = 1 - ease::back(piece.crown);
  std::vector<Point> points;
  points.reserve(corners.size());
  for (const Point corner : corners) {
    points.push_back(face + Point{0, -0.5F * away} + corner * (radius * (1 + away)));
  }
  const float opacity = 3 * piece.crown;
  const Color edge = darker(table.look.pieces[index(piece.owner)], 0.7F);
  table.canvas.polygon(points, edge.faded(opacity), radius * 0.12F);
  table.canvas.polygon(points, gold.faded(opacity), radius * 0.04F);
}

void draw_piece(const Table& table, const Disc& piece) {
  parlor::Canvas& canvas = table.canvas;
  const Color colour = table.look.pieces[index(piece.owner)];
  const float radius = piece_radius * piece.size * (1 + 0.16F * piece.lift);
  const Point base = piece.centre + Point{0, 0.025F - 0.22F * piece.lift};
  const Point face = base - Point{0, 0.055F};
  canvas.circle(piece.centre + Point{0, 0.055F}, radius,
                soft(parlor::black.faded(0.34F - 0.1F * piece.lift), 0.05F + 0.1F * piece.lift));
  canvas.circle(base, radius, table.high_contrast() ? parlor::white : darker(colour, 0.42F));
  canvas.piece(Rect::around(face, radius), colour);
  canvas.circle(face, radius - 0.01F,
                table.high_contrast() ? outline(parlor::white, 0.04F)
                                      : outline(parlor::white.faded(0.24F), 0.018F));
  if (piece.crown > 0) draw_crown(table, piece, face, radius);
  if (piece.dimness > 0) {
    canvas.ellipse(Rect::around(blend(base, face, 0.5F), radius + 0.02F, radius + 0.045F),
                   board_colours(table).dark.faded(0.52F * piece.dimness));
  }
}

/// Of the ways to make the last move, one that begins with the hops that the player made.
const Path& path_taken(const Ply& last, const Route& made) {
  const auto fits = [&](const Way& way) {
    return way.move == last.way.move && made.begins(way.path);
  };
  const auto way = std::ranges::find_if(last.before.ways, fits);
  return way == last.before.ways.end() ? last.way.path : way->path;
}

/// The last move on its way through time.
class Motion {
 public:
  /// Hops that the player `made` one by one, or by dragging, are not shown again.
  Motion(const Table& table, const Ply& last, const Route& made)
      : table_(&table),
        last_(&last),
        path_(path_taken(last, made)),
        victims_(victims_of(table.squares(), last.before.setup, path_)) {
    if (made.begins(path_)) hops_clicked_ = static_cast<int>(made.squares.size()) - 1;
    hops_made_ = table.view.dropped ? hops() : hops_clicked_;
  }

  int hops() const { return static_cast<int>(path_.size()) - 1; }
  int captures() const { return static_cast<int>(victims_.size()); }
  int end() const { return path_.back(); }

  /// When the piece lands from that hop, the first being 0.
  float landing(int hop) const {
    return seconds_a_hop_ * static_cast<float>(std::max(0, hop + 1 - hops_made_));
  }
  float arrival() const { return landing(hops() - 1); }

  Disc mover() const {
    parlor::Canvas& canvas = table_->canvas;
    Disc piece = piece_on(*table_, last_->before.setup, path_.front());
    const float gone = hops_made_ + (hops() - hops_made_) * canvas.animate(arrival());
    const int hop = std::min(static_cast<int>(gone), hops() - 1);
    const float share = gone - static_cast<float>(hop);
    piece.centre =
        blend(table_->centre(path_[hop]), table_->centre(path_[hop + 1]), ease::smooth(share));
    piece.lift = ease::arc(share) * (captures_any() ? 1 : 0.3F);
    if (last_->crowns()) piece.crown = canvas.animate(crowning_seconds, arrival());
    return piece;
  }

  /// How far the piece that this hop took has flown, from 0 to 1.
  float flown(int hop) const { return table_->canvas.animate(flight_seconds, departure(hop)); }

  Disc captive(int hop) const {
    Disc piece = piece_on(*table_, last_->before.setup, victims_[hop]);
    const bool passed = table_->view.time >= landing(hop);
    if (hop < hops_clicked_ || (passed && victims_stay())) mark_jumped(*table_, piece);
    const float share = ease::smooth(flown(hop));
    const int place = table_->captured_by(last_->mover()) - captures() + hop;
    piece.centre = blend(piece.centre, table_->pile(last_->mover(), place), share);
    piece.size = parlor::blend(piece.size, piled_size, share);
    piece.lift = ease::arc(share);
    piece.crown *= 1 - share;
    piece.dimness *= std::max(0.F, 1 - 4 * share);
    return piece;
  }

  void add_sounds() const {
    for (int hop = std::min(hops_made_, hops() - 1); hop < hops(); ++hop) {
      table_->canvas.sound(captures_any() ? Cue::capture : Cue::move, landing(hop));
    }
    if (last_->crowns()) table_->canvas.sound(Cue::promote, arrival() + crowning_seconds / 3);
  }

 private:
  bool captures_any() const { return !victims_.empty(); }
  bool victims_stay() const { return table_->look.victims == Victims::stay_dimmed; }

  /// A flying king takes longer, by its longest hop.
  float seconds_a_hop() const {
    std::size_t passed = 0;
    for (int hop = 0; hop < hops(); ++hop) {
      passed = std::max(passed, table_->squares().between(path_[hop], path_[hop + 1]).size());
    }
    const auto empty = static_cast<float>(passed - (captures_any() ? 1 : 0));
    return (captures_any() ? hop_seconds : step_seconds) + gliding_seconds * empty;
  }

  /// When the piece that this hop took leaves the board.
  float departure(int hop) const {
    return victims_stay() ? arrival() + parting_seconds * static_cast<float>(hop) : landing(hop);
  }

  const Table* table_;
  const Ply* last_;
  Path path_;
  Path victims_;
  float seconds_a_hop_ = seconds_a_hop();
  int hops_clicked_ = 0;
  int hops_made_ = 0;
};

void draw_counter(const Table& table, Seat seat, int count) {
  const parlor::Palette& palette = table.view.palette;
  const Point near = table.counter(seat);
  const Point far = table.pile(seat, table.now.dialect.army_size - 1);
  const Rect tray = Rect::around(blend(near, far, 0.5F), 0.42F, length(far - near) / 2 + 0.44F);
  const bool dark = palette.theme != parlor::Theme::light;
  table.canvas.box(tray, palette.text.faded(dark ? 0.22F : 0.06F), 0.42F);
  if (table.high_contrast()) table.canvas.box(tray, outline(palette.text, 0.025F), 0.42F);
  if (count == 0) return;
  table.canvas.text(Rect::around(near, 0.42F), std::to_string(count), palette.text,
                    {.size = 0.42F, .weight = parlor::Weight::bold});
  for (int place = 0; place < count; ++place) {
    draw_piece(table,
               {.owner = other(seat), .centre = table.pile(seat, place), .size = piled_size});
  }
}

/// The chosen piece follows the pointer, or hops to the end of the route so far.
Disc piece_in_hand(const Table& table) {
  constexpr float held = 0.22F;
  const Path& squares = table.route.squares;
  Disc piece = piece_on(table, table.now.setup, squares.front());
  piece.centre = table.centre(squares.back());
  piece.lift = held;
  const Path earlier = Route::read(table.view.earlier_selection).squares;
  if (table.view.dragged == table.squares().name(squares.back())) {
    piece.centre = table.canvas.from_pixels(table.view.pointer);
    piece.lift = 2 * held;
  } else if (squares.size() > 1 && earlier.size() + 1 == squares.size()) {
    const float share = table.canvas.animate_selection(hop_seconds);
    piece.centre = blend(table.centre(earlier.back()), piece.centre, ease::smooth(share));
    piece.lift += ease::arc(share);
  } else if (earlier != squares) {
    piece.lift *= table.canvas.animate_selection();
  }
  return piece;
}

/// The winner's pieces leap once, in a wave across the board.
float cheer(const Table& table, const Disc& piece, float start) {
  if (!table.outcome.won_by(piece.owner)) return 0;
  return 0.8F * ease::arc(table.canvas.animate(cheer_seconds, start + 0.04F * piece.centre.x));
}

std::vector<Disc> pieces_in_view(const Table& table, const std::optional<Motion>& motion) {
  const Path& route = table.route.squares;
  const Path jumped = victims_of(table.squares(), table.now.setup, route);
  std::vector<Disc> pieces;
  for (int square = 1; square <= table.squares().count(); ++square) {
    if (table.now.setup.on(square) == nullptr) continue;
    Disc piece = piece_on(table, table.now.setup, square);
    if (motion && square == motion->end()) piece = motion->mover();
    if (motion) piece.lift += cheer(table, piece, motion->arrival());
    if (!route.empty() && square == route.front()) piece = piece_in_hand(table);
    if (std::ranges::count(jumped, square) > 0) mark_jumped(table, piece);
    pieces.push_back(piece);
  }
  return pieces;
}

}  // namespace

void draw_pieces(const Table& table, Trays trays) {
  std::optional<Motion> motion;
  if (table.last) motion.emplace(table, *table.last, Route::read(table.view.earlier_selection));
  std::vector<Disc> pieces = pieces_in_view(table, motion);
  std::array counts{table.captured_by(Seat::first), table.captured_by(Seat::second)};
  if (motion) {
    motion->add_sounds();
    for (int hop = 0; hop < motion->captures(); ++hop) {
      if (motion->flown(hop) == 1) continue;
      pieces.push_back(motion->captive(hop));
      --counts[index(table.last->mover())];
    }
  }
  if (trays == Trays::shown) {
    for (const Seat seat : {Seat::first, Seat::second}) {
      draw_counter(table, seat, counts[index(seat)]);
    }
  }
  std::ranges::stable_sort(pieces, {}, &Disc::lift);
  for (const Disc& piece : pieces) draw_piece(table, piece);
}

}  // namespace checkerboard
