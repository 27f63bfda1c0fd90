// Whoever is logged in: their profile, their play time, and the news that is for them.
#pragma once

#include <chrono>
#include <memory>
#include <optional>

#include "app/screen_stack.hpp"
#include "play/play_watch.hpp"

namespace parlor::app {

class Account final : public screens::Login {
 public:
  explicit Account(Services& services) : services_(services), screens_(services, *this) {}
  Account(const Account&) = delete;
  Account& operator=(const Account&) = delete;
  /// Closes the screens, and waits for the profile to be saved.
  ~Account();

  profiles::Profile* profile() const override { return profile_.get(); }
  void log_in(std::unique_ptr<profiles::Profile> profile) override;
  void log_out() override;

  /// They hold on to the profile, so they are closed whenever it is.
  ScreenStack& screens() { return screens_; }
  const ScreenStack& screens() const { return screens_; }

  /// Counts the time of the game in view, and closes one that may not be played.
  void watch_time();
  void notice(const media::Input& input);
  /// When `watch_time` must next be called, if nothing happens before.
  std::optional<std::chrono::steady_clock::time_point> due() const;

  /// Shows what has happened to the files, and the prizes that are new.
  void announce();

 private:
  void heed(const std::optional<play::TimeAlert>& alert);

  Services& services_;
  std::unique_ptr<profiles::Profile> profile_;
  std::optional<play::PlayWatch> watch_;  ///< There is one whenever there is a profile.
  ScreenStack screens_;
};

}  // namespace parlor::app
