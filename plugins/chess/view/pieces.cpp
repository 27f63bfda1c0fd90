// The pieces: at rest, in hand, on their way, being taken, and a king that topples.
#include <algorithm>
#include <vector>

#include "view/table.hpp"

namespace chess {
namespace {

namespace ease = parlor::ease;

constexpr float glide_seconds = 0.24F;
constexpr float vanishing_seconds = 0.14F;
constexpr float toppling_seconds = 0.4F;

/// The last move on its way through time.
class Passage {
 public:
  Passage(const Table& table, Move move, const Position& before)
      : table_(&table),
        before_(&before),
        move_(move),
        // A dragged piece has already arrived, and so has a pawn that waited under the picker.
        arrived_(table.scene.dropped ||
                 (move.promotes() &&
                  Selection::read(table.scene.earlier_selection, before).promotion)) {}

  float arrival() const { return arrived_ ? 0 : glide_seconds; }

  /// Takes the figure back along its way, if it is one that moved.
  void carry(Figure& figure, Square square) const {
    if (move_.castles() && square == move_.rook_landing()) glide(figure, move_.to());
    if (square != move_.landing() || arrived_) return;
    if (glide(figure, move_.from()) < 1) figure.piece = before_->pieces().at(move_.from());
  }

  /// The piece that was taken, until it has shrunk away.
  std::optional<Figure> captive() const {
    const Kind kind = before_->captured_by(move_);
    if (kind == Kind::none) return std::nullopt;
    const float gone = canvas().animate(vanishing_seconds, 0.6F * arrival());
    if (gone == 1) return std::nullopt;
    const bool passing = move_.manner() == Manner::en_passant;
    const Square square = move_.to() - (passing ? forward(before_->turn()) : 0);
    return Figure{before_->pieces().at(square), table_->board.centre(square), 1 - ease::in(gone)};
  }

  void add_sounds() const {
    using parlor::Cue;
    canvas().sound(before_->captured_by(move_) == Kind::none ? Cue::move : Cue::capture, arrival());
    if (move_.promotes()) canvas().sound(Cue::promote, arrival() + 0.08F);
    if (table_->position().in_check()) canvas().sound(Cue::tap, arrival() + 0.12F);
  }

 private:
  parlor::Canvas& canvas() const { return table_->board.canvas(); }

  float glide(Figure& figure, Square from) const {
    const float share = canvas().animate(glide_seconds);
    figure.centre = blend(table_->board.centre(from), figure.centre, ease::smooth(share));
    figure.lift = ease::arc(share) * (kind_of(figure.piece) == Kind::knight ? 1.4F : 0.5F);
    return share;
  }

  const Table* table_;
  const Position* before_;
  Move move_;
  bool arrived_;
};

Figure in_hand(const Table& table, Figure figure, Square square) {
  if (table.scene.dragged == square_name(square)) return table.board.carried(figure.piece);
  figure.lift = 0.4F * table.board.canvas().animate_selection();
  return figure;
}

float topple(const Table& table, const std::optional<Passage>& passage) {
  constexpr float fallen = 0.3F;
  if (table.scene.diagram || !is_checkmate(table.position())) return 0;
  if (!passage) return fallen;
  return fallen * ease::back(table.board.canvas().animate(toppling_seconds, passage->arrival()));
}

}  // namespace

void draw_pieces(const Table& table) {
  const parlor::Scene<Game>& scene = table.scene;
  const Placement& pieces = table.position().pieces();
  std::optional<Passage> passage;
  std::vector<Figure> figures;
  if (scene.last && scene.before) {
    passage.emplace(table, *scene.last, scene.before->board());
    passage->add_sounds();
    if (const auto captive = passage->captive()) figures.push_back(*captive);
  }
  for (const Square square : Squares{pieces.occupied()}) {
    Figure figure{pieces.at(square), table.board.centre(square)};
    if (passage) passage->carry(figure, square);
    if (square == table.selection.piece) figure = in_hand(table, figure, square);
    if (square == pieces.king(table.game.turn())) figure.tilt = topple(table, passage);
    figures.push_back(figure);
  }
  std::ranges::stable_sort(figures, {}, &Figure::lift);
  for (const Figure& figure : figures) table.board.draw(figure);
}

}  // namespace chess
