// A profile at one game's table: which of its games is being played, and how it is set up.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <variant>
#include <vector>

#include <parlor/random.hpp>

#include "play/room.hpp"
#include "play/setup.hpp"
#include "play/sitting.hpp"

namespace parlor::play {

/// Why nothing can be played. The saved game is left as it is.
struct Trouble {
  enum class Kind : std::uint8_t {
    unavailable,  ///< The game cannot be loaded.
    failed,       ///< It crashed, hung or broke its contract.
    other_rules,  ///< The save is of another version of its rules.
    stale,        ///< It refuses the save's moves.
  };

  Kind kind = Kind::unavailable;
  std::string cause;
};

/// Any call but the constructor may throw plugin::Failure; pass that to `fail`.
class Session {
 public:
  /// Nothing is loaded or saved before the first `update`.
  Session(const Room& room, Launch launch);

  const std::string& id() const { return launch_.game; }
  const Info& info() const { return info_; }
  const profiles::Choices& choices() const { return choices_; }
  const profiles::SavedGame& saved() const { return ledger_.game(); }
  bool is_trial() const { return ledger_.is_trial(); }

  /// Once it is loaded, exactly one of these two is not null.
  Sitting* sitting() { return std::get_if<Sitting>(&state_); }
  const Sitting* sitting() const { return std::get_if<Sitting>(&state_); }
  const Trouble* trouble() const { return std::get_if<Trouble>(&state_); }
  /// The copy of the game that draws and reads input. There is one whenever there is a sitting.
  const std::shared_ptr<plugin::Game>& game() const { return copies_->shown; }

  /// A new game would throw away moves that have led to no result.
  bool under_way() const;
  /// What has happened since the last call, oldest first.
  std::vector<Happening> take_news() { return std::exchange(news_, {}); }

  /// Follows a replaced file, and lets the computer play. Call it before every frame.
  void update(Motion motion);
  void fail(const std::string& failure);
  /// Loads the game's file again, and replays the save.
  void reload();

  /// Also gets past a position in which the game fails.
  void undo();
  /// A new game, from the usual start if the position is empty.
  void start(const std::string& position = {});
  /// See Change for when each choice applies.
  void choose(const profiles::Choices& choices);

 private:
  struct Unloaded {};
  /// The game twice, so that a search never holds up the board.
  struct Copies {
    Copies(std::shared_ptr<plugin::Game> first, std::shared_ptr<plugin::Game> second,
           base::Mailbox& mailbox)
        : shown(std::move(first)), thinker(std::move(second), mailbox) {}

    std::shared_ptr<plugin::Game> shown;
    match::Thinker thinker;
  };

  void follow_file();
  void take_up(const Launch& asked);
  void resume();
  void sit_down();
  void restart_under_choices();

  Room room_;
  Launch launch_;
  Info info_;
  std::uint64_t revision_ = 0;  ///< Of the file that was last tried.
  profiles::Choices choices_;
  std::optional<Random> later_seeds_;  ///< After a given seed, New game repeats too.
  Ledger ledger_;
  std::vector<Happening> news_;
  std::optional<Copies> copies_;
  std::variant<Unloaded, Sitting, Trouble> state_;
};

}  // namespace parlor::play
