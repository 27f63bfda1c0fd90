// The pieces: at rest, in hand, hopping, being crowned, and flying to the counters.
#include <algorithm>

#include "view/table.hpp"

namespace checkers {
namespace {

namespace ease = parlor::ease;
using parlor::Cue;

constexpr float step_seconds = 0.22F;
constexpr float hop_seconds = 0.24F;
constexpr float flight_seconds = 0.34F;
constexpr float crowning_seconds = 0.32F;
constexpr float cheer_seconds = 0.36F;

constexpr float piled_size = 0.8F;
constexpr float jumped_size = 0.6F;  ///< Jumped by a capture that the player has yet to finish.

struct Piece {
  Seat owner;
  Point centre;
  float crown = 0;  ///< From 0 for a man to 1 for a king.
  float lift = 0;   ///< 1 is the top of a jump.
  float size = 1;
};

Piece piece_on(const Table& table, const Board& board, int square) {
  const Seat owner = (board.own & square_bit(square)) != 0 ? board.turn : other(board.turn);
  return {owner, table.centre(square), (board.kings & square_bit(square)) != 0 ? 1.F : 0.F};
}

/// The crown comes down from above, and shrinks into place.
void draw_crown(parlor::Canvas& canvas, const Piece& piece, Point face, float radius) {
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
  const Color edge = darker(piece_colours[index(piece.owner)], 0.7F);
  canvas.polygon(points, edge.faded(opacity), radius * 0.12F);
  canvas.polygon(points, gold.faded(opacity), radius * 0.04F);
}

void draw_piece(const Table& table, const Piece& piece) {
  parlor::Canvas& canvas = table.canvas;
  const Color colour = piece_colours[index(piece.owner)];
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
  if (piece.crown > 0) draw_crown(canvas, piece, face, radius);
}

/// The last move on its way through time.
class Motion {
 public:
  Motion(const Table& table, Move move, const Board& before)
      : table_(&table), before_(before), path_(path_of(move)), capture_(move.captured != 0) {
    // Hops that the player made one by one, or by dragging, are not shown again.
    const Route made = Route::read(table.scene.earlier_selection);
    if (made.begins(path_)) hops_clicked_ = static_cast<int>(made.squares.size()) - 1;
    hops_made_ = table.scene.dropped ? hops() : hops_clicked_;
  }

  int hops() const { return static_cast<int>(path_.size()) - 1; }
  int captures() const { return capture_ ? hops() : 0; }
  int end() const { return path_.back(); }

  /// When the piece lands from that hop, the first being 0.
  float landing(int hop) const {
    return seconds_a_hop() * static_cast<float>(std::max(0, hop + 1 - hops_made_));
  }
  float arrival() const { return landing(hops() - 1); }

  bool crowns() const {
    return (before_.kings & square_bit(path_.front())) == 0 &&
           (table_->game.board().kings & square_bit(end())) != 0;
  }

  Piece mover() const {
    parlor::Canvas& canvas = table_->canvas;
    Piece piece = piece_on(*table_, before_, path_.front());
    const float gone = hops_made_ + (hops() - hops_made_) * canvas.animate(arrival());
    const int hop = std::min(static_cast<int>(gone), hops() - 1);
    const float share = gone - static_cast<float>(hop);
    piece.centre =
        blend(table_->centre(path_[hop]), table_->centre(path_[hop + 1]), ease::smooth(share));
    piece.lift = ease::arc(share) * (capture_ ? 1 : 0.3F);
    if (crowns()) piece.crown = canvas.animate(crowning_seconds, arrival());
    return piece;
  }

  /// How far the piece that this hop took has flown, from 0 to 1.
  float flown(int hop) const { return table_->canvas.animate(flight_seconds, landing(hop)); }

