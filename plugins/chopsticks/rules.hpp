// The rules of Chopsticks and its notation.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

#include <parlor/info.hpp>
#include <parlor/rules.hpp>

namespace chopsticks {

using parlor::Seat;

/// A player's own left or right.
enum class Side : std::uint8_t { left, right };

inline constexpr std::array<Side, 2> sides = {Side::left, Side::right};
inline constexpr std::array<Seat, 2> seats = {Seat::first, Seat::second};

/// A hand that reaches this many fingers is dead.
inline constexpr int full_hand = 5;

constexpr Side opposite(Side side) { return side == Side::left ? Side::right : Side::left; }
/// For ids only.
inline std::string side_name(Side side) { return side == Side::left ? "left" : "right"; }

/// One player's raised fingers. A hand with none is dead.
struct Hands {
  int left = 1;
  int right = 1;

  friend constexpr bool operator==(Hands, Hands) = default;

  constexpr int operator[](Side side) const { return side == Side::left ? left : right; }
  constexpr int& operator[](Side side) { return side == Side::left ? left : right; }
  constexpr int total() const { return left + right; }
};

struct Move {
  enum class Kind : std::uint8_t { tap, share };

  Kind kind = Kind::tap;
  Side from = Side::left;  ///< The hand that taps.
  Side to = Side::left;    ///< The opponent's hand that is tapped.
  Hands shared;            ///< The mover's fingers after a bump or a split.

  friend constexpr bool operator==(const Move&, const Move&) = default;

  static constexpr Move tap(Side own, Side theirs) { return {.from = own, .to = theirs}; }
  static constexpr Move share(Hands hands) { return {.kind = Kind::share, .shared = hands}; }
};

enum class Overflow : std::uint8_t { rollover, cutoff };
enum class Splits : std::uint8_t { bump, any };

struct RuleSet {
  Overflow overflow = Overflow::rollover;
  Splits splits = Splits::bump;
};

class Game {
 public:
  using Move = chopsticks::Move;
  using Moves = parlor::MoveList<Move, 8>;

  static constexpr int repetitions = 3;
  static constexpr std::array star_depths = {2, 3, 6};
  /// Every key is below this.
  static constexpr std::size_t key_count = 2 * full_hand * full_hand * full_hand * full_hand;

  Game() = default;
  Game(RuleSet rules, Hands mover, Hands opponent, Seat turn = Seat::first);

  static Game start(const parlor::Options& options);
  static parlor::Result<Game> parse(std::string_view text, const parlor::Options& options);
  static Game from_key(RuleSet rules, std::uint64_t key);

  Seat turn() const { return turn_; }
  Hands hands(Seat seat) const { return hands_[index(seat)]; }
  RuleSet rules() const { return rules_; }

  Moves moves() const;
  bool allows(const Move& move) const;
  void play(const Move& move);
  parlor::Outcome outcome() const;
  std::uint64_t key() const;

  /// The mover's raised fingers less the opponent's; a finished game is 100 either way.
  int evaluate() const;

  std::string position() const;
  std::string name(const Move& move) const;
  /// Also reads a bump as the split that it is, and that split as a bump, under either rule.
  parlor::Result<Move> read(std::string_view text) const;

 private:
  Hands mover() const { return hands(turn_); }
  Hands opponent() const { return hands(other(turn_)); }

  parlor::Result<Move> checked_tap(Side from, Side to) const;
  parlor::Result<Move> checked_bump() const;
  parlor::Result<Move> checked_split(Hands shared) const;

  RuleSet rules_;
  std::array<Hands, 2> hands_;
  Seat turn_ = Seat::first;
};

}  // namespace chopsticks
