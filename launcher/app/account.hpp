// Whoever is logged in: their profile, their play time, and the news that is for them.
#pragma once

#include <chrono>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "app/screen_stack.hpp"
#include "play/company.hpp"
#include "play/network/exchange.hpp"
#include "profiles/household/guardian_watch.hpp"
#include "profiles/household/rescue.hpp"

namespace parlor::app {

class Account final : public screens::Login {
 public:
  explicit Account(Services& services) : services_(services), screens_(services, *this) {}
  Account(const Account&) = delete;
  Account& operator=(const Account&) = delete;
  /// Closes the screens, and saves the profile or else a rescue copy. It asks nothing.
  ~Account();

  profiles::Profile* profile() const override { return profile_.get(); }
  play::Company* company() override { return company_ ? &*company_ : nullptr; }
  play::Exchange* exchange() override { return exchange_ ? &*exchange_ : nullptr; }
  /// A network game is working something out.
  bool corresponding() const { return exchange_ && exchange_->busy(); }
  void log_in(std::unique_ptr<profiles::Profile> profile) override;
  void log_out() override;
  /// Calls `leave` once the window may close. If play would be lost it asks first, unless it is a
  /// signal that wants Parlor to end.
  void quit(const ui::Action& leave);

  /// They hold on to the profile, so they are closed whenever it is.
  ScreenStack& screens() { return screens_; }
  const ScreenStack& screens() const { return screens_; }

  /// Takes up what has changed on the disk, counts the time of the game in view, closes one that
  /// may not be played, and carries network games on.
  void watch_time();
  void notice(const media::Input& input);
  /// When `watch_time` must next be called, if nothing happens before.
  std::optional<std::chrono::steady_clock::time_point> due() const;

  /// Shows what has happened to the files, and the prizes that are new.
  void announce();

 private:
  std::optional<std::string> secure_everyone();
  void part(screens::ToUnsaved::Parting parting, const ui::Action& leave);
  void finish_logging_out();
  void save_or_rescue();
  void save_or_rescue(profiles::Profile& profile);
  void heed(const std::vector<play::TimeAlert>& alerts);

  Services& services_;
  std::unique_ptr<profiles::Profile> profile_;
  profiles::Rescue rescue_{services_.store.folder()};
  // There is one of each whenever there is a profile.
  std::optional<play::Company> company_;
  std::optional<play::Exchange> exchange_;
  std::optional<profiles::GuardianWatch> guardian_watch_;
  ScreenStack screens_;
};

}  // namespace parlor::app
