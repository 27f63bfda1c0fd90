// The rules of Othello, and its notation.
#include "othello/rules.hpp"

#include "parlor/text.hpp"

namespace othello {

using parlor::arg;
using parlor::Outcome;
using parlor::phrase;
using parlor::Refusal;
using parlor::Result;
using parlor::Seat;

namespace {

/// The seat of a disc's mark, in lower case.
std::optional<Seat> seat_of_mark(char mark) {
  if (mark == 'x' || mark == '*' || mark == 'b') return Seat::first;
  return mark == 'o' || mark == 'w' ? std::optional(Seat::second) : std::nullopt;
}

/// "x", "white" or "black to move:".
std::optional<Seat> seat_to_move(std::string_view text) {
  text = parlor::trim(text, " \t\r\n.:");
  for (const std::string_view ending : {" to move", " to play"}) {
    if (text.ends_with(ending)) text.remove_suffix(ending.size());
  }
  const bool is_side = text.size() == 1 || text == "black" || text == "white";
  return is_side ? seat_of_mark(text[0]) : std::nullopt;
}

/// Takes the squares off the front of a position: one word, or a word for each row.
std::string take_squares(std::string_view& text) {
  std::string squares;
  do {
    text = parlor::trim(text);
    const std::string_view word = text.substr(0, text.find_first_of(" \t\r\n,"));
    squares += word;
    text = parlor::trim(text.substr(word.size()), " \t\r\n,");
  } while (!text.empty() && squares.size() % 8 == 0 && squares.size() < square_count &&
           text.size() >= 8);
  return squares;
}

}  // namespace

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

bool names_pass(std::string_view text) {
  const std::string word = parlor::lower(text);
  return word == "pass" || word == "pa" || word == "ps";
}

std::string colour_name(Seat seat) {
  return seat == Seat::first ? phrase("Black") : phrase("White");
}

Result<Game> Game::parse(std::string_view text, const parlor::Options& /*options*/) {
  const std::string lowered = parlor::lower(text);
  std::string_view side = lowered;
  std::string squares = take_squares(side);
  if (side.empty() && squares.size() == square_count + 1 && seat_of_mark(squares.back())) {
    side = parlor::trim(lowered).substr(parlor::trim(lowered).size() - 1);
    squares.pop_back();
  }
  if (squares.size() != square_count) {
    return Refusal{phrase(
        "A position has 64 squares, then a space and the side to move; this one has {number}.",
        arg<"number">(squares.size()))};
  }
  Board black_first;
  for (Move square = 0; square < square_count; ++square) {
    const char mark = squares[square];
    if (const auto seat = seat_of_mark(mark)) {
      (seat == Seat::first ? black_first.own : black_first.other) |= bit(square);
    } else if (mark != '-' && mark != '.' && mark != '_') {
      return Refusal{
          phrase("Square {square} must be X, O or -.", arg<"square">(move_name(square)))};
    }
  }
  if (const auto turn = seat_to_move(side)) {
    return Game(turn == Seat::first ? black_first : black_first.passed(), *turn);
  }
  return Refusal{phrase("The side to move, X or O, must end the position.")};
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
  return must_pass() ? phrase("{side} has no move and must pass.", arg<"side">(colour_name(turn_)))
                     : "";
}

Outcome Game::outcome() const {
  if (legal_moves(board_) != 0 || legal_moves(board_.passed()) != 0) return {};
  const int lead = board_.final_score();
  if (lead == 0) return Outcome::draw(phrase("equal discs"));
  // TRANSLATORS: Why a game was won.
  return Outcome::win(lead > 0 ? turn_ : other(turn_), phrase("more discs"));
}

Result<Move> Game::read(std::string_view text) const {
  if (outcome().over()) return Refusal{phrase("The game is over.")};
  if (names_pass(text)) {
    if (must_pass()) return pass;
    return Refusal{
        phrase("{side} has a move, and so cannot pass.", arg<"side">(colour_name(turn_)))};
  }
  const std::optional<Move> square = square_named(text);
  if (!square)
    return Refusal{
        phrase("{text} is not a square from a1 to h8.", arg<"text">(parlor::quote(text)))};
  if (must_pass()) return Refusal{notice()};
  if ((board_.empty() & bit(*square)) == 0) {
    return Refusal{
        phrase("There is already a disc on {square}.", arg<"square">(move_name(*square)))};
  }
  if (flips(board_, *square) == 0) {
    return Refusal{
        phrase("A disc on {square} would flip nothing.", arg<"square">(move_name(*square)))};
  }
  return *square;
}

}  // namespace othello
