// Reading moves and positions, for games that bring their own readers and games that do not.
#pragma once

#include <algorithm>
#include <optional>
#include <string>
#include <string_view>

#include "parlor/chance.hpp"
#include "parlor/rules.hpp"
#include "parlor/text.hpp"

namespace parlor {

/// `read` turns typed text into a legal move, or says why it is none.
template <class G>
concept ReadsMoves = requires(const G game, std::string_view text) {
  { game.read(text) } -> std::same_as<Result<typename G::Move>>;
};

/// `parse` and `position` read and write a position. Without them it is the moves so far.
template <class G>
concept HasPositions = requires(const G game, std::string_view text, Options options) {
  { G::parse(text, options) } -> std::same_as<Result<G>>;
  { game.position() } -> std::convertible_to<std::string>;
};

/// `passes` says whether a move is a pass, which is played for a player who has no other.
template <class G>
concept Passes = requires(const G game, typename G::Move move) {
  { game.passes(move) } -> std::same_as<bool>;
};

template <Rules G>
G start_of(const Options& options) {
  if constexpr (requires { G::start(options); }) {
    return G::start(options);
  } else {
    return G{};
  }
}

/// The pass, when it is the only legal move.
template <Rules G>
std::optional<typename G::Move> forced_pass(const G& game) {
  if constexpr (Passes<G>) {
    if (game.outcome().over() || is_roll_due(game)) return std::nullopt;
    const auto moves = game.moves();
    if (moves.size() == 1 && game.passes(moves[0])) return moves[0];
  }
  return std::nullopt;
}

/// Without a `read` of the game's own, letter case counts only where two moves differ by it.
template <Rules G>
Result<typename G::Move> read_move(const G& game, std::string_view text) {
  if (game.outcome().over()) return Refusal{phrase("The game is over.")};
  text = trim(text);
  if constexpr (ReadsMoves<G>) {
    return game.read(text);
  } else {
    const std::string wanted = lower(text);
    std::optional<typename G::Move> in_other_case;
    for (const auto& move : game.moves()) {
      const std::string name(game.name(move));
      if (name == text) return move;
      if (!in_other_case && lower(name) == wanted) in_other_case = move;
    }
    if (in_other_case) return *in_other_case;
    return Refusal{phrase("{text} is not a legal move here.", arg<"text">(quote(text)))};
  }
}

namespace detail {

/// How much of `word` is its first move: the longest legal one that it starts with, or else as
/// much as a move usually takes, so that the refusal is about one move.
template <Rules G>
std::size_t leading_move(const G& game, std::string_view word) {
  if (game.outcome().over()) return word.size();
  std::size_t longest = 0;
  std::size_t usual = word.size();
  for (const auto& move : game.moves()) {
    const std::string name = lower(game.name(move));
    if (lower(word.substr(0, name.size())) == name) longest = std::max(longest, name.size());
    usual = name.size();
  }
  return std::clamp<std::size_t>(longest > 0 ? longest : usual, 1, word.size());
}

}  // namespace detail

/// Plays moves written with or without spaces between them, calling `each(game, move)` first.
template <Rules G, class Visitor>
Result<G> replay(G game, std::string_view text, Visitor each) {
  int count = 0;
  for (const std::string& word : words(text, " \t\r\n,")) {
    for (std::string_view rest = word; !rest.empty();) {
      const std::size_t used = detail::leading_move(game, rest);
      const auto move = read_move(game, rest.substr(0, used));
      ++count;
      if (!move)
        return Refusal{
            phrase("Move {number}: {reason}", arg<"number">(count), arg<"reason">(move.reason()))};
      each(game, *move);
      game.play(*move);
      rest.remove_prefix(used);
    }
  }
  return game;
}

template <Rules G>
Result<G> replay(G game, std::string_view text) {
  return replay(std::move(game), text, [](const G&, const typename G::Move&) {});
}

}  // namespace parlor
