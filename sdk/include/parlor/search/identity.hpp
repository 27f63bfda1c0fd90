// Numbers by which a search knows a move or a position again.
#pragma once

#include <concepts>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>

#include "parlor/random.hpp"
#include "parlor/rules.hpp"

namespace parlor {

/// `move_identity` is equal for moves that are the same idea in different positions, such as a
/// stone on one cell. Without it, equal moves are.
template <class G>
concept IdentifiesMoves = requires(const G game, const typename G::Move move) {
  { game.move_identity(move) } -> std::same_as<std::uint64_t>;
};

namespace detail {

inline std::uint64_t hash_of(std::string_view bytes) {
  std::uint64_t hash = 0xcbf29ce484222325;  // Fowler, Noll and Vo's.
  for (const char byte : bytes) hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001b3;
  return mix(hash);
}

template <class T>
std::uint64_t hash_of_bytes(const T& value) {
  return hash_of({reinterpret_cast<const char*>(&value), sizeof value});
}

template <Rules G>
std::uint64_t identity_of(const G& game, const typename G::Move& move) {
  using Move = typename G::Move;
  if constexpr (IdentifiesMoves<G>) {
    return game.move_identity(move);
  } else if constexpr (std::is_integral_v<Move> || std::is_enum_v<Move>) {
    return static_cast<std::uint64_t>(move);
  } else if constexpr (std::has_unique_object_representations_v<Move>) {
    return hash_of_bytes(move);
  } else {
    return hash_of(std::string(game.name(move)));
  }
}

/// From the game's key, its position's text or its bytes, if it has any of them.
template <Rules G>
std::optional<std::uint64_t> identity_of(const G& game) {
  if constexpr (Keyed<G>) {
    return mix(game.key() + 0x9e3779b97f4a7c15);
  } else if constexpr (requires { std::string(game.position()); }) {
    return hash_of(std::string(game.position()));
  } else if constexpr (std::has_unique_object_representations_v<G>) {
    return hash_of_bytes(game);
  } else {
    return std::nullopt;
  }
}

}  // namespace detail

}  // namespace parlor
