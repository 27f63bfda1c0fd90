// The settings that are in force: the profile's, or the machine's before anyone has logged in.
#pragma once

#include <utility>

#include "profiles/profile.hpp"
#include "profiles/theme_choice.hpp"
#include "screens/shell/appearance.hpp"
#include "ui/control.hpp"

namespace parlor::screens {

constexpr float share_of(int percent) { return static_cast<float>(percent) / 100; }

class LiveSettings {
 public:
  /// `changed` is called after every later change. If these settings follow the system, their theme
  /// is taken for the system's until there is news.
  LiveSettings(profiles::Settings settings, ui::Action changed)
      : settings_(std::move(settings)),
        system_theme_(follows_system(settings_) ? settings_.theme : Theme::light),
        colors_(colors_now()),
        changed_(std::move(changed)) {}

  const profiles::Settings& now() const { return settings_; }
  const ui::Colors& colors() const { return colors_; }

  void set(const profiles::Settings& settings) {
    settings_ = settings;
    colors_ = colors_now();
    if (keeper_ != nullptr) keeper_->set_settings(settings_);
    changed_();
  }

  Theme system_theme() const { return system_theme_; }
  /// Nothing is saved.
  void set_system_theme(Theme theme) {
    system_theme_ = theme;
    colors_ = colors_now();
  }

  /// Takes up that profile's settings, and saves changes in it. With none, they stay as they are.
  void follow(profiles::Profile* keeper) {
    keeper_ = keeper;
    if (keeper != nullptr) set(keeper->settings());
  }

 private:
  ui::Colors colors_now() const {
    return colors_for(follows_system(settings_) ? with_theme(settings_, system_theme_) : settings_);
  }

  profiles::Settings settings_;
  Theme system_theme_;
  ui::Colors colors_;
  ui::Action changed_;
  profiles::Profile* keeper_ = nullptr;
};

}  // namespace parlor::screens
