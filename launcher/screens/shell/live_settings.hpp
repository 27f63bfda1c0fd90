// The settings that are in force: the profile's, or the machine's before anyone has logged in.
#pragma once

#include <utility>

#include "profiles/profile.hpp"
#include "screens/shell/appearance.hpp"
#include "ui/control.hpp"

namespace parlor::screens {

constexpr float share_of(int percent) { return static_cast<float>(percent) / 100; }

class LiveSettings {
 public:
  /// `changed` is called after every later change.
  LiveSettings(profiles::Settings settings, ui::Action changed)
      : settings_(std::move(settings)),
        colors_(colors_for(settings_)),
        changed_(std::move(changed)) {}

  const profiles::Settings& now() const { return settings_; }
  const ui::Colors& colors() const { return colors_; }

  void set(const profiles::Settings& settings) {
    settings_ = settings;
    colors_ = colors_for(settings_);
    if (keeper_ != nullptr) keeper_->set_settings(settings_);
    changed_();
  }

  /// Takes up that profile's settings, and saves changes in it. With none, they stay as they are.
  void follow(profiles::Profile* keeper) {
    keeper_ = keeper;
    if (keeper != nullptr) set(keeper->settings());
  }

 private:
  profiles::Settings settings_;
  ui::Colors colors_;
  ui::Action changed_;
  profiles::Profile* keeper_ = nullptr;
};

}  // namespace parlor::screens
