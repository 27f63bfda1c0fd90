// One game at the table, from its opening to its end: the players, their acts, undo and hints.
#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "match/players/computer.hpp"
#include "match/players/person.hpp"
#include "match/referee.hpp"
#include "play/desk.hpp"
#include "play/happening.hpp"
#include "play/ledger.hpp"
#include "play/timing.hpp"

namespace parlor::play {

/// A change is in the ledger as soon as the game has accepted it. Any call may throw
/// plugin::Failure.
class Sitting {
 public:
  /// All of these must outlive it.
  struct Means {
    const Info& info;
    Desk& desk;
    match::Thinker& thinker;
    Ledger& ledger;
    std::vector<Happening>& news;
    const platform::Clock& clock;
    const profiles::Store* store;  ///< May be null.
  };

  /// `match` is the ledger's game, opened.
  Sitting(const Means& means, match::Match match);
  ~Sitting() { stop_thinking(); }

  const match::Match& match() const { return referee_.match(); }
  const match::Referee& referee() const { return referee_; }
  /// Starting again under another set-up would lose nothing.
  bool untouched() const { return !referee_.begun() && !match().over(); }
  /// The move of the last hint, until the position changes.
  const std::string& hinted() const { return hinted_; }
  /// The places that its reason is about.
  const std::vector<std::string>& hint_marks() const { return hint_marks_; }
  /// News of the search for the computer's move or a hint.
  const std::optional<plugin::Report>& thinking() const { return means_.thinker.progress(); }
  /// Why the outside engine cannot answer. Until that is mended, it is not asked and has no clock.
  std::optional<std::string> breakdown() const;
  /// The index of a pass that no person has moved since, if there is one.
  std::optional<std::size_t> recent_pass() const;
  /// Who resigns or offers a draw from this screen: of two people, the one to move.
  Seat speaker() const;

  /// The position on the board, which is an earlier one while the player is looking back.
  const plugin::Line& shown_line() const { return earlier_ ? earlier_->line : match().line(); }
  const plugin::Status& shown_status() const {
    return earlier_ ? earlier_->status : match().status();
  }
  bool looking_back() const { return earlier_.has_value(); }

  /// Nothing in a game without clocks. They start with a person's first move.
  const std::optional<Timing>& timing() const { return timing_; }
  bool paused() const { return paused_; }

  /// Lets the computer think and move, and the clocks run.
  void update(Motion motion);
  /// Ends any search, and stops and saves the clocks, until the next `update`.
  void rest();
  /// The same until it is lifted, or a person acts.
  void set_paused(bool paused);
  void elapse(std::chrono::milliseconds time);

  /// What a person does. Call these in turn: see Desk.
  void act(Seat seat, const match::Act& act);
  void undo();
  void redo();
  void hint();
  /// The player takes the position to the analysis board, which counts as a hint.
  void consult();
  /// Shows the position after that many plies, or the present one. The game is not affected.
  void look_at(std::size_t plies);

  void set_level(const profiles::RatedLevel& level);
  /// Starts an outside engine afresh.
  void reseat_computer();
  void set_seed(std::uint64_t seed);

 private:
  using OnRefusal = std::function<void(Refusal)>;

  profiles::SavedGame& saved() { return means_.ledger.game(); }
  void sow(std::uint64_t seed);
  match::Seating seating();
  std::optional<Seat> on_the_clock() const;
  bool heed_flag();
  void stop_thinking();
  void record() { means_.ledger.record(match(), means_.info); }
  void carry_out(Seat seat, const match::Act& act, const OnRefusal& refused);
  void propose(match::Proposal proposal, Happening how, OnRefusal refused = {});
  void adopt(match::Ruling ruling);

  Means means_;
  match::Person person_;
  match::Computer computer_;
  match::Referee referee_;
  std::optional<Timing> timing_;
  bool paused_ = false;
  std::optional<std::string> fault_;  ///< Of the outside engine.
  std::optional<match::Ruling> earlier_;
  std::string hinted_;
  std::vector<std::string> hint_marks_;
};

}  // namespace parlor::play
