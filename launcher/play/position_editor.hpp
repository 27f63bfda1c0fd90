// A position that is being set up by hand.
#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "play/desk.hpp"
#include "play/setup.hpp"

namespace parlor::play {

/// What it is told to do is done in turn at its desk. Any call may throw plugin::Failure.
class PositionEditor {
 public:
  /// How things stand after some edits.
  struct Arranged {
    plugin::Line line;
    Seat turn = Seat::first;
    Result<std::string> position;  ///< Or why nobody could play on from it.
  };

  using Opened = Result<std::unique_ptr<PositionEditor>>;

  /// Loads the game at the desk, which must not carry on once the editor has gone.
  static void open(Desk& desk, Spot spot, std::function<void(Opened)> then);

  PositionEditor(Desk& desk, Arranged first) : desk_(desk), steps_{std::move(first)} {}

  const Info& info() const { return desk_.edition()->info; }
  const Arranged& now() const { return steps_[at_]; }
  /// Nothing while the position is impossible.
  std::optional<Spot> spot() const;
  /// Why the last edit or paste came to nothing, once.
  std::optional<Refusal> take_refusal() { return std::exchange(refusal_, {}); }

  /// One that the game's own controls have asked for.
  void edit(std::string edit);
  void set_turn(Seat seat);
  void clear();
  /// To the usual start.
  void reset();
  /// A position, or the one that some moves lead to.
  void paste(std::string text);

  bool can_undo() const { return at_ > 0; }
  bool can_redo() const { return at_ + 1 < steps_.size(); }
  void undo();
  void redo();

 private:
  /// `change` runs on another thread.
  void rearrange(std::function<Result<plugin::Line>(plugin::Game&, plugin::Line)> change);

  Desk& desk_;
  std::vector<Arranged> steps_;
  std::size_t at_ = 0;
  std::optional<Refusal> refusal_;
};

}  // namespace parlor::play
