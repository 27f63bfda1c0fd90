// One game in play: its moves and variations, the position that is reached, and how it ends.
#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "match/proposal.hpp"

namespace parlor::match {

/// The game must outlive it. A call that is refused, or that throws plugin::Failure, changes
/// nothing.
class Match {
 public:
  /// Replays `line` in one call to the game, and keeps as much of `ahead` as can be played after
  /// it. A refusal names the move that does not replay.
  static Result<Match> open(plugin::Game& game, const plugin::Line& line,
                            const std::vector<std::string>& ahead = {},
                            Passes passes = Passes::automatic);

  /// Up to the present position.
  const plugin::Line& line() const { return line_; }
  std::size_t played() const { return line_.moves.size(); }
  /// What the rules say of the present position. Ask `ending` whether the game is over.
  const plugin::Status& status() const { return status_; }
  /// The plies of the line, then those that were taken back.
  const std::vector<Ply>& plies() const { return plies_; }
  /// The moves that were taken back, the next first.
  std::vector<std::string> ahead() const;
  /// How many passes end the line, or its first `count` plies.
  std::size_t last_passes() const { return passes_before(played()); }
  std::size_t passes_before(std::size_t count) const;

  /// All that has been played, whether or not it was taken back since.
  const GameTree& tree() const { return tree_; }
  GameTree::Node node() const { return nodes_[played()]; }

  std::optional<Ending> ending() const;
  bool over() const { return ending().has_value(); }
  Verdict verdict() const;

  /// Plays for the seat to move. What was ahead stays in the tree as a variation.
  std::optional<Refusal> play(const std::string& move);
  /// The same for a move from a text, which may leave out the passes before it.
  std::optional<Refusal> play_written(std::string_view move);
  /// Ends the game in the present position, whatever the rules say of it.
  std::optional<Refusal> end(Ending ending);

  /// To the position after that many of `plies`.
  void go_to(std::size_t played);

  /// Those changes in two halves, for a caller who cannot wait for the game. Nothing else may
  /// change the match between a proposal and the adoption of its ruling.
  Result<Proposal> playing(const std::string& move) const;
  Result<Proposal> ending_by(Ending ending) const;
  Proposal going_to(std::size_t played) const;
  void adopt(Ruling ruling);
  /// Both halves at once.
  std::optional<Refusal> carry_out(const Result<Proposal>& proposal);

 private:
  struct Called {
    GameTree::Node node;
    Ending ending;
  };

  Match(plugin::Game& game, Passes passes) : game_(&game), passes_(passes) {}

  Proposal playing_all(std::vector<std::string> moves) const;
  void extend(const Ply& ply);

  plugin::Game* game_;
  Passes passes_;
  GameTree tree_;
  std::vector<Ply> plies_;
  std::vector<GameTree::Node> nodes_{GameTree::Node::root};  ///< Before each ply, and after all.
  plugin::Line line_;
  plugin::Status status_;
  std::optional<Called> called_;  ///< An ending that is not the rules'.
};

/// The line's first `count` moves.
plugin::Line shortened(plugin::Line line, std::size_t count);

/// A roll is listed as one with the move that called for it, or else with the first move of the
/// turn that it opens. Whether the ply at that index is the later of such a pair.
bool joins_previous(std::span<const Ply> plies, std::size_t at);

/// No seat makes two in a row. Only in such a game is a number of plies a number of moves.
bool takes_turns(std::span<const Ply> plies);

/// People number a ply of each seat together, as one move. Whether the ply at that index begins
/// one, and the number of the one that it is in.
bool begins_move(std::span<const Ply> plies, std::size_t at);
int move_number(std::span<const Ply> plies, std::size_t at);

}  // namespace parlor::match
