#include "editor.hpp"

#include <array>

#include <parlor/labels.hpp>

#include "board/words.hpp"
#include "view/board.hpp"
#include "wording.hpp"

namespace chess {
namespace {

using parlor::phrase;

struct Wing {
  Seat side;
  bool kingside;
  const char* id;
  const char* name;

  /// The squares of the home rank on this side of the king.
  Bits beside(Square king) const {
    const Bits left = bit(king) - 1;
    return own_rank(side, 0) & (kingside ? ~left & ~bit(king) : left);
  }
};

constexpr std::array<Wing, 4> wings{
    {{white, true, "white-kingside", phrase("White can castle kingside")},
     {white, false, "white-queenside", phrase("White can castle queenside")},
     {black, true, "black-kingside", phrase("Black can castle kingside")},
     {black, false, "black-queenside", phrase("Black can castle queenside")}}};

/// The kit's pieces are nothing, and then each `Piece` in order.
std::size_t place_in_kit(Piece piece) { return piece == Piece::none ? 0 : 1 + index(piece); }

std::string kit_id(Piece piece) { return parlor::join(parlor::words(piece_name(piece)), "-"); }

Placement placement_of(const parlor::EditorLayout& layout) {
  Placement pieces;
  for (Square square = 0; square < square_count; ++square) {
    const std::size_t held = layout.pieces[square];
    if (held != 0) pieces.put(static_cast<Piece>(held - 1), square);
  }
  return pieces;
}

/// The outermost rook that could castle on that wing, or none.
Bits castling_rook(const Placement& pieces, const Wing& wing, Variant variant) {
  const Bits corners = file_bits(0) | file_bits(7);
  const Bits kings = pieces.all(wing.side, Kind::king) & own_rank(wing.side, 0) & ~corners;
  if (kings == 0) return 0;
  const Square king = first_square(kings);
  const Bits rooks = pieces.all(wing.side, Kind::rook) & wing.beside(king);
  if (rooks == 0) return 0;
  const Square rook = wing.kingside ? last_square(rooks) : first_square(rooks);
  return variant == Variant::chess960 || standard_castling(king, rook) ? bit(rook) : 0;
}

void draw_supply(const BoardPicture& board, const parlor::View& view, Seat side) {
  constexpr float pitch = 0.86F;
  const auto place = [&](std::size_t at) {
    return board.tray_place(side, pitch * static_cast<float>(at));
  };
  board.draw_tray(place(0), place(all_kinds.size() - 1));
  for (const Kind kind : all_kinds) {
    const Piece piece = piece_of(side, kind);
    const parlor::Rect box = parlor::Rect::around(place(index(kind)), 0.35F, pitch / 2);
    const bool in_hand = view.selection == kit_id(piece);
    if (in_hand) {
      board.canvas().box(box, view.palette.accent.faded(0.35F), 0.2F);
      board.canvas().box(box, outline(view.palette.accent, 0.06F), 0.2F);
    }
    board.draw({piece, box.center(), 0.76F});
    const std::string name = piece_name(piece);
    board.canvas().target({.id = kit_id(piece),
                           .box = box,
                           .label = in_hand ? parlor::label_selected(name) : name,
                           .vacant = true});
  }
}

}  // namespace

parlor::EditorKit Editor::kit(const parlor::Options& /*options*/) {
  parlor::EditorKit kit{.pieces = {{"empty", phrase("Empty")}}};
  for (Square square = 0; square < square_count; ++square) {
    kit.places.push_back(square_name(square));
  }
  for (std::size_t at = 0; at < piece_count; ++at) {
    kit.pieces.push_back({kit_id(static_cast<Piece>(at)), piece_name(static_cast<Piece>(at))});
  }
  for (const Wing& wing : wings) kit.switches.push_back({wing.id, wing.name});
  return kit;
}

parlor::EditorLayout Editor::layout_of(const Game& game) {
  const Setup& setup = game.board().setup();
  parlor::EditorLayout layout{.turn = setup.turn};
  for (Square square = 0; square < square_count; ++square) {
    layout.pieces.push_back(place_in_kit(setup.pieces.at(square)));
  }
  for (const Wing& wing : wings) {
    layout.switches.push_back((setup.castling_rooks & wing.beside(setup.pieces.king(wing.side))) !=
                              0);
  }
  return layout;
}

parlor::Result<Game> Editor::game_of(const parlor::EditorLayout& layout) {
  const Variant variant = Game::start(layout.options).variant();
  Setup setup{.pieces = placement_of(layout), .turn = layout.turn};
  for (std::size_t at = 0; at < wings.size(); ++at) {
    if (layout.switches[at])
      setup.castling_rooks |= castling_rook(setup.pieces, wings[at], variant);
  }
  if (const auto refusal = impossibility(setup)) return *refusal;
  return Game(Position(setup), variant);
}

void Editor::draw(parlor::Canvas& canvas, const parlor::EditorLayout& layout,
                  const parlor::View& view) {
  const BoardPicture board(canvas, view);
  const Placement pieces = placement_of(layout);
  const auto dragged = square_named(view.dragged);
  const Bits carried = dragged ? bit(*dragged) & pieces.occupied() : 0;
  board.draw_squares();
  board.add_targets(pieces, pieces.occupied());
  for (const Seat side : {white, black}) draw_supply(board, view, side);
  for (const Square square : Squares{pieces.occupied() & ~carried}) {
    board.draw({pieces.at(square), board.centre(square)});
  }
  for (const Square square : Squares{carried}) board.draw(board.carried(pieces.at(square)));
}

}  // namespace chess
