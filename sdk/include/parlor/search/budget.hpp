// How much an untimed search may do. Work is counted and never timed, so that a seed repeats.
#pragma once

#include <cstddef>
#include <cstdint>
#include <limits>
#include <type_traits>

namespace parlor {

inline constexpr std::uint64_t unlimited_nodes = std::numeric_limits<std::uint64_t>::max();

namespace detail {

template <class G>
concept Budgets = requires { typename std::integral_constant<std::uint64_t, G::node_budget>; };

/// What it costs to list that many moves, in nodes.
constexpr std::uint64_t listing_cost(std::size_t moves) { return moves / 32; }

}  // namespace detail

/// `G::node_budget` is how many positions the game can play and evaluate in about half a second.
template <class G>
constexpr std::uint64_t node_budget_of() {
  if constexpr (detail::Budgets<G>) return G::node_budget;
  return 250'000;
}

}  // namespace parlor
