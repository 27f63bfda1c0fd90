// The one way in which the window calls a game: in order, and without waiting for long.
#pragma once

#include <chrono>
#include <cstddef>
#include <deque>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <utility>

#include "play/lane.hpp"
#include "play/room.hpp"

namespace parlor::play {

/// A queue of steps on the main thread, some of which wait for a game's answer. With a game that
/// answers within the room's patience, a step and all that follows from it are done before the call
/// that adds it returns. With a slower one the rest is done by later calls of `carry_on`, in the
/// same order. So any call may throw plugin::Failure; after that, `clear` the desk or destroy it.
class Desk {
 public:
  explicit Desk(const Room& room);

  /// Runs `step` after all that came before it. The steps that a step adds come straight after it.
  void in_turn(base::Action step);
  /// Is called after every step, so that the next one finds the screen up to date.
  void between_steps(base::Action catch_up) { catch_up_ = std::move(catch_up); }

  /// A step that takes up the game's present file, and ends the hosts of the one before. `then`
  /// learns why it could not.
  void load(const std::string& id, std::function<void(const std::optional<Refusal>&)> then);
  /// Null until a game has been loaded.
  const plugin::Edition* edition() const { return edition_ ? &*edition_ : nullptr; }

  /// A step in which `question(game)` runs on another thread, and then `then(answer)` on this one.
  /// The question must own all that it uses.
  template <class Question, class Then>
  void ask(Question question, Then then) {
    in_turn([this, call = as_call(std::move(question), std::move(then))] { put(call); });
  }

  /// The same for a picture, which is no step: it can wait until no step does, and a slow one holds
  /// no step up.
  bool can_draw() const { return edition_ && !stepping() && !drawing_; }
  template <class Question, class Then>
  void draw(Question question, Then then) {
    sketch(as_call(std::move(question), std::move(then)));
  }

  /// Takes the answers that have come, and renews the patience. Call it before every frame, and
  /// when it is `due`.
  void carry_on();
  std::optional<Lane::Clock::time_point> due() const;
  /// Forgets every step and picture, and ends the hosts. Not from within a step.
  void clear();

  /// A step is running or waiting.
  bool stepping() const { return running_ || asking_ != nullptr || !steps_.empty(); }
  /// That, or a picture is on its way.
  bool waiting() const { return stepping() || drawing_; }
  /// The answer that is awaited has been long in coming.
  bool overdue() const;
  /// The last picture was.
  bool draws_slowly() const { return draws_slowly_; }

 private:
  template <class Question, class Then>
  static Lane::Call as_call(Question question, Then then) {
    return [question = std::move(question), then = std::move(then)](plugin::Game& game) {
      // An answer may be large, and an Action must be copyable.
      auto answer = std::make_shared<decltype(question(game))>(question(game));
      return base::Action([answer, then] { then(std::move(*answer)); });
    };
  }

  void put(const Lane::Call& call);
  void sketch(const Lane::Call& call);
  void take_picture();
  void run_steps();
  base::Action next_step();
  void open_lanes();

  Room room_;
  std::optional<plugin::Edition> edition_;
  /// The spare has a host only once a slow picture has held the first one.
  std::optional<Lane> first_;
  std::optional<Lane> spare_;
  Lane::Clock::duration patience_;

  std::deque<base::Action> steps_;
  std::size_t added_ = 0;  ///< By the step that is running.
  bool running_ = false;
  Lane* asking_ = nullptr;  ///< Has the call that the steps wait for.
  bool drawing_ = false;
  bool draws_slowly_ = false;
  base::Action catch_up_;
};

}  // namespace parlor::play
