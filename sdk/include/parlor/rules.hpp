// The words that rules are written in: seats, outcomes, options and move lists.
#pragma once

#include <array>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <map>
#include <stdexcept>
#include <string>
#include <string_view>
#include <type_traits>

#include "parlor/phrase.hpp"
#include "parlor/result.hpp"

namespace parlor {

enum class Seat : std::uint8_t { first, second };

constexpr Seat other(Seat seat) { return seat == Seat::first ? Seat::second : Seat::first; }
constexpr std::size_t index(Seat seat) { return static_cast<std::size_t>(seat); }

enum class Verdict : std::uint8_t { ongoing, first, second, draw };

/// Text that is never freed. A std::string is refused, since the view would outlive it.
struct Literal : std::string_view {
  constexpr Literal() = default;

  template <std::convertible_to<std::string_view> Text>
  constexpr Literal(const Text& text) : std::string_view(text) {
    static_assert(!std::is_same_v<Text, std::string>,
                  "write the outcome's reason as a literal, such as \"three in a row\"; give words "
                  "that are worked out with: std::string explain() const");
  }
};

/// How a game stands. `reason` is a literal such as "four in a row", so that searches can ask for
/// the outcome at every node.
struct Outcome {
  Verdict verdict = Verdict::ongoing;
  Literal reason{};

  static constexpr Outcome win(Seat winner, Literal why) {
    return {winner == Seat::first ? Verdict::first : Verdict::second, why};
  }
  static constexpr Outcome draw(Literal why) { return {Verdict::draw, why}; }
  /// The two ends of a game for one.
  static constexpr Outcome solved(Literal why) { return {Verdict::first, why}; }
  static constexpr Outcome stuck(Literal why) { return {Verdict::second, why}; }

  constexpr bool over() const { return verdict != Verdict::ongoing; }
  constexpr bool won_by(Seat seat) const { return verdict == win(seat, {}).verdict; }
};

/// Option values by option id. A game always receives a checked value for each that it declares.
using Options = std::map<std::string, std::string, std::less<>>;

/// The legal moves of one position, kept on the stack.
template <class Move, std::size_t Capacity = 256>
class MoveList {
 public:
  // Not defaulted, so that `MoveList list{}` does not clear the whole array.
  MoveList() {}

  void add(const Move& move) {
    if (size_ == Capacity) throw std::length_error("more legal moves than the MoveList holds");
    moves_[size_++] = move;
  }

  std::size_t size() const { return size_; }
  bool empty() const { return size_ == 0; }
  Move& operator[](std::size_t at) { return moves_[at]; }
  const Move& operator[](std::size_t at) const { return moves_[at]; }
  Move* begin() { return moves_.data(); }
  Move* end() { return moves_.data() + size_; }
  const Move* begin() const { return moves_.data(); }
  const Move* end() const { return moves_.data() + size_; }

 private:
  std::array<Move, Capacity> moves_;
  std::size_t size_ = 0;
};

/// A position with the rules that lead on from it. The default value is the start.
///
/// `moves` lists the legal moves, in any container with `size` and `[]`, and `play` is given one
/// of them. Neither is called once `outcome` is over. `name` writes a legal move as one word.
template <class G>
concept Rules = std::copyable<G> && std::equality_comparable<typename G::Move> &&
                requires(G game, const G fixed, typename G::Move move) {
                  { fixed.turn() } -> std::same_as<Seat>;
                  { fixed.moves()[0] } -> std::convertible_to<typename G::Move>;
                  { fixed.outcome() } -> std::same_as<Outcome>;
                  { fixed.name(move) } -> std::convertible_to<std::string>;
                  game.play(move);
                };

/// `key` is equal for equal positions, the seat to move included.
template <class G>
concept Keyed = requires(const G game) {
  { game.key() } -> std::convertible_to<std::uint64_t>;
};

/// The game is drawn when one position has stood `G::repetitions` times.
template <class G>
concept Repeats = Keyed<G> && requires { int{G::repetitions}; };

/// `adjudicate` gives a draw by move count. Moves stay legal past it.
template <class G>
concept Adjudicated = requires(const G game) {
  { game.adjudicate() } -> std::same_as<Outcome>;
};

/// `flag_fallen` gives the result if that seat's time runs out now: its loss, or a draw.
template <class G>
concept JudgesFlags = requires(const G game) {
  { game.flag_fallen(Seat::first) } -> std::same_as<Outcome>;
};

/// A game for one has `static constexpr bool one_player = true`, and its turn is always the first
/// seat's.
template <class G>
concept ForOne = requires { requires std::bool_constant<G::one_player>::value; };

/// `final_merit` ranks the ends of a game for one: more is better. Solved ranks above stuck
/// whatever it says, and fewer moves decide between equals.
template <class G>
concept Merited = ForOne<G> && requires(const G game) {
  { game.final_merit() } -> std::same_as<int>;
};

template <Rules G>
G after(G game, const typename G::Move& move) {
  game.play(move);
  return game;
}

/// The number of move sequences of that length, ignoring draws by repetition or move count.
template <Rules G>
std::uint64_t perft(const G& game, int depth) {
  if (depth <= 0) return 1;
  if (game.outcome().over()) return 0;
  const auto moves = game.moves();
  if (depth == 1) return moves.size();
  std::uint64_t count = 0;
  for (const auto& move : moves) count += perft(after(game, move), depth - 1);
  return count;
}

}  // namespace parlor
