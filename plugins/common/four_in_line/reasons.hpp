// The coach's reasons in a game where pieces drop onto each other and four in a line win.
#pragma once

#include <bit>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include <parlor/coach.hpp>
#include <parlor/rules.hpp>
#include <parlor/text.hpp>

namespace four_in_line {

/// A bit for each place. A mark is the number of its place's bit.
using Places = std::uint64_t;

constexpr Places lowest(Places places) { return places & -places; }

inline std::vector<std::string> marks_of(Places places) {
  std::vector<std::string> marks;
  for (; places != 0; places &= places - 1)
    marks.push_back(std::to_string(std::countr_zero(places)));
  return marks;
}

inline Places places_of(const std::vector<std::string>& marks) {
  Places places = 0;
  for (const std::string& mark : marks) {
    const auto place = parlor::number(mark);
    if (place && *place >= 0 && *place < 64) places |= Places{1} << *place;
  }
  return places;
}

/// How one game's positions look to the coach, and what it calls things.
template <class B>
concept Board = requires(const typename B::Game game, typename B::Game::Move move, Places places,
                         parlor::Seat seat) {
  { B::playable(game) } -> std::same_as<Places>;
  /// The free places that would give the seat a four, playable yet or not.
  { B::threats(game, seat) } -> std::same_as<Places>;
  /// A four that the seat would make with that one place.
  { B::four_through(game, seat, places) } -> std::same_as<Places>;
  /// All the places into which that move can ever drop a piece.
  { B::stack(move) } -> std::same_as<Places>;
  { B::above(places) } -> std::same_as<Places>;
  { B::seat_name(seat) } -> std::same_as<std::string>;
  { B::where(places) } -> std::same_as<std::string>;      ///< "in column 3"
  { B::four_name(places) } -> std::same_as<std::string>;  ///< "four in a row"
};

template <Board B>
class Coach {
 public:
  using Game = typename B::Game;
  using Move = typename Game::Move;
  using Said = std::optional<parlor::Reason>;

  Coach(const Game& game, const parlor::Case<Move>& asked) : game_(game), asked_(asked) {}

  Said reason() const {
    if (!asked_.mistake()) return advice();
    for (const auto idea : {&Coach::missed_win, &Coach::allowed_win, &Coach::allowed_fork,
                            &Coach::missed_fork, &Coach::spoiled_threat}) {
      if (Said said = (this->*idea)()) return said;
    }
    return std::nullopt;
  }

 private:
  /// Two threats that cannot both be met.
  struct Fork {
    Places first;
    Places second;
    bool after_blocks;  ///< Single threats lead up to it.

    std::vector<std::string> marks() const { return marks_of(first | second); }
    parlor::Argument<"threats"> words() const {
      const auto place = parlor::arg<"place">(B::where(first));
      if (second == B::above(first)) {
        // TRANSLATORS: {place} is such as "in column 3". Always the object of "make".
        return {parlor::phrase("two threats {place}, one on top of the other", place)};
      }
      // TRANSLATORS: Each place is such as "in column 3". Always the object of "make".
      return {parlor::phrase("two threats at once, {place} and {other}", place,
                             parlor::arg<"other">(B::where(second)))};
    }
  };

  static Places landing(const Game& game, Move move) { return B::playable(game) & B::stack(move); }
  static Places wins(const Game& game, parlor::Seat seat) {
    return B::threats(game, seat) & B::playable(game);
  }

  /// The one that the seat to move makes in the line, while the other has to block every time.
  static std::optional<Fork> fork_in(Game game, std::span<const Move> line) {
    const parlor::Seat attacker = game.turn();
    for (std::size_t at = 0; at < line.size(); at += 2) {
      game.play(line[at]);
      const Places open = wins(game, attacker);
      if (game.outcome().over() || open == 0 || wins(game, other(attacker)) != 0) break;
      const Places first = lowest(open);
      const Places rest =
          open != first ? open ^ first : B::above(first) & B::threats(game, attacker);
      if (rest != 0) return Fork{first, lowest(rest), at > 0};
      if (at + 1 == line.size() || landing(game, line[at + 1]) != first) break;
      game.play(line[at + 1]);
    }
    return std::nullopt;
  }

