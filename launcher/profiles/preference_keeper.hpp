// A profile's settings, and how it last set up each game.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "profiles/storage/documents.hpp"
#include "profiles/storage/profile_files.hpp"

namespace parlor::profiles {

class PreferenceKeeper {
 public:
  /// Throws std::system_error.
  explicit PreferenceKeeper(ProfileFiles& files);

  const Preferences& all() const { return now_; }
  std::optional<Choices> choices(std::string_view game) const;

  void set_settings(Settings settings);
  void set_choices(const std::string& game, Choices choices);

  /// What only the other version has changed is taken up. Where both have, it is set aside.
  void take_in(const Arrival& arrival);

 private:
  ProfileFiles& files_;
  Preferences now_;
  Preferences as_read_;
};

}  // namespace parlor::profiles
