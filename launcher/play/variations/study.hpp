// The variations of one game or one position, and where in the profile they are kept.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "play/variations/variations.hpp"
#include "profiles/profile.hpp"

namespace parlor::play {

/// A game in the history keeps its moves as the main line, and its variations in its margin. Any
/// other joins the one study that the profile has of its start position, which has a margin to
/// itself and no line that is fixed.
class Study {
 public:
  using Node = Variations::Node;

  /// All that a study is opened from, for another thread.
  struct Papers {
    profiles::SavedGame game;
    bool in_history = false;
    std::uint64_t margin = 0;
    std::vector<Note> kept;  ///< From earlier visits to the position.
  };

  static Papers papers_for(const profiles::Profile& profile, const Info& info,
                           profiles::SavedGame game);
  /// Refuses a game whose own moves do not replay. May throw plugin::Failure.
  static Result<Study> open(plugin::Game& game, Papers papers);

  const Variations& variations() const { return variations_; }
  bool in_history() const { return papers_.in_history; }
  /// The game that it was opened with, and the positions after each of its moves.
  const profiles::SavedGame& origin() const { return papers_.game; }
  Node node_after(std::size_t plies) const;
  /// Those of the game in the history, which are not among the variations' own.
  const std::vector<Note>& comments() const { return comments_; }
  /// With the main line as its moves, and all the rest as notes.
  profiles::SavedGame as_game() const;

  /// Gives the position after the plies, in which the rules give that verdict.
  Node add(Node from, const std::vector<plugin::Ply>& plies, Verdict verdict);
  /// Adds a record that begins where the study does, and gives where its moves end.
  Result<Node> add(plugin::Game& game, const Record& record);

  bool can_remove(Node node) const { return node != Node::root && !is_fixed(node); }
  void remove(Node node) { variations_.tree.cut(node); }
  bool can_promote(Node node) const;
  /// Its line becomes the first at every fork, as far as the game's own moves allow.
  void promote(Node node);

  /// Refuses a study that is too large to keep.
  std::optional<Refusal> save(profiles::Profile& profile) const;
  /// What the profile holds of it now, which another board may have changed.
  profiles::Margin kept(const profiles::Profile& profile) const {
    return profile.margin(papers_.margin);
  }
  /// Moves a study of a position into the history, as an imported game, and gives that game.
  Result<profiles::SavedGame> add_to_history(profiles::Profile& profile) const;

 private:
  explicit Study(Papers papers) : papers_(std::move(papers)) {}

  bool is_fixed(Node node) const;

  Papers papers_;
  Variations variations_;
  std::vector<Note> comments_;
  std::vector<Node> game_path_;
};

}  // namespace parlor::play
