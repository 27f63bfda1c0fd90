#include "coach/reasons.hpp"

#include <algorithm>
#include <span>

#include "board/moves.hpp"
#include "board/words.hpp"
#include "coach/haul.hpp"
#include "coach/nouns.hpp"
#include "coach/tactic.hpp"
#include "coach/telling.hpp"
#include "wording.hpp"

namespace chess {
namespace {

using parlor::arg;
using parlor::phrase;
using parlor::Proof;
using Said = std::optional<parlor::Reason>;
using Line = std::span<const Move>;

std::optional<Telling> telling_of(const Position& position, Line line, int debt = 0) {
  const auto tactic = tactic_in(position, line, debt);
  return tactic ? std::optional(Telling(position, line.front(), *tactic)) : std::nullopt;
}

/// A mate by the side to move, as far as its line shows it.
struct Mating {
  std::string words;  ///< "checkmate in 2 moves, ending with the queen on h7".
  std::vector<std::string> marks;
};

Mating mating_in(Position position, Line line) {
  const Seat winner = position.turn();
  for (const Move move : line) position.play(move);
  if (!is_checkmate(position) || position.turn() == winner)
    return {phrase("a forced checkmate"), {}};
  const Square square = first_square(position.checkers());
  const std::size_t moves = (line.size() + 1) / 2;
  return {checkmate_in(moves, position.pieces(), square),
          {square_name(square), square_name(position.pieces().king(position.turn()))}};
}

bool threatens_mate(const Position& position) {
  return std::ranges::any_of(legal_moves(position),
                             [&](Move move) { return is_checkmate(position.after(move)); });
}

/// The first pawn that the side promotes in a line which it begins with ply `first`.
std::optional<Square> promotion_in(Line line, std::size_t first) {
  for (std::size_t ply = first; ply < line.size(); ply += 2) {
    if (line[ply].promotes()) return line[ply].to();
  }
  return std::nullopt;
}

Said advice_for(const Position& position, Line line, Proof proof) {
  const Position next = position.after(line.front());
  if (is_checkmate(next)) return {{"mate", phrase("It is checkmate.")}};
  if (proof == Proof::win) {
    const auto [words, marks] = mating_in(position, line);
    // TRANSLATORS: "It" is a move. {checkmate} is such as "a forced checkmate".
    return {{"mate", phrase("It leads to {checkmate}.", arg<"checkmate">(words)), marks}};
  }
  if (proof != Proof::none) return std::nullopt;
  if (const Haul haul(position, line); haul.gain() > 0) {
    if (const auto telling = telling_of(position, line)) return telling->advised();
    if (haul.by_captures())
      return {{"material",
               // TRANSLATORS: {pieces} is such as "two pawns" or "a rook for a knight".
               phrase("In the play that follows it wins {pieces}.", arg<"pieces">(haul.words()))}};
    if (const auto square = promotion_in(line, 0)) {
      return {{"promotion", phrase("It gets a pawn to the far row."), {square_name(*square)}}};
    }
  }
  if (!position.in_check() && threatens_mate(position.after_passing()) && !threatens_mate(next)) {
    return {{"mate-stopped", phrase("It stops the checkmate that {side} threatens.",
                                    arg<"side">(side_name(next.turn())))}};
  }
  return std::nullopt;
}

Said material_lost(const Position& position, Line line, const Haul& haul) {
  const Position next = position.after(line.front());
  const Kind taken = position.captured_by(line.front());
  const int debt = taken == Kind::none ? 0 : points_of(taken);
  if (const auto telling = telling_of(next, line.subspan(1), debt)) return telling->allowed();
  const std::string opponent = side_name(next.turn());
  if (haul.by_captures()) {
    return {{"material", phrase("In the play that follows {side} wins {pieces}.",
                                arg<"side">(opponent), arg<"pieces">(haul.words()))}};
  }
  const auto square = promotion_in(line, 1);
  if (!square) return std::nullopt;
  return {{"promotion",
           phrase("It lets {side} get a pawn to the far row.", arg<"side">(opponent)),
           {square_name(*square)}}};
}

Said material_missed(const Position& position, Line better, const Haul& haul) {
  if (const auto telling = telling_of(position, better)) return telling->missed();
  const std::string side = side_name(position.turn());
  if (haul.by_captures())
    return {{"missed-material", phrase("{side} could have won {pieces}.", arg<"side">(side),
                                       arg<"pieces">(haul.words()))}};
  const auto square = promotion_in(better, 0);
  if (!square) return std::nullopt;
  return {{"missed-promotion",
           phrase("{side} could have got a pawn to the far row.", arg<"side">(side)),
           {square_name(*square)}}};
}

Said fault_of(const Position& position, const parlor::Case<Move>& asked) {
  const Position next = position.after(asked.line.front());
  if (asked.proof == Proof::loss) {
    const auto [words, marks] = mating_in(next, Line(asked.line).subspan(1));
    // TRANSLATORS: {what} is such as "a forced checkmate".
    return {{"mate-allowed", phrase("It allows {what}.", arg<"what">(words)), marks}};
  }
  if (!can_move(next) && !next.in_check()) {
    return {{"stalemate",
             phrase("It is stalemate, and so a draw: {side} is not in check, and has no move.",
                    arg<"side">(side_name(next.turn()))),
             {square_name(next.pieces().king(next.turn()))}}};
  }
  if (asked.proof == Proof::win) return std::nullopt;
  if (asked.better_proof == Proof::win) {
    const auto [words, marks] = mating_in(position, asked.better);
    return {{"mate-missed",
             phrase("{side} had {checkmate}.", arg<"side">(side_name(position.turn())),
                    arg<"checkmate">(words)),
             marks}};
  }
  const Haul played(position, asked.line);
  const Haul better(position, asked.better);
  if (played.gain() >= better.gain()) {
    // The opponent's best play may give back a piece that it has won at once.
    const Line exchange = Line(asked.line).first(std::min<std::size_t>(2, asked.line.size()));
    const Haul at_once(position, exchange);
    if (at_once.gain() > -points_of(Kind::knight)) return std::nullopt;
    return material_lost(position, exchange, at_once);
  }
  return -played.gain() >= better.gain() ? material_lost(position, asked.line, played)
                                         : material_missed(position, asked.better, better);
}

}  // namespace

Said reason_in(const Position& position, const parlor::Case<Move>& asked) {
  return asked.mistake() ? fault_of(position, asked)
                         : advice_for(position, asked.line, asked.proof);
}

}  // namespace chess
