// A whole profile, as one exported file or as a new folder.
#include "profiles/storage/bundle.hpp"

#include <algorithm>

#include "base/message.hpp"
#include "platform/files.hpp"
#include "profiles/storage/crypto.hpp"

namespace parlor::profiles {
namespace {

bool is_sound(const HistoryEntry& entry) {
  const auto game = decode<SavedGame>(entry.archive);
  return fits_a_volume(entry) && game && summarise(*game) == entry.summary &&
         format_of(*game) == entry.format;
}

bool fits_a_file(const auto& document) {
  constexpr std::size_t room_for_envelope = 64;
  return encode(document).size() + room_for_envelope <= size_limit(FileKind::game);
}

bool is_sound(const Bundle& bundle) {
  const std::string& hash = bundle.identity.password_hash;
  return (hash.empty() || is_secret_hash(hash)) && fits_a_file(bundle.prizes) &&
         fits_a_file(bundle.practice) && fits_a_file(bundle.play_time) &&
         fits_a_file(bundle.margins) && fits_a_file(bundle.puzzles) &&
         std::ranges::all_of(bundle.games, [](auto& game) { return fits_a_file(game); }) &&
         std::ranges::all_of(bundle.history, [](auto& entry) { return is_sound(entry); });
}

void write_history(const SaveFolder& saves, const ProfileFolder& to,
                   std::vector<HistoryEntry> history) {
  int number = 0;
  for (auto entry = history.begin(); entry != history.end();) {
    Volume volume;
    VolumeLoad load;
    while (entry != history.end() && load.has_room_for(*entry)) {
      load.add(*entry);
      volume.entries.push_back(std::move(*entry++));
    }
    saves.write(to.volume(++number), volume);
  }
}

}  // namespace

Result<Bundle> read_bundle(const std::filesystem::path& file) {
  const auto name = arg<"file">(file.filename().string());
  if (platform::read_file_start(file, envelope_magic.size()) != envelope_magic) {
    return Refusal{tr("{file} is not an exported Parlor profile.", name)};
  }
  const std::string bytes = platform::read_file(file, size_limit(FileKind::bundle));
  const Seal found = check_seal(FileKind::bundle, bytes);
  if (found == Seal::newer) return Refusal{tr("{file} is from a newer version of Parlor.", name)};
  if (found == Seal::other_kind) {
    return Refusal{tr("{file} is one of Parlor's own files, not an exported profile.", name)};
  }
  auto bundle = found == Seal::whole ? decode<Bundle>(archive_in(bytes)) : std::nullopt;
  if (!bundle || !is_sound(*bundle)) {
    return Refusal{
        tr("{file} is damaged or incomplete. Export it again, and copy it unchanged.", name)};
  }
  return std::move(*bundle);
}

Result<Done> write_bundle(const std::filesystem::path& file, const Bundle& bundle) {
  // The write replaces what is there, which must not be done to a device or a link.
  if (const auto there = symlink_status(file); exists(there) && !is_regular_file(there)) {
    return Refusal{tr("{file} is not an ordinary file.", arg<"file">(file.string()))};
  }
  platform::write_atomically(file, sealed(FileKind::bundle, bundle));
  return Done{};
}

void unpack_bundle(const SaveFolder& saves, const ProfileFolder& to, Bundle bundle) {
  const auto write_unless_default = [&]<class Document>(const SaveFile& file, const Document& it) {
    if (encode(it) != encode(Document{})) saves.write(file, it);
  };
  saves.write(to.identity(), bundle.identity);
  write_unless_default(to.preferences(), bundle.preferences);
  write_unless_default(to.prizes(), bundle.prizes);
  write_unless_default(to.practice(), bundle.practice);
  write_unless_default(to.play_time(), bundle.play_time);
  write_unless_default(to.margins(), bundle.margins);
  write_unless_default(to.puzzles(), bundle.puzzles);
  for (const SavedGame& game : bundle.games) saves.write(to.game(game), game);
  write_history(saves, to, std::move(bundle.history));
}

}  // namespace parlor::profiles
