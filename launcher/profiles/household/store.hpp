// The household's profiles. This is the way in to everything that Parlor saves.
#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "profiles/household/roster.hpp"
#include "profiles/profile.hpp"

namespace parlor::profiles {

struct StoreOptions {
  platform::Clock clock = platform::now;
  /// Called, on any thread, when there is a notice to take, or an open profile should catch up.
  std::function<void()> on_notice;
  /// How long to wait for a drive that does not answer, when a profile must be saved.
  std::chrono::milliseconds patience = std::chrono::seconds{5};
};

/// Holds no state but its notices: every call goes to the disk under the folder's lock, so any
/// thread or process may call at any time, and copies are cheap. Calls block. Those that hash or
/// check a password take about 100 ms, and belong on a worker thread.
///
/// Where a function takes an Approval, it is refused without one while a guardian PIN is set.
class Store {
 public:
  /// Touches nothing: the folder is created by the first write.
  explicit Store(std::filesystem::path folder, StoreOptions options = {});

  /// In order of name, without Guest.
  std::vector<ProfileInfo> list() const { return roster_.list(); }

  /// By name, in any case or composition. Finds Guest too.
  Result<ProfileInfo> find(std::string_view name) const { return roster_.find(name); }

  /// The name as it would be kept, or why it cannot be given to a new profile, or to `id`.
  Result<std::string> check_name(std::string_view name, std::string_view id = {}) const {
    return roster_.check_name(name, id);
  }

  /// An empty password is none.
  Result<ProfileInfo> create(std::string_view name, std::string_view password = {},
                             std::optional<Approval> approval = {}) const;

  // The caller of these has logged in to the profile, or asks for its password first.
  Result<ProfileInfo> rename(std::string_view id, std::string_view name) const {
    return roster_.rename(id, name);
  }
  Result<ProfileInfo> set_password(std::string_view id, std::string_view password) const {
    return roster_.set_password(id, password);
  }
  Result<ProfileInfo> set_crest(std::string_view id, const Crest& crest) const {
    return roster_.set_crest(id, crest);
  }
  Result<Done> check_password(std::string_view id, std::string_view password) const;

  /// The profile must be closed.
  Result<Done> remove(std::string_view id, std::optional<Approval> approval = {}) const;

  /// Logs in, to `guest_id` too. The caller checks the password first, if there is one. Approval is
  /// needed only for Guest, and only if Guardian::guest_needs_pin. Guest opens even where nothing
  /// can be written.
  Result<std::unique_ptr<Profile>> open(std::string_view id,
                                        std::optional<Approval> approval = {}) const;

  /// The profile as it is on the disk, even if it is in use.
  Result<std::unique_ptr<const Profile>> inspect(std::string_view id) const;

  /// Writes what is on the disk to one file. For an open profile there is `export_bundle`.
  Result<Done> export_profile(std::string_view id, const std::filesystem::path& file) const;

  /// Adds an exported profile as a new one, under its own name unless `name` gives another.
  Result<ProfileInfo> import_profile(const std::filesystem::path& file, std::string_view name = {},
                                     std::optional<Approval> approval = {}) const;

  /// The profile that skips the first screen and its password.
  std::optional<ProfileInfo> stays_logged_in() const;

  /// An empty id for nobody.
  Result<Done> set_stays_logged_in(std::string_view id) const;

  MachineSettings machine_settings() const;
  Result<Done> set_machine_settings(const MachineSettings& settings) const;

  Guardian guardian() const { return Guardian(folder_); }

  /// What has happened to the files since the last call, the open profiles' included.
  std::vector<Notice> take_notices() const { return folder_.notices->take(); }

  const std::filesystem::path& folder() const { return folder_.path; }

 private:
  bool lacks_approval(const std::optional<Approval>& approval) const;
  Result<Done> change_machine(const std::function<void(Machine&)>& edit) const;

  SaveFolder folder_;
  Roster roster_;
  std::chrono::milliseconds patience_;
};

/// Writes a whole profile as one file, replacing any that is there.
Result<Done> export_bundle(const Bundle& bundle, const std::filesystem::path& file);

/// Refuses a file that is not a sound export.
Result<Bundle> read_export(const std::filesystem::path& file);

/// The ending of an exported profile's file name.
inline constexpr std::string_view profile_file_ending = ".parlor-profile";

}  // namespace parlor::profiles
