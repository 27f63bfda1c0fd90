// A game's own judgement of a position, as the searches read it.
#pragma once

#include <concepts>
#include <cstdint>
#include <stdexcept>
#include <string>
#include <vector>

#include "parlor/rules.hpp"

namespace parlor {

/// `evaluate` is how well the seat to move stands, within a million either way. An optional
/// `G::evaluation_scale` is the lead that wins 73% of games; it is 100 otherwise.
template <class G>
concept Evaluated = requires(const G game) {
  { game.evaluate() } -> std::convertible_to<int>;
};

/// `quiet` is false while something forced, such as a capture, would make `evaluate` misleading.
template <class G>
concept Quiets = requires(const G game) {
  { game.quiet() } -> std::same_as<bool>;
};

/// The score of a game won at once. One won after n plies scores n less.
inline constexpr int won_score = 1 << 24;

namespace detail {

/// Scores from here on are wins.
inline constexpr int decided_score = won_score - 200;

[[noreturn, gnu::cold]] inline void refuse_evaluation(long long value) {
  throw std::out_of_range("evaluate gave " + std::to_string(value) +
                          ", but must stay within a million either way");
}

/// 0 without `evaluate`. Throws for a value that would be taken for the end of the game.
template <class G>
int evaluation(const G& game) {
  if constexpr (Evaluated<G>) {
    const auto value = static_cast<long long>(game.evaluate());
    if (value >= decided_score || value <= -decided_score) refuse_evaluation(value);
    return static_cast<int>(value);
  }
  return 0;
}

template <class G>
constexpr float evaluation_scale() {
  if constexpr (requires { G::evaluation_scale; }) return G::evaluation_scale;
  return 100;
}

template <class G>
bool drawn_by_count(const G& game) {
  if constexpr (Adjudicated<G>) return game.adjudicate().over();
  return false;
}

/// By move count, or by repetition after the positions with the `earlier` keys.
template <class G>
bool drawn_by_history(const G& game, const std::vector<std::uint64_t>& earlier) {
  if (drawn_by_count(game)) return true;
  if constexpr (Repeats<G>) {
    const std::uint64_t key = game.key();
    int times = 1;
    for (const std::uint64_t each : earlier) times += each == key ? 1 : 0;
    return times >= G::repetitions;
  }
  return false;
}

}  // namespace detail

}  // namespace parlor
