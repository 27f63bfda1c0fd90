// Moving for both sides through a game and its variations.
#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <string>
#include <utility>
#include <variant>
#include <vector>

#include "match/proposal.hpp"
#include "play/desk.hpp"
#include "play/happening.hpp"
#include "play/variations/study.hpp"

namespace parlor::play {

/// The board is at another position.
struct Reached {
  bool by_move = false;    ///< From the one before, but for any passes.
  std::size_t passes = 0;  ///< That follow the move.
};
/// What was pasted begins from another position, and needs a board of its own.
struct PastedElsewhere {
  profiles::SavedGame game;
};
/// A pasted text could have been read another way.
struct Doubted {
  std::string warning;
};
/// A change is on the board, and not in the profile.
struct NotKept {
  std::string reason;
};
using AnalysisNews = std::variant<Reached, Refused, PastedElsewhere, Doubted, NotKept>;

/// What it is told to do is done in turn at its desk, and every change is saved at once. Any call
/// may throw plugin::Failure.
class AnalysisBoard {
 public:
  using Node = Study::Node;
  using Opened = Result<std::unique_ptr<AnalysisBoard>>;

  struct Standing {
    Study study;
    Node node = Node::root;
    match::Ruling there;
  };

  /// Loads the game at the desk, and opens after that many of its moves. The desk must not carry on
  /// once the board has gone.
  static void open(const Room& room, Desk& desk, profiles::SavedGame saved, std::size_t plies,
                   std::function<void(Opened)> then);

  AnalysisBoard(const Room& room, Desk& desk, Standing standing)
      : room_(room), desk_(desk), now_(std::move(standing)) {}

  const Info& info() const { return desk_.edition()->info; }
  const Study& study() const { return now_.study; }
  /// Rises with every change to the study.
  std::size_t revision() const { return revision_; }
  Node node() const { return now_.node; }
  const plugin::Line& line() const { return now_.there.line; }
  const plugin::Status& status() const { return now_.there.status; }
  std::vector<AnalysisNews> take_news() { return std::exchange(news_, {}); }

  void go_to(Node node);
  void back();
  /// Along the first move at every fork.
  void forward();
  void to_end();

  /// For whoever is to move. While a roll is due, it is the outcome.
  void play(std::string move);
  /// Lets chance choose the outcome.
  void roll();
  /// Adds a game with its variations, or some moves from the present position.
  void paste(std::string text);
  /// The last move and all that follows it, unless that is part of a game in the history.
  void remove();
  void promote();

 private:
  void move_to(Node node);
  void arrive(Node node, match::Ruling there, Reached how);
  void changed();

  Room room_;
  Desk& desk_;
  Standing now_;
  std::size_t revision_ = 0;
  std::vector<AnalysisNews> news_;
};

}  // namespace parlor::play
