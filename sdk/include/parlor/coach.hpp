// What a game may say about a move, beyond what the search proves.
#pragma once

#include <concepts>
#include <optional>
#include <string>
#include <vector>

#include "parlor/search/thinking.hpp"

namespace parlor {

/// A move that the coach is to explain. Every move of both lines is legal in its place.
template <class Move>
struct Case {
  std::vector<Move> line{};  ///< The move in question, then the best play after it.
  /// For a mistake, the better move and the play after that. Empty when the move is advice.
  std::vector<Move> better{};
  Proof proof = Proof::none;  ///< Of `line`, for the seat that makes the move.
  Proof better_proof = Proof::none;

  friend bool operator==(const Case&, const Case&) = default;

  bool mistake() const { return !better.empty(); }
};

struct Reason {
  std::string kind{};                ///< One word that names the idea: "missed-block".
  std::string sentence{};            ///< One plain sentence, which must be true.
  std::vector<std::string> marks{};  ///< Words for places on the board. See `View::marked`.

  friend bool operator==(const Reason&, const Reason&) = default;
};

/// `reason_for` is asked of the position before the move. Where it has nothing to say, Parlor says
/// what the line proves, or what it does to the score.
template <class G>
concept Coaches = requires(const G game, const Case<typename G::Move> asked) {
  { game.reason_for(asked) } -> std::same_as<std::optional<Reason>>;
};

}  // namespace parlor