  Piece captive(int hop) const {
    Piece piece = piece_on(*table_, before_, square_between(path_[hop], path_[hop + 1]));
    const float share = ease::smooth(flown(hop));
    const int place = table_->game.captured_by(before_.turn) - captures() + hop;
    piece.centre = blend(piece.centre, table_->pile(before_.turn, place), share);
    piece.size = parlor::blend(hop < hops_clicked_ ? jumped_size : 1.F, piled_size, share);
    piece.lift = ease::arc(share);
    piece.crown *= 1 - share;
    return piece;
  }

  void add_sounds() const {
    for (int hop = std::min(hops_made_, hops() - 1); hop < hops(); ++hop) {
      table_->canvas.sound(capture_ ? Cue::capture : Cue::move, landing(hop));
    }
    if (crowns()) table_->canvas.sound(Cue::promote, arrival() + crowning_seconds / 3);
  }

 private:
  float seconds_a_hop() const { return capture_ ? hop_seconds : step_seconds; }

  const Table* table_;
  Board before_;
  Path path_;
  bool capture_;
  int hops_clicked_ = 0;
  int hops_made_ = 0;
};

void draw_counter(const Table& table, Seat seat, int count) {
  const parlor::Palette& palette = table.scene.palette;
  const Point near = table.counter(seat);
  const Point far = table.pile(seat, army_size - 1);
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
Piece piece_in_hand(const Table& table) {
  constexpr float held = 0.22F;
  const Path& squares = table.route.squares;
  Piece piece = piece_on(table, table.game.board(), squares.front());
  piece.centre = table.centre(squares.back());
  piece.lift = held;
  const Path earlier = Route::read(table.scene.earlier_selection).squares;
  if (table.scene.dragged == std::to_string(squares.back())) {
    piece.centre = table.canvas.from_pixels(table.scene.pointer);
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
float cheer(const Table& table, const Piece& piece, float start) {
  if (!table.scene.outcome.won_by(piece.owner)) return 0;
  return 0.8F * ease::arc(table.canvas.animate(cheer_seconds, start + 0.04F * piece.centre.x));
}

std::vector<Piece> pieces_in_view(const Table& table, const std::optional<Motion>& motion) {
  const Path& route = table.route.squares;
  Bits jumped = 0;
  for (std::size_t hop = 1; hop < route.size(); ++hop) {
    jumped |= square_bit(square_between(route[hop - 1], route[hop]));
  }
  std::vector<Piece> pieces;
  for (Bits rest = table.game.board().occupied(); rest != 0; rest &= rest - 1) {
    const int square = square_of(first_cell(rest));
    Piece piece = piece_on(table, table.game.board(), square);
    if (motion && square == motion->end()) piece = motion->mover();
    if (motion) piece.lift += cheer(table, piece, motion->arrival());
    if (!route.empty() && square == route.front()) piece = piece_in_hand(table);
    if ((jumped & square_bit(square)) != 0) piece.size = jumped_size;
    pieces.push_back(piece);
  }
  return pieces;
}

}  // namespace

void draw_pieces(const Table& table, Trays trays) {
  const parlor::Scene<Game>& scene = table.scene;
  std::optional<Motion> motion;
  if (scene.last && scene.before) motion.emplace(table, *scene.last, scene.before->board());
  std::vector<Piece> pieces = pieces_in_view(table, motion);
  std::array counts{table.game.captured_by(Seat::first), table.game.captured_by(Seat::second)};
  if (motion) {
    motion->add_sounds();
    for (int hop = 0; hop < motion->captures(); ++hop) {
      if (motion->flown(hop) == 1) continue;
      pieces.push_back(motion->captive(hop));
      --counts[index(scene.before->turn())];
    }
  }
  if (trays == Trays::shown) {
    for (const Seat seat : {Seat::first, Seat::second}) {
      draw_counter(table, seat, counts[index(seat)]);
    }
  }
  std::ranges::stable_sort(pieces, {}, &Piece::lift);
  for (const Piece& piece : pieces) draw_piece(table, piece);
}

}  // namespace checkers
