// A profile at one game's table: which of its games is being played, and how it is set up.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <utility>
#include <variant>
#include <vector>

#include <parlor/random.hpp>

#include "play/company.hpp"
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
    password,     ///< The partner's has yet to be given.
    no_partner,   ///< The partner cannot sit down.
  };

  Kind kind = Kind::unavailable;
  std::string cause;
};

/// What it is told to do is done in turn at its desk. Any call but the constructor may throw
/// plugin::Failure; pass that to `fail`.
class Session {
 public:
  /// Nothing is loaded or saved before the first `update`.
  Session(const Room& room, Launch launch);

  const std::string& id() const { return launch_.game; }
  const Info& info() const { return info_; }
  const Setup& choices() const { return choices_; }
  const profiles::SavedGame& saved() const { return ledger_.game(); }
  const Ledger& ledger() const { return ledger_; }
  bool is_trial() const { return ledger_.is_trial(); }

  bool from_review() const { return launch_.from_review; }

  /// Once it is loaded, exactly one of these two is not null.
  Sitting* sitting() { return std::get_if<Sitting>(&state_); }
  const Sitting* sitting() const { return std::get_if<Sitting>(&state_); }
  const Trouble* trouble() const { return std::get_if<Trouble>(&state_); }
  Desk& desk() { return desk_; }
  const Desk& desk() const { return desk_; }

  /// A new game would leave this one unfinished.
  bool under_way() const;
  /// The analysis board and the editor are not for a rated or a timed game under way.
  bool may_study() const;
  /// What has happened since the last call, oldest first.
  std::vector<Happening> take_news() { return std::exchange(news_, {}); }
  void tell(Happening news) { news_.push_back(std::move(news)); }

  /// Follows a replaced file, and lets the computer play. Call it before every frame.
  void update(Motion motion);
  void fail(const std::string& failure);
  /// Loads the game's file again, and replays the save.
  void reload();

  /// Does nothing if there is no sitting when its turn comes.
  void with_sitting(std::function<void(Sitting&)> act);
  /// Also gets past a position in which the game fails.
  void undo();
  /// A new game. One that is under way goes into History as unfinished.
  void start(const Opening& opening = {});
  /// The same game again, from the same set-up, with any two sides swapped.
  void rematch();
  /// See Change for when each choice applies.
  void choose(const Setup& choices);
  void choose_level(const std::string& level);

 private:
  struct Unloaded {};
  struct Loading {};

  void follow_file();
  void loaded();
  void take_up(const Launch& asked);
  std::uint64_t next_seed() const;
  void resume();
  std::optional<Ledger::Page> page_for_opponent();
  void begin_from(const Opening& opening, Seat opener);
  void sit_down(Ledger::Page page, base::Action seated = {});
  void leave_table(Trouble trouble, Ledger::Page page);
  void restart_from(const Opening& opening);

  Room room_;
  Launch launch_;
  Info info_;
  std::optional<std::uint64_t> revision_;  ///< Of the file last tried; 0 once it has gone.
  Setup choices_;
  std::optional<std::uint64_t> given_seed_;  ///< Until the game that it is for is at the table.
  std::optional<Random> later_seeds_;        ///< After a given seed, New game repeats too.
  Ledger ledger_;
  std::shared_ptr<profiles::Profile> arriving_;  ///< The partner, while their game is opened.
  std::vector<Happening> news_;
  Desk desk_{room_};
  /// It has a host of its own, so that a search never holds up the board.
  std::optional<match::Thinker> thinker_;
  std::variant<Unloaded, Loading, Sitting, Trouble> state_;
};

}  // namespace parlor::play
