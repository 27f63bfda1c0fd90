// Copies of a profile that had to close while its saves folder could not be written.
#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <vector>

#include "profiles/profile.hpp"

namespace parlor::profiles {

/// A rescue copy is an exported profile, whose name tells which profile of which saves folder it
/// is.
class Rescue {
 public:
  struct Places {
    std::vector<std::filesystem::path> own;  ///< The user's own folders, in order of preference.
    std::filesystem::path shared;            ///< The last resort. Anyone could put a file there.
  };
  static Places usual_places();

  explicit Rescue(const std::filesystem::path& saves, Places places = usual_places());

  /// Writes one in the first place that will take it. It replaces those that were brought back.
  Result<std::filesystem::path> keep(const Profile& profile);

  /// Joins to the profile each of its copies in the user's own folders, and removes those once it
  /// is saved. True if there was any.
  bool bring_back(Profile& profile);

 private:
  std::string beginning_for(const Profile& profile) const;
  void remove_brought_back(const Profile& profile);

  std::string saves_;
  Places places_;
  /// By profile id: the copies that were joined to it at its last login, and are still there.
  std::map<std::string, std::vector<std::filesystem::path>> brought_back_;
};

}  // namespace parlor::profiles
