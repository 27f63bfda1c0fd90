// The coach's sentences.
#include "checkerboard/reasons.hpp"

#include <array>
#include <set>

namespace checkerboard {
namespace {

using Said = std::optional<parlor::Reason>;

std::vector<std::string> square_names(const Squares& squares, const Path& marked) {
  std::vector<std::string> names;
  for (const int square : std::set(marked.begin(), marked.end())) {
    names.push_back(squares.name(square));
  }
  return names;
}

std::string count_word(std::size_t count) {
  constexpr std::array words = {"one", "two", "three", "four", "five", "six"};
  return count <= words.size() ? words[count - 1] : std::to_string(count);
}

/// "two pieces for one", "a piece".
std::string haul_of(const Fortune& fortune) {
  const std::size_t taken = fortune.taken.size();
  const std::string pieces = taken == 1 ? "a piece" : count_word(taken) + " pieces";
  return fortune.lost == 0 ? pieces : pieces + " for " + count_word(fortune.lost);
}

struct ShotWords {
  std::string name;
  std::string point;  ///< What the name means, as the end of the sentence.
};

ShotWords words_for(Shot shot) {
  switch (shot) {
    case Shot::majority: return {"a majority shot", ", as the larger capture is compulsory"};
    case Shot::trap: return {"a king trap", ", and catches a king"};
    case Shot::king: return {"a king shot", ", and crowns a king"};
    case Shot::turkish: return {"a Turkish stroke", ", as taken pieces block the king"};
    default: return {"a shot", ""};
  }
}

/// "a king shot that wins three pieces for two, and crowns a king."
std::string shot_text(const Fortune& fortune, const std::string& joint) {
  const auto [name, point] = words_for(fortune.shot);
  return name + joint + (fortune.wins_pieces() ? " wins " : " takes ") + haul_of(fortune) + point +
         '.';
}

Said advice_for(const Sequel& line) {
  const Ply& move = line.plies.front();
  const Fortune own = fortune_of(move.mover(), line);
  if (own.pays()) {
    return {
        {"wins-pieces",
         own.lost > 0 ? "It starts " + shot_text(own, " that") : "It wins " + haul_of(own) + '.',
         square_names(move.before.dialect.squares, own.taken)}};
  }
  if (!move.crowns()) return std::nullopt;
  return {{"crown", "It crowns a king."}};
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
      return {{"shot", "It walks into " + shot_text(theirs, ": " + opponent), marks}};
    }
    return {{"piece-lost", "It lets " + opponent + " win " + haul_of(theirs) + '.', marks}};
  }
  const Fortune own = fortune_of(mover, line);
  const Fortune own_else = fortune_of(mover, better);
  if (own_else.pays() && own_else.worth > own.worth) {
    const std::string chance = own_else.lost > 0 ? " had " + shot_text(own_else, " that")
                                                 : " could have won " + haul_of(own_else) + '.';
    return {{"missed-shot", side + chance, square_names(dialect.squares, own_else.taken)}};
  }
  if (!theirs.crowns.empty() && theirs_else.crowns.empty()) {
    const std::string square = dialect.squares.name(theirs.crowns.front());
    return {{"king-let-through",
             "It lets " + opponent + " through to crown a king on square " + square + '.',
             {square}}};
  }
  if (own_else.crowns.empty() || !own.crowns.empty()) return std::nullopt;
  const std::string square = dialect.squares.name(own_else.crowns.front());
  return {{"missed-king",
           side + " could have gone on to crown a king on square " + square + '.',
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
