// Between a position and the layout in which it is set up by hand.
#include "checkerboard/layout.hpp"

namespace checkerboard {
namespace {

using parlor::arg;
using parlor::phrase;
using parlor::phrase_count;

constexpr std::array both_seats{parlor::Seat::first, parlor::Seat::second};

/// After the empty square come the first seat's man and king, then the second's.
std::size_t place_in_kit(const Piece& piece) { return 1 + 2 * index(piece.seat) + piece.king; }

}  // namespace

parlor::EditorKit kit_for(const Dialect& dialect) {
  parlor::EditorKit kit{.pieces = {{"empty", phrase("Empty")}}};
  for (int square = 1; square <= dialect.squares.count(); ++square) {
    kit.places.push_back(dialect.squares.name(square));
  }
  for (const parlor::Seat seat : both_seats) {
    const std::string colour = parlor::lower(dialect.colour(seat));
    kit.pieces.push_back({colour + "-man", dialect.piece_name(seat, false)});
    kit.pieces.push_back({colour + "-king", dialect.piece_name(seat, true)});
  }
  return kit;
}

parlor::EditorLayout layout_of(const Dialect& dialect, const Setup& setup) {
  parlor::EditorLayout layout{.turn = setup.turn};
  layout.pieces.resize(dialect.squares.count());
  for (const Piece& piece : setup.pieces) layout.pieces[piece.square - 1] = place_in_kit(piece);
  return layout;
}

Setup setup_of(const parlor::EditorLayout& layout) {
  Setup setup{.turn = layout.turn};
  for (int square = 1; square <= std::ssize(layout.pieces); ++square) {
    if (const std::size_t piece = layout.pieces[square - 1]; piece != 0) {
      setup.pieces.push_back({square, both_seats[(piece - 1) / 2], piece % 2 == 0});
    }
  }
  return setup;
}

std::optional<parlor::Refusal> impossibility(const Dialect& dialect, const Setup& setup) {
  for (const Piece& piece : setup.pieces) {
    if (piece.king || !dialect.crowns(piece.seat, piece.square)) continue;
    return parlor::Refusal{
        phrase("The man on square {square} has reached the far row, so it must be a king.",
               arg<"square">(dialect.squares.name(piece.square)))};
  }
  for (const parlor::Seat seat : both_seats) {
    const std::string colour = dialect.colour(seat);
    const int count = setup.count(seat);
    if (count == 0)
      return parlor::Refusal{phrase("{side} needs at least one piece.", arg<"side">(colour))};
    if (count > dialect.army_size) {
      return parlor::Refusal{
          dialect.army_size == 12
              ? phrase_count("{side} has {count} piece, and a side has at most twelve.",
                             "{side} has {count} pieces, and a side has at most twelve.", count,
                             arg<"side">(colour))
              : phrase_count("{side} has {count} piece, and a side has at most twenty.",
                             "{side} has {count} pieces, and a side has at most twenty.", count,
                             arg<"side">(colour))};
    }
  }
  return std::nullopt;
}

}  // namespace checkerboard
