// The rules of Othello, and its notation.
#include "othello/rules.hpp"

#include <algorithm>

namespace othello {

using parlor::Outcome;
using parlor::Refusal;
using parlor::Result;
using parlor::Seat;

namespace {

char small_letter(char letter) {
  return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
}

bool names_pass(std::string_view text) {
  return std::ranges::equal(text, std::string_view("pass"), {}, small_letter);
}

std::string_view without_outer_spaces(std::string_view text) {
  constexpr std::string_view spaces = " \t\r\n";
  text.remove_prefix(std::min(text.find_first_not_of(spaces), text.size()));
  return text.substr(0, text.find_last_not_of(spaces) + 1);
}

}  // namespace

std::string move_name(Move move) {
  if (move == pass) return "pass";
  return {static_cast<char>('a' + column_of(move)), static_cast<char>('1' + row_of(move))};
}

std::optional<Move> square_named(std::string_view text) {
  if (text.size() != 2) return std::nullopt;
  const int column = small_letter(text[0]) - 'a';
  const int row = text[1] - '1';
  if (column < 0 || column > 7 || row < 0 || row > 7) return std::nullopt;
  return static_cast<Move>(row * 8 + column);
}

std::string colour_name(Seat seat) { return seat == Seat::first ? "Black" : "White"; }

Result<Game> Game::parse(std::string_view text, const parlor::Options& /*options*/) {
  text = without_outer_spaces(text);
  const std::string_view squares = text.substr(0, text.find_first_of(" \t"));
  if (squares.size() != square_count) {
    return Refusal{"A position has 64 squares, then a space and the side to move; this one has " +
                   std::to_string(squares.size()) + "."};
  }
  Board black_first;
  for (Move square = 0; square < square_count; ++square) {
    const char mark = small_letter(squares[square]);
    if (mark == 'x') {
      black_first.own |= bit(square);
    } else if (mark == 'o') {
      black_first.other |= bit(square);
    } else if (mark != '-') {
      return Refusal{"Square " + move_name(square) + " must be X, O or -."};
    }
  }
  const std::string_view side = without_outer_spaces(text.substr(square_count));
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

Outcome Game::outcome() const {
  if (legal_moves(board_) != 0 || legal_moves(board_.passed()) != 0) return {};
  const int lead = board_.final_score();
  if (lead == 0) return Outcome::draw("equal discs");
  return Outcome::win(lead > 0 ? turn_ : other(turn_), "more discs");
}

Result<Move> Game::read(std::string_view text) const {
  if (outcome().over()) return Refusal{"The game is over."};
  if (names_pass(text)) {
    if (must_pass()) return pass;
    return Refusal{colour_name(turn_) + " has a move, and so cannot pass."};
  }
  const std::optional<Move> square = square_named(text);
  if (!square) return Refusal{"A move is a square from a1 to h8, or pass."};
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
