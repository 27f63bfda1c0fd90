// One game at the table, from its opening to its end: the players, their moves, undo and hints.
#pragma once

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

namespace parlor::play {

/// Whether the last move is still being shown. The computer's next one waits for that.
enum class Motion : std::uint8_t { at_rest, moving };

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
  };

  /// `match` is the ledger's game, opened.
  Sitting(const Means& means, match::Match match);
  ~Sitting() { pause(); }

  const match::Match& match() const { return referee_.match(); }
  const match::Referee& referee() const { return referee_; }
  /// Starting again under another set-up would lose nothing.
  bool untouched() const { return !referee_.begun() && !match().over(); }
  /// The move of the last hint, until the position changes.
  const std::string& hinted() const { return hinted_; }
  /// News of the search for the computer's move or a hint.
  const std::optional<plugin::Report>& thinking() const { return means_.thinker.progress(); }
  /// The index of a pass that no person has moved since, if there is one.
  std::optional<std::size_t> recent_pass() const;

  /// Lets the computer think, and move.
  void update(Motion motion);
  /// Ends any search. The next `update` starts the computer's again.
  void pause();

  /// What a person does. Call these in turn: see Desk.
  void act(Seat seat, const match::Act& act);
  void undo();
  void redo();
  void hint();

  void set_level(const profiles::RatedLevel& level);
  void set_seed(std::uint64_t seed);

 private:
  profiles::SavedGame& saved() { return means_.ledger.game(); }
  match::Seating seating();
  void record() { means_.ledger.record(match(), means_.info); }
  void propose(match::Proposal proposal, Happening how, std::function<void(Refusal)> refused = {});
  void rule_on(const match::Act& answer);

  Means means_;
  match::Person person_;
  match::Computer computer_;
  match::Referee referee_;
  std::string hinted_;
};

}  // namespace parlor::play
