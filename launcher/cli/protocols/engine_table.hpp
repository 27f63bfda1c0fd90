// The game behind `parlor engine`, and what a protocol can do with it.
#pragma once

#include <chrono>
#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "cli/protocols/time_budget.hpp"
#include "match/match.hpp"

namespace parlor::cli {

/// Whatever cannot be done throws std::runtime_error, and may leave part of it done: keep a copy
/// to go back to.
class EngineTable {
 public:
  EngineTable(plugin::Game& game, Options options, SearchRequest search);

  plugin::Game& game() const { return *game_; }
  const match::Match& match() const { return match_; }
  SearchRequest& search() { return search_; }
  TimeBudget& clock() { return clock_; }
  /// The time for a move without a clock, and from now on the most that a clock may give one.
  void limit_movetime(std::chrono::milliseconds time);

  /// From that position, or from the usual start if it is empty. The clocks start again.
  void restart(std::string position);
  /// Keeps as much of the game as the new rules allow.
  void set_option(const std::string& key, const std::string& value);

  /// For that seat, after the other's pass if one is due: other programs leave passes out, and
  /// simply name the same colour again.
  void play(Seat seat, const std::string& move);
  /// The same with the engine's own move, or the roll that is due, which it gives. Only this goes
  /// by the clock.
  std::string generate(Seat seat);
  /// Each move for whoever can play it. They may be spelled and numbered as in a record.
  void play_typed(const std::vector<std::string>& typed);
  /// Takes back the last move of those three, with any pass that it implied.
  void undo();

  plugin::Report think(Purpose purpose) const;

  /// These run the game's own code, for a debugger. A click may select, and never moves.
  void draw() const;
  void click(const std::string& target);

 private:
  Result<match::Match> opened(const plugin::Line& line) const;
  SearchRequest request_to(Purpose purpose) const;
  View view() const;
  void require_unfinished() const;
  void give_turn_to(Seat seat);
  void play_read(const std::vector<std::string>& moves);
  std::optional<Refusal> play_written(const std::string& move);
  void play_now(const std::string& move);

  plugin::Game* game_;
  match::Match match_;
  SearchRequest search_;
  TimeBudget clock_;
  std::chrono::milliseconds longest_move_;
  std::vector<std::size_t> undo_lengths_;  ///< The line's length before each move that was asked.
  std::string selection_;
  plugin::Line selected_in_;
};

}  // namespace parlor::cli
