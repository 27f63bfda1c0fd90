// The coach's sentences.
#include "checkerboard/reasons.hpp"

#include <set>

#include "checkerboard/shots.hpp"

namespace checkerboard {
namespace {

using parlor::arg;
using parlor::phrase;

using Said = std::optional<parlor::Reason>;

std::vector<std::string> square_names(const Squares& squares, const Path& marked) {
  std::vector<std::string> names;
  for (const int square : std::set(marked.begin(), marked.end())) {
    names.push_back(squares.name(square));
  }
  return names;
}

Said advice_for(const Sequel& line) {
  const Ply& move = line.plies.front();
  const Fortune own = fortune_of(move.mover(), line);
  if (own.pays()) {
    return {
        {"wins-pieces",
         // TRANSLATORS: "It" is a move. {shot} is such as "a shot that wins two pieces for one".
         own.lost > 0 ? phrase("It starts {shot}.", arg<"shot">(shot_name(own)))
                      // TRANSLATORS: {pieces} is such as "a piece" or "two pieces for one".
                      : phrase("It wins {pieces}.", arg<"pieces">(haul_of(own))),
         square_names(move.before.dialect.squares, own.taken)}};
  }
  if (!move.crowns()) return std::nullopt;
  return {{"crown", phrase("It crowns a king.")}};
}

Said fault_of(const Sequel& line, const Sequel& better) {
  const Dialect& dialect = line.plies.front().before.dialect;
  const parlor::Seat mover = line.plies.front().mover();
  const std::string side = dialect.colour(mover);
  const std::string opponent = dialect.colour(other(mover));
  const Fortune theirs = fortune_of(other(mover), line);
  const Fortune theirs_else = fortune_of(other(mover), better);
  if (theirs.pays() && theirs.worth > theirs_else.worth) {
    const auto marks = square_names(dialect.squares, theirs.taken);
    if (theirs.lost > 0) {
      return {{"shot", walking_into(theirs, opponent), marks}};
    }
    return {{"piece-lost",
             phrase("It lets {side} win {pieces}.", arg<"side">(opponent),
                    arg<"pieces">(haul_of(theirs))),
             marks}};
  }
  const Fortune own = fortune_of(mover, line);
  const Fortune own_else = fortune_of(mover, better);
  if (own_else.pays() && own_else.worth > own.worth) {
    const std::string chance =
        own_else.lost > 0
            ? phrase("{side} had {shot}.", arg<"side">(side), arg<"shot">(shot_name(own_else)))
            : phrase("{side} could have won {pieces}.", arg<"side">(side),
                     arg<"pieces">(haul_of(own_else)));
    return {{"missed-shot", chance, square_names(dialect.squares, own_else.taken)}};
  }
  if (!theirs.crowns.empty() && theirs_else.crowns.empty()) {
    const std::string square = dialect.squares.name(theirs.crowns.front());
    return {{"king-let-through",
             phrase("It lets {side} through to crown a king on square {square}.",
                    arg<"side">(opponent), arg<"square">(square)),
             {square}}};
  }
  if (own_else.crowns.empty() || !own.crowns.empty()) return std::nullopt;
  const std::string square = dialect.squares.name(own_else.crowns.front());
  return {{"missed-king",
           phrase("{side} could have gone on to crown a king on square {square}.",
                  arg<"side">(side), arg<"square">(square)),
           {square}}};
}

}  // namespace

Said reason_from(const Sequel& line, const Sequel& better) {
  // That the game ends within a move or two says more than what it does to the pieces.
  const auto ends_soon = [](const Sequel& sequel) {
    constexpr std::size_t soon = 4;
    return sequel.ends_game && sequel.plies.size() <= soon;
  };
  if (line.plies.empty() || ends_soon(line) || ends_soon(better)) return std::nullopt;
  return better.plies.empty() ? advice_for(line) : fault_of(line, better);
}

}  // namespace checkerboard
