// An open profile: its games, records, settings, prizes and play time.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <stop_token>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "profiles/game_archive.hpp"
#include "profiles/household/guardian.hpp"
#include "profiles/household/roster.hpp"
#include "profiles/household/timekeeper.hpp"
#include "profiles/network_keeper.hpp"
#include "profiles/preference_keeper.hpp"
#include "profiles/profile_info.hpp"
#include "profiles/progress/practice_list.hpp"
#include "profiles/progress/prize_cabinet.hpp"
#include "profiles/progress/puzzle_diary.hpp"
#include "profiles/progress/week.hpp"
#include "profiles/shipment.hpp"
#include "profiles/storage/documents.hpp"
#include "profiles/storage/profile_files.hpp"

namespace parlor::profiles {

/// Comes from Store::open, and keeps other launchers out for as long as it lives. For one thread at
/// a time. Changes return at once and are written in the background; trouble with that arrives in
/// Store::take_notices. Destroying it makes a last try at them, as `secure` does.
class Profile {
 public:
  ~Profile();
  Profile(const Profile&) = delete;
  Profile& operator=(const Profile&) = delete;

  const ProfileInfo& info() const { return info_; }
  const std::string& name() const { return info_.name; }

  /// Takes up a new name, password or limits.
  void refresh();

  // Settings

  const Settings& settings() const { return preferences_.all().settings; }
  void set_settings(Settings settings);

  /// Nothing before the first time, when the game's own defaults apply.
  std::optional<Choices> choices(std::string_view game) const { return preferences_.choices(game); }
  void set_choices(const std::string& game, Choices choices) {
    preferences_.set_choices(game, std::move(choices));
  }

  // Games

  std::optional<SavedGame> saved_game(std::string_view game, Mode mode,
                                      const Occupant& opponent = {}) const {
    return games_.saved_game(game, mode, opponent);
  }

  /// All of those, finished or not. The pointers hold until the profile next changes.
  std::vector<const SavedGame*> games_at_tables() const { return games_.at_tables(); }

  /// Keeps this as the one game of its kind, mode and opponent; call it after every change. The
  /// first time that a game is concluded, it joins the history and so the records.
  void save(SavedGame game);

  const History& history() const { return chronicle_.history(); }
  const Tally& tally() const { return chronicle_.tally(); }
  const GameRecord& record(std::string_view game) const { return tally().record(game); }

  /// What has been written beside the game of that id, if anything.
  Margin margin(std::uint64_t game) const;
  void set_margin(std::uint64_t game, Margin margin) {
    chronicle_.set_margin(game, std::move(margin));
  }

  // Network games

  const NetworkBook& network_book() const { return network_.book(); }
  /// An empty docket removes the entry.
  void keep_docket(const std::string& code, std::string docket) {
    network_.keep(code, std::move(docket));
  }
  void set_network_settings(NetworkSettings settings) {
    network_.set_settings(std::move(settings));
  }

  // Imports. Imported games count for nothing.

  /// Those of its games that an earlier shipment has brought are passed over.
  Shipment new_shipment() const { return Shipment(files_.saves().now()); }
  /// Takes a few milliseconds. Call `until_written` and `progress_of` between shares.
  void import_share(Shipment& shipment);
  ImportProgress progress_of(Shipment& shipment);
  /// Waits for the disk, and stops at its first failure.
  ImportProgress import_all(Shipment& shipment);
  /// For a few games: adds them even if they have been imported before, and does not wait. Refuses
  /// them all if one is too large to store.
  Result<Done> import_games(std::vector<SavedGame> games);

  // Prizes

  /// The shared prizes, then `declared`, then any earned in games that are not among those.
  std::vector<PrizeStanding> prizes(std::span<const GamePrize> declared = {}) const;

  /// Does nothing if it is already earned.
  void award(const GamePrize& prize) { prizes_.earn(as_prize(prize)); }

  /// The prizes to announce. Each is returned once in the life of the profile.
  std::vector<PrizeStanding> take_new_prizes();

  /// The prize that has still to be earned before the style can be used, if any.
  std::optional<PrizeStanding> lock_on(Style style) const;

  // Practice

  /// Oldest first. Beyond 500, the oldest solved position makes room, or else the oldest.
  const std::vector<PracticePosition>& practice() const { return practice_.book().positions; }

  /// A position that is already there is left as it is.
  void add_practice(PracticePosition position) { practice_.add(std::move(position)); }
  void solve_practice(std::uint64_t id);

  const PuzzleLog& puzzle_log() const { return puzzles_.log(); }
  void note_attempt(const std::string& game, std::uint64_t key, PuzzleAttempt attempt);
  /// One that was found on request, as a file with one puzzle.
  void keep_puzzle(const std::string& game, const std::string& puzzle) {
    puzzles_.keep_found(game, puzzle);
  }

  // Play time and limits

  /// Whether the guardian's limits let this game be opened now.
  Result<Done> may_play(std::string_view game);

  /// Starts the clock for a game that has just been opened, in a focused window.
  PlayStatus begin_play(const std::string& game);

  /// Cheap enough for every input event.
  PlayStatus track(Activity activity);
  void end_play();

  /// Until the allowance or the allowed hours end. Empty if neither is set.
  std::optional<Duration> time_left();

  /// Sets the limits aside until the profile is closed. Play time still counts.
  void lift_limits(Approval approval);

  const Limits& limits() const { return time_.timer().limits(); }
  /// For Guardian::amend.
  Limits limits_with_more_time(Duration more) const { return time_.timer().with_more_time(more); }
  const PlayLog& play_time() const { return time_.timer().log(); }
  Week week();
  /// As of the last call that looked at the time.
  Week last_seen_week() const { return summarise_week(play_time(), history(), time_.now().zone); }

  // The disk

  /// Joins to the profile what others have done to its files, and writes again what they have
  /// removed. Until then those files are not written. Call it when StoreOptions::on_notice is;
  /// it is cheap enough for every frame.
  void catch_up();
  /// Has all its files looked over, in the background. Each write looks over most.
  void look_over_files();

  /// Waits for one try at everything unsaved. True if it is all on the disk.
  bool flush();
  /// Looks over all its files, and flushes. If play would be lost by closing it now, gives the
  /// cause as a phrase.
  std::optional<std::string> secure();
  /// Something for any thread to call, which returns once the writes so far have been tried.
  std::function<void(const std::stop_token&)> until_written() const;

  /// A write is under way or about to be.
  bool saving() const { return outbox().busy(); }
  /// Something is not on the disk: it is being written, or its write has failed.
  bool unsaved() const { return outbox().unsaved(); }

  /// All of it as it is in memory, saved or not, but for the network book.
  Bundle bundle() const;
  /// Joins an export's games, prizes, practice and play time to its own.
  void absorb(const Bundle& bundle);

 private:
  friend class Store;

  /// Throws std::system_error.
  Profile(SaveFolder saves, const Member& member, Tenancy tenancy);

  Outbox& outbox() const { return *files_.outbox(); }
  void take_in(const Arrival& arrival);
  bool settle();
  Feats feats() const;
  void earn_shared_prizes();
  void advance_time();

  ProfileInfo info_;
  Identity identity_;
  ProfileFiles files_;  ///< Outlives the parts, which write through it.
  PreferenceKeeper preferences_;
  PrizeCabinet prizes_;
  PracticeList practice_;
  PuzzleDiary puzzles_;
  NetworkKeeper network_;
  Timekeeper time_;
  Chronicle chronicle_;
  GameArchive games_;
};

}  // namespace parlor::profiles
