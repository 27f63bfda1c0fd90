// The household's profiles: adding a whole one, and moving one between machines.
#include <fmt/core.h>

#include <algorithm>

#include "platform/files.hpp"
#include "profiles/household/store.hpp"
#include "profiles/storage/crypto.hpp"

namespace parlor::profiles {
namespace {

bool is_sound(const HistoryEntry& entry) {
  const auto game = decode<SavedGame>(entry.archive);
  return fits_a_volume(entry) && game && summarise(*game) == entry.summary;
}

bool is_sound(const Bundle& bundle) {
  const std::string& hash = bundle.identity.password_hash;
  return (hash.empty() || is_secret_hash(hash)) &&
         std::ranges::all_of(bundle.history, [](auto& entry) { return is_sound(entry); });
}

Result<Bundle> read_bundle(const std::filesystem::path& file) {
  const auto refuse = [&](std::string_view why) {
    return Refusal{fmt::format("{} {}.", file.filename().string(), why)};
  };
  if (platform::read_file_start(file, envelope_magic.size()) != envelope_magic) {
    return refuse("is not an exported Parlor profile");
  }
  const std::string bytes = platform::read_file(file, size_limit(FileKind::bundle));
  const Seal found = check_seal(FileKind::bundle, bytes);
  if (found == Seal::newer) return refuse("is from a newer version of Parlor");
  if (found == Seal::other_kind) {
    return refuse("is one of Parlor's own files, not an exported profile");
  }
  auto bundle = found == Seal::whole ? decode<Bundle>(archive_in(bytes)) : std::nullopt;
  if (!bundle || !is_sound(*bundle)) {
    return refuse("is damaged or incomplete. Export it again, and copy it unchanged");
  }
  return std::move(*bundle);
}

void write_history(const SaveFolder& saves, const ProfileFolder& to,
                   std::vector<HistoryEntry> history) {
  int number = 0;
  for (auto entry = history.begin(); entry != history.end();) {
    Volume volume;
    std::size_t size = 0;
    while (entry != history.end() && !Volume::is_full(volume.entries.size(), size)) {
      size += entry->archive.size();
      volume.entries.push_back(std::move(*entry++));
    }
    saves.write(to.volume(++number), encode(volume));
  }
}

void write_bundle(const SaveFolder& saves, const ProfileFolder& to, Bundle bundle) {
  const auto write_unless_default = [&]<class Document>(const SaveFile& file, const Document& it) {
    if (const auto archive = encode(it); archive != encode(Document{})) saves.write(file, archive);
  };
  saves.write(to.identity(), encode(bundle.identity));
  write_unless_default(to.preferences(), bundle.preferences);
  write_unless_default(to.prizes(), bundle.prizes);
  write_unless_default(to.practice(), bundle.practice);
  write_unless_default(to.play_time(), bundle.play_time);
  for (const SavedGame& game : bundle.games) {
    saves.write(to.game(game.game, game.mode), encode(game));
  }
  write_history(saves, to, std::move(bundle.history));
}

}  // namespace

/// Throws std::system_error.
Result<ProfileInfo> Store::add(Bundle bundle) const {
  const auto lock = folder_.lock_to_write();
  const auto name = free_name(bundle.identity.name, list_locked(), {});
  if (!name) return name.refusal();
  bundle.identity.name = *name;
  ProfileInfo info{fmt::format("{:016x}", random_number()), *name,
                   !bundle.identity.password_hash.empty()};

  // One rename adds it, so that a crash cannot leave half a profile.
  const ProfileFolder draft = folder_.profile("new");
  std::filesystem::remove_all(draft.path);
  try {
    write_bundle(folder_, draft, std::move(bundle));
    platform::rename_durably(draft.path, folder_.profile(info.id).path);
  } catch (const std::system_error&) {
    std::error_code ignored;
    std::filesystem::remove_all(draft.path, ignored);
    throw;
  }
  return info;
}

Result<Done> Store::export_profile(std::string_view id, const std::filesystem::path& file) const {
  const auto listed = look_up(id);
  if (!listed) return listed.refusal();
  const auto profile = inspect(id);
  if (!profile) return profile.refusal();
  Bundle bundle = (*profile)->bundle();
  bundle.identity = listed->identity;
  try {
    // The write replaces what is there, which must not be done to a device or a link.
    if (const auto there = symlink_status(file); exists(there) && !is_regular_file(there)) {
      return Refusal{fmt::format("{} is not an ordinary file.", file.string())};
    }
    platform::write_atomically(file, seal(FileKind::bundle, encode(bundle)));
    return Done{};
  } catch (const std::system_error& error) {
    return failure_to("export the profile", error);
  }
}

Result<ProfileInfo> Store::import_profile(const std::filesystem::path& file, std::string_view name,
                                          std::optional<Approval> approval) const {
  if (const auto allowed = need(approval, "Importing a profile"); !allowed) {
    return allowed.refusal();
  }
  try {
    auto bundle = read_bundle(file);
    if (!bundle) return bundle.refusal();
    if (!name.empty()) bundle->identity.name = name;
    return add(std::move(*bundle));
  } catch (const std::system_error& error) {
    return failure_to("import the profile", error);
  }
}

}  // namespace parlor::profiles
