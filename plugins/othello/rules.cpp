// The rules of Othello, and its notation.
#include "othello/rules.hpp"

#include "parlor/text.hpp"

namespace othello {

using parlor::Outcome;
using parlor::Refusal;
using parlor::Result;
using parlor::Seat;

std::string move_name(Move move) {
  if (move == pass) return "pass";
  return {static_cast<char>('a' + column_of(move)), static_cast<char>('1' + row_of(move))};
}

std::optional<Move> square_named(std::string_view text) {
  if (text.size() != 2) return std::nullopt;
  const int column = parlor::lower(text)[0] - 'a';
  const int row = text[1] - '1';
  if (column < 0 || column > 7 || row < 0 || row > 7) return std::nullopt;
  return static_cast<Move>(row * 8 + column);
}

std::string colour_name(Seat seat) { return seat == Seat::first ? "Black" : "White"; }

Result<Game> Game::parse(std::string_view text, const parlor::Options& /*options*/) {
  text = parlor::trim(text);
  const std::string squares = parlor::lower(text.substr(0, text.find_first_of(parlor::blanks)));
  if (squares.size() != square_count) {
    return Refusal{"A position has 64 squares, then a space and the side to move; this one has " +
                   std::to_string(squares.size()) + "."};
  }
  Board black_first;
  for (Move square = 0; square < square_count; ++square) {
    const char mark = squares[square];
    if (mark == 'x') {
      black_first.own |= bit(square);
    } else if (mark == 'o') {
      black_first.other |= bit(square);
    } else if (mark != '-') {
      return Refusal{"Square " + move_name(square) + " must be X, O or -."};
    }
  }
  const std::string_view side = parlor::trim(text.substr(square_count));
  if (side == "X" || side == "x") return Game(black_first, Seat::first);
  if (side == "O" || side == "o") return Game(black_first.passed(), Seat::second);
  return Refusal{"The side to move, X or O, must end the position."};
}

std::string Game::position() const {
  std::string text(square_count, '-');
  for (const int square : Squares{discs(Seat::first)}) text[square] = 'X';
  for (const int square : Squares{discs(Seat::second)}) text[square] = 'O';
  return text + (turn_ == Seat::first ? " X" : " O");
}

parlor::MoveList<Move, square_count> Game::moves() const {
  parlor::MoveList<Move, square_count> list;
  for (const int square : Squares{legal_moves(board_)}) list.add(static_cast<Move>(square));
  if (list.empty() && must_pass()) list.add(pass);
  return list;
}

void Game::play(Move move) {
  board_ = move == pass ? board_.passed() : board_.played(move, flips(board_, move));
  turn_ = other(turn_);
}

std::string Game::notice() const {
  return must_pass() ? colour_name(turn_) + " has no move and must pass." : "";
}

Outcome Game::outcome() const {
  if (legal_moves(board_) != 0 || legal_moves(board_.passed()) != 0) return {};
  const int lead = board_.final_score();
  if (lead == 0) return Outcome::draw("equal discs");
  return Outcome::win(lead > 0 ? turn_ : other(turn_), "more discs");
}

Result<Move> Game::read(std::string_view text) const {
  if (outcome().over()) return Refusal{"The game is over."};
  if (parlor::lower(text) == move_name(pass)) {
    if (must_pass()) return pass;
    return Refusal{colour_name(turn_) + " has a move, and so cannot pass."};
  }
  const std::optional<Move> square = square_named(text);
  if (!square) return Refusal{parlor::quote(text) + " is not a square from a1 to h8."};
  if (must_pass()) return Refusal{colour_name(turn_) + " has no move and must pass."};
  if ((board_.empty() & bit(*square)) == 0) {
    return Refusal{"There is already a disc on " + move_name(*square) + "."};
  }
  if (flips(board_, *square) == 0) {
    return Refusal{"A disc on " + move_name(*square) + " would flip nothing."};
  }
  return *square;
}

}  // namespace othello
