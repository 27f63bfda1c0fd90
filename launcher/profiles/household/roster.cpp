// Which profiles there are and what each is called.
#include "profiles/household/roster.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/message.hpp"
#include "platform/files.hpp"
#include "profiles/household/names.hpp"
#include "profiles/storage/bundle.hpp"
#include "profiles/storage/crypto.hpp"

namespace parlor::profiles {
namespace {

bool is_profile_id(std::string_view text) {
  return text.size() == 16 && text.find_first_not_of("0123456789abcdef") == std::string_view::npos;
}

ProfileInfo guest_info() { return {std::string(guest_id), std::string(guest_name)}; }

Refusal no_such_profile() { return {tr("That profile no longer exists.")}; }

Result<std::string> free_name(std::string_view name, std::vector<ProfileInfo> profiles,
                              std::string_view id) {
  auto tidy = tidy_name(name);
  if (!tidy) return tidy;
  profiles.push_back(guest_info());
  for (const ProfileInfo& profile : profiles) {
    if (profile.id != id && name_key(profile.name) == name_key(*tidy)) {
      return Refusal{tr("The name \"{name}\" is already taken.", arg<"name">(profile.name))};
    }
  }
  return tidy;
}

}  // namespace

ProfileInfo info_of(std::string id, Identity identity) {
  return {.id = std::move(id),
          .name = std::move(identity.name),
          .has_password = !identity.password_hash.empty(),
          .crest = {identity.extras["colour"], identity.extras["emblem"]}};
}

Member Roster::read_identity(const std::string& id) const {
  // A profile whose name is lost is still shown, since its games may be whole.
  // The name may be saved and exported, so it is the same in every language.
  const std::string short_id = id.substr(0, 6);
  Member member{{id}, {"Recovered " + short_id}};
  try {
    const SaveFile file = folder_.profile(id).identity();
    if (folder_.read(file, member.identity).newer) {
      member.identity.name = "Profile " + short_id;
      member.info.problem = tr("This profile is from a newer version of Parlor.");
    }
  } catch (const std::system_error& error) {
    member.identity.name = "Profile " + short_id;
    member.info.problem = failure_to(Task::read_listed_profile, error).reason;
  }
  std::string problem = std::move(member.info.problem);
  member.info = info_of(id, member.identity);
  member.info.problem = std::move(problem);
  return member;
}

std::vector<ProfileInfo> Roster::list_locked() const {
  std::vector<ProfileInfo> profiles;
  if (!std::filesystem::is_directory(folder_.path / "profiles")) return profiles;
  for (const auto& entry : std::filesystem::directory_iterator(folder_.path / "profiles")) {
    const std::string id = entry.path().filename().string();
    if (is_profile_id(id)) profiles.push_back(read_identity(id).info);
  }
  std::ranges::sort(profiles, {}, [](const ProfileInfo& it) { return name_key(it.name); });
  return profiles;
}

std::vector<ProfileInfo> Roster::list() const {
  try {
    if (!std::filesystem::is_directory(folder_.path)) return {};
    const auto lock = platform::FolderLock::take(folder_.path);
    return list_locked();
  } catch (const std::system_error& error) {
    folder_.notices->post({Notice::Kind::lost, failure_to(Task::list_profiles, error).reason});
    return {};
  }
}

Result<ProfileInfo> Roster::find(std::string_view name) const {
  const std::string key = name_key(name);
  if (key == name_key(guest_name)) return guest_info();
  for (ProfileInfo& profile : list()) {
    if (name_key(profile.name) == key) return std::move(profile);
  }
  return Refusal{tr("There is no profile called \"{name}\".", arg<"name">(name))};
}

Result<Member> Roster::look_up(std::string_view id) const {
  if (id == guest_id) return Member{guest_info(), {std::string(guest_name)}};
  try {
    if (!is_profile_id(id) || !std::filesystem::exists(folder_.profile(id).path)) {
      return no_such_profile();
    }
    const auto lock = platform::FolderLock::take(folder_.path);
    Member member = read_identity(std::string(id));
    if (!member.info.problem.empty()) return Refusal{member.info.problem};
    return member;
  } catch (const std::system_error& error) {
    return failure_to(Task::read_profile, error);
  }
}

Result<std::string> Roster::check_name(std::string_view name, std::string_view id) const {
  return free_name(name, list(), id);
}

Result<ProfileInfo> Roster::add(Bundle bundle) const {
  const auto lock = folder_.lock_to_write();
  const auto name = free_name(bundle.identity.name, list_locked(), {});
  if (!name) return name.refusal();
  bundle.identity.name = *name;
  ProfileInfo info = info_of(fmt::format("{:016x}", random_number()), bundle.identity);

  // One rename adds it, so that a crash cannot leave half a profile.
  const ProfileFolder draft = folder_.profile("new");
  platform::remove_tree(draft.path);
  try {
    unpack_bundle(folder_, draft, std::move(bundle));
    platform::rename_durably(draft.path, folder_.profile(info.id).path);
  } catch (const std::system_error&) {
    platform::discard_tree(draft.path);
    throw;
  }
  return info;
}

Result<ProfileInfo> Roster::change_identity(
    std::string_view id, const std::function<Result<Done>(Identity&)>& edit) const {
  if (id == guest_id) return Refusal{tr("Guest has no name or password of its own to change.")};
  try {
    const auto lock = folder_.lock_to_write();
    if (!is_profile_id(id) || !std::filesystem::exists(folder_.profile(id).path)) {
      return no_such_profile();
    }
    auto [info, identity] = read_identity(std::string(id));
    if (!info.problem.empty()) return Refusal{info.problem};
    if (const auto edited = edit(identity); !edited) return edited.refusal();
    folder_.write(folder_.profile(id).identity(), identity);
    return info_of(info.id, identity);
  } catch (const std::system_error& error) {
    return failure_to(Task::change_profile, error);
  }
}

Result<ProfileInfo> Roster::set_crest(std::string_view id, const Crest& crest) const {
  return change_identity(id, [&](Identity& identity) -> Result<Done> {
    identity.extras["colour"] = crest.colour;
    identity.extras["emblem"] = crest.emblem;
    return Done{};
  });
}

Result<ProfileInfo> Roster::rename(std::string_view id, std::string_view name) const {
  return change_identity(id, [&](Identity& identity) -> Result<Done> {
    const auto tidy = free_name(name, list_locked(), id);
    if (!tidy) return tidy.refusal();
    identity.name = *tidy;
    return Done{};
  });
}

Result<ProfileInfo> Roster::set_password(std::string_view id, std::string_view password) const {
  return change_identity(id, [&](Identity& identity) {
    identity.password_hash = password.empty() ? "" : hash_secret(password);
    return Done{};
  });
}

void Roster::remove(std::string_view id) const {
  const auto lock = folder_.lock_to_write();
  // One rename deletes it, so that a crash cannot leave half a profile.
  const std::filesystem::path bin = folder_.profile("deleted").path;
  platform::remove_tree(bin);
  platform::rename_durably(folder_.profile(id).path, bin);
  platform::remove_tree(bin);
}

}  // namespace parlor::profiles
