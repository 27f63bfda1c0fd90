#include "controls.hpp"

#include <array>

#include "selection.hpp"

namespace chess {
namespace {

using parlor::arg;
using parlor::Event;
using parlor::phrase;
using parlor::Reaction;

/// Where a piece could go on an empty board, a pawn's captures included.
Bits free_reach(Piece piece, Square from) {
  const Seat side = side_of(piece);
  const Bits step = kind_of(piece) == Kind::pawn ? ahead(side, bit(from)) : 0;
  return attacks_of(piece, from, 0) | step | ahead(side, step & own_rank(side, 2));
}

std::string how_it_moves(Kind kind) {
  constexpr std::array ways = {phrase("A pawn moves one square ahead, or two at first."),
                               phrase("A knight moves in an L: two squares, then one aside."),
                               phrase("A bishop moves only along diagonals."),
                               phrase("A rook moves only along its row or its column."),
                               phrase("A queen moves along rows, columns and diagonals."),
                               phrase("A king moves one square at a time.")};
  return ways[index(kind)];
}

std::string cannot_help(Kind kind) {
  switch (kind) {
    case Kind::pawn: return phrase("Your king is in check, and this pawn cannot help.");
    case Kind::knight: return phrase("Your king is in check, and this knight cannot help.");
    case Kind::bishop: return phrase("Your king is in check, and this bishop cannot help.");
    case Kind::rook: return phrase("Your king is in check, and this rook cannot help.");
    default: return phrase("Your king is in check, and this queen cannot help.");
  }
}

std::string is_pinned(Kind kind) {
  switch (kind) {
    case Kind::pawn: return phrase("This pawn is pinned: it shields your king.");
    case Kind::knight: return phrase("This knight is pinned: it shields your king.");
    case Kind::bishop: return phrase("This bishop is pinned: it shields your king.");
    case Kind::rook: return phrase("This rook is pinned: it shields your king.");
    default: return phrase("This queen is pinned: it shields your king.");
  }
}

std::string has_nowhere_to_go(Kind kind) {
  switch (kind) {
    case Kind::pawn: return phrase("This pawn has nowhere to go.");
    case Kind::knight: return phrase("This knight has nowhere to go.");
    case Kind::bishop: return phrase("This bishop has nowhere to go.");
    case Kind::rook: return phrase("This rook has nowhere to go.");
    case Kind::queen: return phrase("This queen has nowhere to go.");
    default: return phrase("This king has nowhere to go.");
  }
}

bool tries_castling(const Position& position, Square from, Square to) {
  const Seat side = position.turn();
  if (from != position.pieces().king(side) || !holds(own_rank(side, 0), from)) return false;
  if (holds(position.setup().castling_rooks & own_rank(side, 0), to)) return true;
  return rank_of(to) == rank_of(from) && gap(from, to) > 1 &&
         (file_of(to) == 2 || file_of(to) == 6);
}

/// Why the piece cannot go there even if checks did not matter.
std::optional<std::string> obstacle(const Position& position, Square from, Square to) {
  const Placement& pieces = position.pieces();
  const Kind kind = pieces.kind_at(from);
  if (!holds(free_reach(pieces.at(from), from), to)) return how_it_moves(kind);
  if ((between(from, to) & pieces.occupied()) != 0) return phrase("Another piece is in the way.");
  if (holds(pieces.all(position.turn()), to)) return phrase("You cannot capture your own piece.");
  if (kind != Kind::pawn) return std::nullopt;
  const bool occupied = holds(pieces.occupied(), to);
  if (file_of(from) == file_of(to)) {
    if (occupied) return phrase("A pawn cannot capture straight ahead.");
  } else if (!occupied && !holds(position.setup().en_passant, to)) {
    return phrase("A pawn moves diagonally only to capture.");
  }
  return std::nullopt;
}

Reaction send(const Game& game, Square from, Square to) {
  const Position& position = game.board();
  const std::string squares = square_name(from) + square_name(to);
  if (is_legal(position, Move(from, to, Manner::to_queen))) {
    return {.selection = squares, .prompt = phrase("Choose what your pawn becomes.")};
  }
  const auto move = game.read(squares);
  if (move) return Reaction::play(game.name(*move));
  if (tries_castling(position, from, to)) return Reaction::refuse(move.reason());
  return Reaction::refuse(obstacle(position, from, to).value_or(move.reason()));
}

/// A piece without a move can still be chosen, so that trying one gets its own reason.
Reaction choose(const Position& position, Square square) {
  const Placement& pieces = position.pieces();
  if (!holds(pieces.all(position.turn()), square)) {
    return {.selection = "",
            .refusal = phrase("Choose one of {side}'s pieces first.",
                              arg<"side">(side_name(position.turn())))};
  }
  Reaction chosen = Reaction::select(square_name(square));
  if (!legal_moves(position, bit(square)).empty()) return chosen;
  const Kind kind = pieces.kind_at(square);
  if (position.in_check() && kind != Kind::king) {
    chosen.prompt = cannot_help(kind);
  } else if (holds(position.pinned(), square)) {
    chosen.prompt = is_pinned(kind);
  } else {
    chosen.prompt = has_nowhere_to_go(kind);
  }
  return chosen;
}

Reaction click(const Game& game, std::optional<Square> chosen, Square square) {
  const Position& position = game.board();
  if (!chosen) return choose(position, square);
  if (*chosen == square) return Reaction::select("");
  const Reaction sent = send(game, *chosen, square);
  const bool own = holds(position.pieces().all(position.turn()), square);
  return own && sent.move.empty() ? choose(position, square) : sent;
}

/// The keyboard's focus may be on a square under the picker. Anything outside it takes the pawn
/// back.
Reaction promote(const Game& game, Square from, Square to, const std::string& target) {
  for (std::size_t choice = 0; choice < promotions.size(); ++choice) {
    const Kind kind = promotions[choice];
    if (target == kind_name(kind) || target == square_name(picker_square(to, choice))) {
      return Reaction::play(game.name(Move(from, to, static_cast<Manner>(kind))));
    }
  }
  return Reaction::select("");
}

}  // namespace

Reaction react_to(const Event& event, const Game& game, const parlor::Scene<Game>& scene) {
  if (event.target.empty()) return {};
  if (scene.outcome.over()) return Reaction::refuse(phrase("The game is over."));
  const auto [chosen, promotion] = Selection::read(scene.selection, game.board());
  if (chosen && promotion && event.kind == Event::Kind::click) {
    return promote(game, *chosen, *promotion, event.target);
  }
  const auto square = square_named(event.target);
  if (!square) return {};
  switch (event.kind) {
    case Event::Kind::click: return click(game, chosen, *square);
    case Event::Kind::grab: return choose(game.board(), *square);
    case Event::Kind::drop:
      return chosen && chosen != square ? send(game, *chosen, *square) : Reaction{};
    default: return {};
  }
}

}  // namespace chess
