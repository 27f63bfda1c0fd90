// One game in play: its moves, undo and redo, and whose turn it is.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "plugin/game.hpp"

namespace parlor::match {

struct Ply {
  std::string move;
  Seat seat = Seat::first;
  bool pass = false;  ///< Played for a player who had no other move.
};

/// A call that is refused, or that throws plugin::Failure, changes nothing.
class Match {
 public:
  /// Replays `line`, and keeps as much of `undone` as can be played after it. `computer` is the
  /// computer's seat, if it has one. A refusal names the move that does not replay.
  static Result<Match> open(plugin::Game& game, const plugin::Line& line,
                            const std::vector<std::string>& undone, std::optional<Seat> computer);

  /// Up to the present position.
  const plugin::Line& line() const { return line_; }
  const plugin::Status& status() const { return status_; }
  /// The plies of the line, then those that Redo would bring back.
  const std::vector<Ply>& plies() const { return plies_; }
  std::vector<std::string> undone() const;

  std::optional<Seat> computer() const { return computer_; }
  bool computer_to_move() const { return !status_.over() && status_.turn == computer_; }
  bool person_to_move() const { return !status_.over() && status_.turn != computer_; }
  /// A person has made a move, so starting again would lose something.
  bool begun() const { return can_undo() || can_redo(); }

  /// Plays for the seat to move, then any pass that is forced. Gives the refusal, if any.
  std::optional<Refusal> play(const std::string& move);

  /// Takes back a person's last move and all that followed it.
  bool can_undo() const;
  void undo();
  bool can_redo() const { return plies_.size() > line_.moves.size(); }
  void redo();

 private:
  Match(plugin::Game& game, std::optional<Seat> computer) : game_(&game), computer_(computer) {}

  bool by_person(const Ply& ply) const { return !ply.pass && ply.seat != computer_; }
  std::optional<Refusal> append(const std::string& move);
  void pass_while_forced();
  void go_to(std::size_t played);

  plugin::Game* game_;
  std::optional<Seat> computer_;
  plugin::Line line_;
  plugin::Status status_;
  std::vector<Ply> plies_;
};

/// The line's first `count` moves.
plugin::Line shortened(plugin::Line line, std::size_t count);

}  // namespace parlor::match
