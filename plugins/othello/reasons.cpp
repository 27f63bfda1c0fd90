#include "othello/reasons.hpp"

#include <span>

namespace othello {
namespace {

using parlor::arg;
using parlor::phrase;
using parlor::phrase_count;

using Asked = parlor::Case<Move>;
using Said = std::optional<parlor::Reason>;
using Line = std::span<const Move>;

/// With no more moves than this, a side is running out of them.
constexpr int few_moves = 4;
/// A smaller difference in moves is seldom what makes one move better than another.
constexpr int telling_gap = 3;
/// With fewer empty squares than this, everybody is short of moves.
constexpr int open_board = 12;

bool is_corner(Move move) { return move != pass && (corners & bit(move)) != 0; }

std::vector<std::string> square_names(Bits squares) {
  std::vector<std::string> names;
  for (const int square : Squares{squares}) names.push_back(move_name(square));
  return names;
}

/// The corners that the opponent takes in the line. A pass is a ply, so those are the odd ones.
Bits corners_lost(Line line) {
  Bits lost = 0;
  for (std::size_t at = 1; at < line.size(); at += 2)
    lost |= is_corner(line[at]) ? bit(line[at]) : 0;
  return lost;
}

bool mover_passes(Line line) {
  for (std::size_t at = 2; at < line.size(); at += 2) {
    if (line[at] == pass) return true;
  }
  return false;
}

/// Those of the side to move after that many plies.
Bits moves_after(Game game, Line line, std::size_t plies) {
  for (const Move move : line.first(plies)) game.play(move);
  return legal_moves(game.board());
}

Said corner_given(const Game& game, const Asked& asked) {
  const std::string opponent = colour_name(other(game.turn()));
  const Bits lost = corners_lost(asked.line) & ~corners_lost(asked.better);
  const Bits at_once =
      lost & corners_lost(Line(asked.line).first(std::min<std::size_t>(2, asked.line.size())));
  if (at_once != 0 && (at_once & moves_after(game, asked.better, 1)) == 0) {
    const std::string corner = move_name(asked.line[1]);
    return {{"corner-given",
             // TRANSLATORS: "It" is a move, here and in the coach's other sentences.
             phrase("It lets {side} take the corner {square}.", arg<"side">(opponent),
                    arg<"square">(corner)),
             {corner}}};
  }
  const Bits beside = lost & neighbours(bit(asked.line.front()));
  if (beside == 0) return std::nullopt;
  const std::string corner = move_name(*Squares{beside});
  return {
      {"beside-corner",
       phrase("It is next to the empty corner {square}, and {side} goes on to take that corner.",
              arg<"square">(corner), arg<"side">(opponent)),
       {corner}}};
}

Said corner_missed(const Game& game, const Asked& asked) {
  if (!is_corner(asked.better.front()) || is_corner(asked.line.front())) return std::nullopt;
  const std::string corner = move_name(asked.better.front());
  return {{"missed-corner",
           phrase("{side} could have taken the corner {square}.",
                  arg<"side">(colour_name(game.turn())), arg<"square">(corner)),
           {corner}}};
}

/// The empty corner that the square touches diagonally, if any.
Bits corner_behind(const Game& game, Move move) {
  constexpr Bits x_squares = 0x0042'0000'0000'4200;
  return neighbours(bit(move) & x_squares) & corners & game.board().empty();
}

Said corner_risked(const Game& game, const Asked& asked) {
  const Bits behind = corner_behind(game, asked.line.front());
  if (behind == 0 || corner_behind(game, asked.better.front()) != 0) return std::nullopt;
  const std::string corner = move_name(*Squares{behind});
  return {
      {"corner-risked",
       phrase("It is diagonally next to the empty corner {square}, which puts that corner at risk.",
              arg<"square">(corner)),
       {corner}}};
}

Said out_of_moves(const Game& game, const Asked& asked) {
  const std::string side = colour_name(game.turn());
  if (mover_passes(asked.line) && !mover_passes(asked.better)) {
    return {{"forced-pass",
             phrase("In the play that follows {side} runs out of moves, and has to pass.",
                    arg<"side">(side))}};
  }
  if (asked.line.size() < 2 || asked.better.size() < 2) return std::nullopt;
  const Bits left = moves_after(game, asked.line, 2);
  const Bits kept = moves_after(game, asked.better, 2);
  if (left == 0 || count(left) > few_moves || count(kept) < count(left) + telling_gap)
    return std::nullopt;
  return {{"few-moves",
           // TRANSLATORS: {kept} is a number of moves too.
           phrase_count("{side} is running out of moves: the reply leaves {count} move, where the "
                        "better move keeps {kept}.",
                        "{side} is running out of moves: the reply leaves {count} moves, where the "
                        "better move keeps {kept}.",
                        count(left), arg<"side">(side), arg<"kept">(count(kept))),
           square_names(left)}};
}

Said squeeze_missed(const Game& game, const Asked& asked) {
  const Bits given = moves_after(game, asked.line, 1);
  const Bits fewer = moves_after(game, asked.better, 1);
  const int gap = count(given) - count(fewer);
  if (fewer == 0 || gap < telling_gap || 2 * gap < count(fewer)) return std::nullopt;
  return {
      // TRANSLATORS: {fewer} is a number of moves too.
      {"missed-squeeze", phrase_count("It gives {side} {count} move to choose from, where the "
                                      "better move leaves only {fewer}.",
                                      "It gives {side} {count} moves to choose from, where the "
                                      "better move leaves only {fewer}.",
                                      count(given), arg<"side">(colour_name(other(game.turn()))),
                                      arg<"fewer">(count(fewer)))}};
}

Said advice_for(const Game& game, Move move) {
  const std::string opponent = colour_name(other(game.turn()));
  const Game next = parlor::after(game, move);
  if (is_corner(move))
    return {{"corner", phrase("It takes a corner, which can never be turned over.")}};
  if (next.must_pass())
    return {{"no-reply", phrase("It leaves {side} without a move.", arg<"side">(opponent))}};
  const Bits replies = legal_moves(next.board());
  if (count(replies) >= few_moves || next.board().empties() < open_board) return std::nullopt;
  for (const Move rival : game.moves()) {
    const Bits others = legal_moves(parlor::after(game, rival).board());
    if (count(others) < count(replies) + 2) continue;
    return {
        {"squeeze",
         phrase_count("It leaves {side} only {count} move.", "It leaves {side} only {count} moves.",
                      count(replies), arg<"side">(opponent)),
         square_names(replies)}};
  }
  return std::nullopt;
}

}  // namespace

Said reason_in(const Game& game, const Asked& asked) {
  const Move move = asked.line.front();
  if (move == pass || parlor::after(game, move).outcome().over()) return std::nullopt;
  if (!asked.mistake()) return advice_for(game, move);
  for (const auto idea :
       {corner_given, corner_missed, corner_risked, out_of_moves, squeeze_missed}) {
    if (Said said = idea(game, asked)) return said;
  }
  return std::nullopt;
}

}  // namespace othello
