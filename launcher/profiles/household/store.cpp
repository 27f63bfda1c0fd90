// The household's profiles: who may do what to them, and opening them.
#include "profiles/household/store.hpp"

#include "base/message.hpp"
#include "platform/files.hpp"
#include "profiles/storage/bundle.hpp"
#include "profiles/storage/crypto.hpp"

namespace parlor::profiles {
namespace {

Refusal in_use(const ProfileInfo& profile) {
  return {tr("{name} is in use in another Parlor window.", arg<"name">(profile.name))};
}

}  // namespace

Store::Store(std::filesystem::path folder, StoreOptions options)
    : folder_{std::move(folder), std::move(options.clock),
              std::make_shared<Notices>(std::move(options.on_notice))},
      roster_(folder_),
      patience_(options.patience) {}

bool Store::lacks_approval(const std::optional<Approval>& approval) const {
  return !approval && guardian().has_pin();
}

Result<ProfileInfo> Store::create(std::string_view name, std::string_view password,
                                  std::optional<Approval> approval) const {
  if (lacks_approval(approval)) return Refusal{tr("Creating a profile needs the guardian PIN.")};
  try {
    return roster_.add({{std::string(name), password.empty() ? "" : hash_secret(password)}});
  } catch (const std::system_error& error) {
    return failure_to(Task::create_profile, error);
  }
}

Result<Done> Store::check_password(std::string_view id, std::string_view password) const {
  const auto member = roster_.look_up(id);
  if (!member) return member.refusal();
  const std::string& hash = member->identity.password_hash;
  try {
    if (hash.empty() || secret_matches(hash, password)) return Done{};
  } catch (const std::system_error& error) {
    return failure_to(Task::check_password, error);
  }
  return Refusal{tr("That password is wrong.")};
}

Result<Done> Store::remove(std::string_view id, std::optional<Approval> approval) const {
  if (id == guest_id) return Refusal{tr("Guest cannot be deleted.")};
  if (lacks_approval(approval)) return Refusal{tr("Deleting a profile needs the guardian PIN.")};
  const auto member = roster_.look_up(id);
  if (!member) return member.refusal();
  try {
    const auto closed = platform::FolderLock::try_take(folder_.profile(id).path);
    if (!closed) return in_use(member->info);
    roster_.remove(id);
    return Done{};
  } catch (const std::system_error& error) {
    return failure_to(Task::delete_profile, error);
  }
}

Result<std::unique_ptr<Profile>> Store::open(std::string_view id,
                                             std::optional<Approval> approval) const {
  const auto member = roster_.look_up(id);
  if (!member) return member.refusal();
  if (id == guest_id && !approval && guardian().guest_needs_pin()) {
    return Refusal{tr("Playing as guest needs the guardian PIN.")};
  }
  const ProfileFolder home = folder_.profile(id);
  std::optional<platform::FolderLock> lock;
  try {
    if (id == guest_id) platform::create_folders(home.path);
    lock = platform::FolderLock::try_take(home.path);
    if (!lock) return in_use(member->info);
  } catch (const std::system_error& error) {
    if (id != guest_id) return failure_to(Task::open_profile, error);
  }
  try {
    Tenancy tenancy{.lock = std::move(lock), .writes = true, .patience = patience_};
    return std::unique_ptr<Profile>(new Profile(folder_, *member, std::move(tenancy)));
  } catch (const std::system_error& error) {
    return failure_to(Task::open_profile, error);
  }
}

Result<std::unique_ptr<const Profile>> Store::inspect(std::string_view id) const {
  const auto member = roster_.look_up(id);
  if (!member) return member.refusal();
  try {
    const std::filesystem::path path = folder_.profile(id).path;
    std::optional<platform::FolderLock> lock;
    if (std::filesystem::is_directory(path)) lock = platform::FolderLock::try_take(path);
    return std::unique_ptr<const Profile>(new Profile(folder_, *member, {.lock = std::move(lock)}));
  } catch (const std::system_error& error) {
    return failure_to(Task::read_profile, error);
  }
}

Result<Done> Store::export_profile(std::string_view id, const std::filesystem::path& file) const {
  const auto profile = inspect(id);
  if (!profile) return profile.refusal();
  return export_bundle((*profile)->bundle(), file);
}

Result<Done> export_bundle(const Bundle& bundle, const std::filesystem::path& file) {
  try {
    return write_bundle(file, bundle);
  } catch (const std::system_error& error) {
    return failure_to(Task::export_profile, error);
  }
}

Result<Bundle> read_export(const std::filesystem::path& file) {
  try {
    return read_bundle(file);
  } catch (const std::system_error& error) {
    return failure_to(Task::import_profile, error);
  }
}

Result<ProfileInfo> Store::import_profile(const std::filesystem::path& file, std::string_view name,
                                          std::optional<Approval> approval) const {
  if (lacks_approval(approval)) return Refusal{tr("Importing a profile needs the guardian PIN.")};
  auto bundle = read_export(file);
  if (!bundle) return bundle.refusal();
  if (!name.empty()) bundle->identity.name = name;
  try {
    return roster_.add(std::move(*bundle));
  } catch (const std::system_error& error) {
    return failure_to(Task::import_profile, error);
  }
}

std::optional<ProfileInfo> Store::stays_logged_in() const {
  const std::string id = folder_.read_shared<Machine>(folder_.machine()).stays_logged_in;
  const auto member = roster_.look_up(id);
  if (!member || (id == guest_id && guardian().guest_needs_pin())) return std::nullopt;
  return member->info;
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
    folder_.change(folder_.machine(), edit);
    return Done{};
  } catch (const std::system_error& error) {
    return failure_to(Task::save_settings, error);
  }
}

}  // namespace parlor::profiles
