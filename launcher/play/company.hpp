// The profile that is logged in, and the others that sit down with it.
#pragma once

#include <chrono>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "play/play_watch.hpp"
#include "profiles/household/store.hpp"

namespace parlor::play {

/// It lasts for one login. A profile is open from when it is seated until it has left the table
/// and been saved.
class Company {
 public:
  /// Both must outlive it.
  Company(const profiles::Store& store, profiles::Profile& host) : store_(store), host_(host) {}

  /// Everyone but the host, in order of name. Reads the disk.
  std::vector<profiles::ProfileInfo> others() const;
  /// Guest too. Nothing if there is no such profile, or it is the host's.
  std::optional<profiles::ProfileInfo> find(const std::string& id) const;

  bool needs_password(const profiles::ProfileInfo& who) const;
  /// Their password has been given, and is not asked for again.
  void vouch_for(const std::string& id) { vouched_.insert(id); }

  /// They are at the table for as long as the pointer is held. Refuses a profile that is open
  /// elsewhere, or whose limits forbid the game.
  Result<std::shared_ptr<profiles::Profile>> seat(const profiles::ProfileInfo& who,
                                                  const std::string& game);

  /// As for PlayWatch, on behalf of the host and of those who are seated, whom an alert names.
  /// `shared` says whether the game in view is theirs too. It also has each profile catch up.
  std::vector<TimeAlert> follow(const std::string& game, bool shared);
  std::vector<TimeAlert> track(profiles::Activity activity);
  std::optional<std::chrono::steady_clock::time_point> due() const;

  /// The host first.
  std::vector<profiles::Profile*> open_profiles() const;

 private:
  struct Companion {
    explicit Companion(std::shared_ptr<profiles::Profile> opened) : profile(std::move(opened)) {}

    bool seated() const { return profile.use_count() > 1; }
    std::optional<TimeAlert> by_name(std::optional<TimeAlert> alert) const;

    std::shared_ptr<profiles::Profile> profile;
    PlayWatch watch{*profile};
  };

  const profiles::Store& store_;
  profiles::Profile& host_;
  PlayWatch host_watch_{host_};
  std::set<std::string> vouched_;
  std::map<std::string, Companion> open_;  ///< By id.
};

}  // namespace parlor::play
