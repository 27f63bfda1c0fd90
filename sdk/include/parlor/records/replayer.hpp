// What the record reader asks of a game, and the part of it that any rules can answer.
#pragma once

#include <concepts>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "parlor/notation.hpp"
#include "parlor/records/wording.hpp"

namespace parlor::records {

/// Plays through one game.
///
/// - `begin` sets up a position ("" is the usual one) and returns it as the game writes it.
/// - `take` plays the move at the front of a text and returns its length, or 0 if what stands
///   there does not look like a move. A pass that was left out is played first.
/// - `resembles_move` judges a word by its looks alone.
/// - `moves` are those played, as the game prints them; `rewind` keeps only so many.
template <class R>
concept Replayer =
    std::copyable<R> && requires(R replayer, std::string_view text, Options options) {
      { replayer.begin(options, text) } -> std::same_as<Result<std::string>>;
      { replayer.take(text) } -> std::same_as<Result<std::size_t>>;
      { replayer.resembles_move(text) } -> std::same_as<bool>;
      { replayer.moves() } -> std::convertible_to<const std::vector<std::string>&>;
      replayer.rewind(std::size_t{});
    };

/// A Replayer over a game's rules. `MoveLength` says how much of a text looks like one move.
template <HasPositions G, std::size_t MoveLength(std::string_view)>
class RulesReplayer {
 public:
  Result<std::string> begin(const Options& options, std::string_view position) {
    const G usual = start_of<G>(options);
    const Result<G> game = position.empty() ? Result<G>(usual) : G::parse(position, options);
    if (!game) return game.refusal();
    games_ = {*game};
    moves_.clear();
    return position.empty() || game->position() == usual.position() ? "" : game->position();
  }

  Result<std::size_t> take(std::string_view text) {
    const std::string_view written = text.substr(0, MoveLength(text));
    if (written.empty()) return written.size();
    Result<Move> move = read_move(game(), written);
    if (const auto pass = move ? std::nullopt : forced_pass(game())) {
      play(*pass);
      move = read_move(game(), written);
    }
    if (!move) return refuse_move(written, move.reason());
    play(*move);
    return written.size();
  }

  static bool resembles_move(std::string_view word) { return MoveLength(word) > 0; }

  const std::vector<std::string>& moves() const { return moves_; }

  void rewind(std::size_t plies) {
    moves_.resize(plies);
    games_.resize(plies + 1);
  }

  const G& game() const { return games_.back(); }

 private:
  using Move = typename G::Move;

  void play(const Move& move) {
    moves_.push_back(game().name(move));
    games_.push_back(after(game(), move));
  }

  std::vector<G> games_{G{}};  ///< The start, and the position after each move.
  std::vector<std::string> moves_;
};

}  // namespace parlor::records
