// The household's profiles: listing, naming and opening them.
#include "profiles/household/store.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "platform/files.hpp"
#include "profiles/household/names.hpp"
#include "profiles/storage/crypto.hpp"
#include "profiles/storage/writer.hpp"

namespace parlor::profiles {
namespace {

bool is_profile_id(std::string_view text) {
  return text.size() == 16 && text.find_first_not_of("0123456789abcdef") == std::string_view::npos;
}

ProfileInfo guest_info() { return {std::string(guest_id), std::string(guest_name)}; }

Refusal no_such_profile() { return {"That profile no longer exists."}; }

Refusal in_use(const ProfileInfo& profile) {
  return {fmt::format("{} is in use in another Parlor window.", profile.name)};
}

}  // namespace

Store::Store(std::filesystem::path folder, StoreOptions options)
    : folder_{std::move(folder), std::move(options.clock),
              std::make_shared<Notices>(std::move(options.on_notice))} {}

Store::Listed Store::read_identity(const std::string& id) const {
  // A profile whose name is lost is still shown, since its games may be whole.
  Listed listed{{id}, {"Recovered " + id.substr(0, 6)}};
  try {
    const SaveFile file = folder_.profile(id).identity();
    if (folder_.read(file, Access::repair, listed.identity) == SaveFile::Found::newer) {
      listed.identity.name = "Profile " + id.substr(0, 6);
      listed.info.problem = "This profile is from a newer version of Parlor.";
    }
  } catch (const std::system_error& error) {
    listed.identity.name = "Profile " + id.substr(0, 6);
    listed.info.problem = failure_to("read this profile", error).reason;
  }
  listed.info.name = listed.identity.name;
  listed.info.has_password = !listed.identity.password_hash.empty();
  return listed;
}

std::vector<ProfileInfo> Store::list_locked() const {
  std::vector<ProfileInfo> profiles;
  if (!std::filesystem::is_directory(folder_.path / "profiles")) return profiles;
  for (const auto& entry : std::filesystem::directory_iterator(folder_.path / "profiles")) {
    const std::string id = entry.path().filename().string();
    if (is_profile_id(id)) profiles.push_back(read_identity(id).info);
  }
  std::ranges::sort(profiles, {}, [](const ProfileInfo& it) { return name_key(it.name); });
  return profiles;
}

std::vector<ProfileInfo> Store::list() const {
  try {
    if (!std::filesystem::is_directory(folder_.path)) return {};
    const auto lock = platform::FolderLock::take(folder_.path);
    return list_locked();
  } catch (const std::system_error& error) {
    folder_.notices->post({Notice::Kind::lost, failure_to("list the profiles", error).reason});
    return {};
  }
}

Result<ProfileInfo> Store::find(std::string_view name) const {
  const std::string key = name_key(name);
  if (key == name_key(guest_name)) return guest_info();
  for (ProfileInfo& profile : list()) {
    if (name_key(profile.name) == key) return std::move(profile);
  }
  return Refusal{fmt::format("There is no profile called \"{}\".", name)};
}

Result<Store::Listed> Store::look_up(std::string_view id) const {
  if (id == guest_id) return Listed{guest_info(), {std::string(guest_name)}};
  try {
    if (!is_profile_id(id) || !std::filesystem::exists(folder_.profile(id).path)) {
      return no_such_profile();
    }
    const auto lock = platform::FolderLock::take(folder_.path);
    Listed listed = read_identity(std::string(id));
    if (!listed.info.problem.empty()) return Refusal{listed.info.problem};
    return listed;
  } catch (const std::system_error& error) {
    return failure_to("read the profile", error);
  }
}

Result<std::string> Store::check_name(std::string_view name, std::string_view id) const {
  return free_name(name, list(), id);
}

Result<std::string> Store::free_name(std::string_view name, std::vector<ProfileInfo> profiles,
                                     std::string_view id) {
  auto tidy = tidy_name(name);
  if (!tidy) return tidy;
  profiles.push_back(guest_info());
  for (const ProfileInfo& profile : profiles) {
    if (profile.id != id && name_key(profile.name) == name_key(*tidy)) {
      return Refusal{fmt::format("The name \"{}\" is already taken.", profile.name)};
    }
  }
  return tidy;
}

Result<Done> Store::need(const std::optional<Approval>& approval, std::string_view action) const {
  if (approval || !guardian().has_pin()) return Done{};
  return Refusal{fmt::format("{} needs the guardian PIN.", action)};
}

Result<ProfileInfo> Store::create(std::string_view name, std::string_view password,
                                  std::optional<Approval> approval) const {
  if (const auto allowed = need(approval, "Creating a profile"); !allowed) return allowed.refusal();
  try {
    return add({{std::string(name), password.empty() ? "" : hash_secret(password)}});
  } catch (const std::system_error& error) {
    return failure_to("create the profile", error);
  }
}

Result<ProfileInfo> Store::change_identity(
    std::string_view id, const std::function<Result<Done>(Identity&)>& edit) const {
  if (id == guest_id) return Refusal{"Guest has no name or password of its own to change."};
  try {
    const auto lock = folder_.lock_to_write();
    if (!is_profile_id(id) || !std::filesystem::exists(folder_.profile(id).path)) {
      return no_such_profile();
    }
    auto [info, identity] = read_identity(std::string(id));
    if (!info.problem.empty()) return Refusal{info.problem};
    if (const auto edited = edit(identity); !edited) return edited.refusal();
    folder_.write(folder_.profile(id).identity(), encode(identity));
    return ProfileInfo{info.id, identity.name, !identity.password_hash.empty()};
  } catch (const std::system_error& error) {
    return failure_to("change the profile", error);
  }
}

Result<ProfileInfo> Store::rename(std::string_view id, std::string_view name) const {
  return change_identity(id, [&](Identity& identity) -> Result<Done> {
    const auto tidy = free_name(name, list_locked(), id);
    if (!tidy) return tidy.refusal();
    identity.name = *tidy;
    return Done{};
  });
}

Result<ProfileInfo> Store::set_password(std::string_view id, std::string_view password) const {
  return change_identity(id, [&](Identity& identity) {
    identity.password_hash = password.empty() ? "" : hash_secret(password);
    return Done{};
  });
}

Result<Done> Store::check_password(std::string_view id, std::string_view password) const {
  const auto listed = look_up(id);
  if (!listed) return listed.refusal();
  const std::string& hash = listed->identity.password_hash;
  if (hash.empty() || secret_matches(hash, password)) return Done{};
  return Refusal{"That password is wrong."};
}

Result<Done> Store::remove(std::string_view id, std::optional<Approval> approval) const {
  if (id == guest_id) return Refusal{"Guest cannot be deleted."};
  if (auto allowed = need(approval, "Deleting a profile"); !allowed) return allowed;
  const auto listed = look_up(id);
  if (!listed) return listed.refusal();
  try {
    const std::filesystem::path path = folder_.profile(id).path;
    const auto closed = platform::FolderLock::try_take(path);
    if (!closed) return in_use(listed->info);
    const auto lock = folder_.lock_to_write();
    // One rename deletes it, so that a crash cannot leave half a profile.
    const std::filesystem::path bin = folder_.profile("deleted").path;
    std::filesystem::remove_all(bin);
    platform::rename_durably(path, bin);
    std::filesystem::remove_all(bin);
    return Done{};
  } catch (const std::system_error& error) {
    return failure_to("delete the profile", error);
  }
}

Result<std::unique_ptr<Profile>> Store::open(std::string_view id,
                                             std::optional<Approval> approval) const {
  const auto listed = look_up(id);
  if (!listed) return listed.refusal();
  if (id == guest_id && !approval && guardian().guest_needs_pin()) {
    return Refusal{"Playing as guest needs the guardian PIN."};
  }
  const ProfileFolder home = folder_.profile(id);
  std::optional<platform::FolderLock> lock;
  try {
    if (id == guest_id) platform::create_folders(home.path);
    lock = platform::FolderLock::try_take(home.path);
    if (!lock) return in_use(listed->info);
    home.sweep();
  } catch (const std::system_error& error) {
    if (id != guest_id) return failure_to("open the profile", error);
  }
  try {
    const Access access = lock ? Access::repair : Access::inspect;
    auto writer = std::make_unique<Writer>(home.path, std::move(lock), folder_.notices);
    return std::unique_ptr<Profile>(new Profile(folder_, listed->info, access, std::move(writer)));
  } catch (const std::system_error& error) {
    return failure_to("open the profile", error);
  }
}

Result<std::unique_ptr<const Profile>> Store::inspect(std::string_view id) const {
  const auto listed = look_up(id);
  if (!listed) return listed.refusal();
  try {
    const std::filesystem::path path = folder_.profile(id).path;
    std::optional<platform::FolderLock> lock;
    if (std::filesystem::is_directory(path)) lock = platform::FolderLock::try_take(path);
    const Access access = lock ? Access::repair : Access::inspect;
    return std::unique_ptr<const Profile>(new Profile(folder_, listed->info, access, nullptr));
  } catch (const std::system_error& error) {
    return failure_to("read the profile", error);
  }
}

std::optional<ProfileInfo> Store::stays_logged_in() const {
  const std::string id = folder_.read_shared<Machine>(folder_.machine()).stays_logged_in;
  const auto listed = look_up(id);
  if (!listed || (id == guest_id && guardian().guest_needs_pin())) return std::nullopt;
  return listed->info;
}

Result<Done> Store::set_stays_logged_in(std::string_view id) const {
  return change_machine([&](Machine& machine) { machine.stays_logged_in = id; });
}

MachineSettings Store::machine_settings() const {
  return folder_.read_shared<Machine>(folder_.machine()).settings;
}

Result<Done> Store::set_machine_settings(const MachineSettings& settings) const {
  return change_machine([&](Machine& machine) { machine.settings = settings; });
}

Result<Done> Store::change_machine(const std::function<void(Machine&)>& edit) const {
  try {
    const auto lock = folder_.lock_to_write();
    Machine machine;
    folder_.read(folder_.machine(), Access::repair, machine);
    const std::string before = encode(machine);
    edit(machine);
    const std::string after = encode(machine);
    if (after != before) folder_.write(folder_.machine(), after);
    return Done{};
  } catch (const std::system_error& error) {
    return failure_to("save the settings", error);
  }
}

}  // namespace parlor::profiles
