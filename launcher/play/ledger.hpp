// Keeps the game at the table in the profiles of those who play it.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "match/match.hpp"
#include "play/setup.hpp"

namespace parlor::play {

/// What a game's result brought.
struct Laurels {
  struct Award {
    std::string winner;  ///< A profile's name.
    profiles::PrizeStanding prize;
  };
  struct RatingChange {
    double from = 0;
    double to = 0;
    bool settled = false;
  };

  std::vector<Award> prizes;
  std::optional<RatingChange> rating;
  bool best = false;  ///< In a game for one, the owner has never done better.
};

/// Why a game moves no rating.
enum class Unrated : std::uint8_t { two_players, engine, set_position, hint, undo, trial, counted };

class Ledger {
 public:
  /// A game, and the profile in its other seat, if one is.
  struct Page {
    profiles::SavedGame game;
    std::shared_ptr<profiles::Profile> partner;
  };

  explicit Ledger(profiles::Profile& owner) : owner_(&owner) {}
  /// For a game that is only tried: nothing is saved or counted.
  explicit Ledger(profiles::SavedGame trial) : page_{std::move(trial)} {}

  bool is_trial() const { return owner_ == nullptr; }
  /// Changes to it are saved by the next `record`.
  profiles::SavedGame& game() { return page_.game; }
  const profiles::SavedGame& game() const { return page_.game; }
  const std::shared_ptr<profiles::Profile>& partner() const { return page_.partner; }
  std::optional<Unrated> unrated() const;
  /// The game was counted, and then taken back.
  bool earlier_result_stands() const;
  /// Empty unless the game has ended since it was opened.
  const Laurels& laurels() const { return laurels_; }

  /// The game that is kept for that opponent, unless it was given up.
  std::optional<profiles::SavedGame> kept(const std::string& game, const Setup& setup,
                                          const profiles::Profile* partner) const;
  void turn_to(Page page);

  /// Saves the game as the match now has it. Its first result is counted, and earns the prizes
  /// that the game names for each profile's seat.
  void record(const match::Match& match, const Info& info);
  /// Moves a game into History as unfinished.
  void give_up(Page page);
  void remember(const Setup& setup, const Info& info);

 private:
  const profiles::GameSummary* earlier_result() const;
  void count_anew_if_better();
  void save(Page& page);
  void award(profiles::Profile& profile, const std::vector<profiles::GamePrize>& earned);

  profiles::Profile* owner_ = nullptr;
  Page page_;
  Laurels laurels_;
};

}  // namespace parlor::play