  parlor::Seat mover() const { return game_.turn(); }
  parlor::Argument<"side"> side() const { return {B::seat_name(mover())}; }
  parlor::Argument<"opponent"> opponent() const { return {B::seat_name(other(mover()))}; }
  static parlor::Argument<"line"> line_of(Places four) { return {B::four_name(four)}; }
  static std::string made(std::string_view what) {
    // TRANSLATORS: "It" is a move. {what} is such as "four in a row" or "two threats at once, …".
    return parlor::phrase("It makes {what}.", parlor::arg<"what">(what));
  }

  Places played() const { return landing(game_, asked_.line.front()); }
  Game reached() const { return parlor::after(game_, asked_.line.front()); }

  Said advice() const {
    if ((wins(game_, mover()) & played()) != 0) {
      const Places four = B::four_through(game_, mover(), played());
      return {{"win", made(B::four_name(four)), marks_of(four)}};
    }
    if (const auto fork = fork_in(game_, asked_.line)) {
      return {{"double-threat",
               fork->after_blocks
                   ? parlor::phrase("It keeps {opponent} blocking, until {side} makes {threats}.",
                                    opponent(), side(), fork->words())
                   : made(fork->words().text),
               fork->marks()}};
    }
    if ((wins(game_, other(mover())) & played()) == 0) return std::nullopt;
    const Places four = B::four_through(game_, other(mover()), played());
    // TRANSLATORS: {line} is such as "four in a row".
    return {{"block", parlor::phrase("It blocks {opponent}'s {line}.", opponent(), line_of(four)),
             marks_of(four)}};
  }

  Said missed_win() const {
    const Places place = wins(game_, mover()) & landing(game_, asked_.better.front());
    if (place == 0) return std::nullopt;
    const Places four = B::four_through(game_, mover(), place);
    return {{"missed-win",
             // TRANSLATORS: "Red could have won in column 3, with four in a row."
             parlor::phrase("{side} could have won {place}, with {line}.", side(),
                            parlor::arg<"place">(B::where(place)), line_of(four)),
             marks_of(four)}};
  }

  Said allowed_win() const {
    const Game next = reached();
    if (asked_.line.size() < 2) return std::nullopt;
    const Places place = wins(next, next.turn()) & landing(next, asked_.line[1]);
    if (place == 0) return std::nullopt;
    const Places four = B::four_through(next, next.turn(), place);
    if (place == B::above(played())) {
      return {{"under-threat",
               parlor::phrase("It plays under {opponent}'s winning place: {opponent} goes on top "
                              "and makes {line}.",
                              opponent(), line_of(four)),
               marks_of(four)}};
    }
    return {{"missed-block",
             // TRANSLATORS: "It misses the block in column 3, so Red makes four in a row."
             parlor::phrase("It misses the block {place}, so {opponent} makes {line}.",
                            parlor::arg<"place">(B::where(place)), opponent(), line_of(four)),
             marks_of(four)}};
  }

  Said allowed_fork() const {
    const auto fork = fork_in(reached(), std::span(asked_.line).subspan(1));
    if (!fork) return std::nullopt;
    return {
        {"allowed-double-threat",
         fork->after_blocks
             ? parlor::phrase("It lets {opponent} keep {side} blocking, and then make {threats}.",
                              opponent(), side(), fork->words())
             : parlor::phrase("It lets {opponent} make {threats}.", opponent(), fork->words()),
         fork->marks()}};
  }

  Said missed_fork() const {
    const auto fork = fork_in(game_, asked_.better);
    if (!fork) return std::nullopt;
    return {{"missed-double-threat",
             fork->after_blocks
                 ? parlor::phrase(
                       "{side} could have kept {opponent} blocking, and then made {threats}.",
                       side(), opponent(), fork->words())
                 : parlor::phrase("{side} could have made {threats}.", side(), fork->words()),
             fork->marks()}};
  }

  Said spoiled_threat() const {
    const Places place = B::above(played()) & B::threats(game_, mover());
    if (place == 0 || asked_.line.size() < 2 || asked_.line[1] != asked_.line[0])
      return std::nullopt;
    return {
        {"spoiled-threat",
         parlor::phrase(
             "It plays under {side}'s own winning place, so {opponent} goes on top and blocks it.",
             side(), opponent()),
         marks_of(B::four_through(game_, mover(), place))}};
  }

  const Game& game_;
  const parlor::Case<Move>& asked_;
};

}  // namespace four_in_line
