// Where each document lies in the saves folder.
#include "profiles/storage/save_folder.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "base/number.hpp"
#include "platform/files.hpp"
#include "profiles/storage/crypto.hpp"

namespace parlor::profiles {
namespace {

/// A game's id comes from a plugin or an imported file, so only a plain one is used as it is.
std::string file_name_for(std::string_view game) {
  if (!game.empty() && game.size() <= 64 &&
      game.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-_") == std::string_view::npos) {
    return std::string(game);
  }
  std::string name = "~";
  for (const char byte : checksum(game).substr(0, 12)) {
    name += fmt::format("{:02x}", static_cast<unsigned char>(byte));
  }
  return name;
}

/// The names of the documents in a folder, whichever of their copies is there. Hidden files are
/// other programs', such as the "._NAME" in which macOS keeps a file's attributes.
std::set<std::string> documents_in(const std::filesystem::path& folder) {
  std::set<std::string> names;
  if (!std::filesystem::is_directory(folder)) return names;
  for (const auto& entry : std::filesystem::directory_iterator(folder)) {
    const auto ending = entry.path().extension();
    std::string name = entry.path().stem().string();
    if ((ending == ".save" || ending == ".spare") && !name.starts_with('.')) {
      names.insert(std::move(name));
    }
  }
  return names;
}

bool ends_in_a_mode(std::string_view name) {
  const std::string_view last = name.substr(name.rfind('.') + 1);
  return last == id_of(Mode::computer) || last == id_of(Mode::two_players);
}

std::string volume_name(int number) { return fmt::format("{:06}", number); }

}  // namespace

SaveFile ProfileFolder::game(std::string_view id, Mode mode, const Occupant& opponent) const {
  using enum Occupant::Kind;
  std::string name = file_name_for(id);
  if (opponent.kind != implied && opponent.kind != nobody) {
    name += fmt::format(".{}-{}", static_cast<int>(opponent.kind), file_name_for(opponent.id));
  }
  return {path / "games" / fmt::format("{}.{}", name, id_of(mode)), FileKind::game};
}

SaveFile ProfileFolder::volume(int number) const {
  return {history() / volume_name(number), FileKind::history};
}

std::vector<SaveFile> ProfileFolder::games() const {
  std::vector<SaveFile> files;
  for (const auto& name : documents_in(path / "games")) {
    files.push_back({path / "games" / name, FileKind::game, !ends_in_a_mode(name)});
  }
  return files;
}

std::vector<SaveFile> ProfileFolder::volumes() const {
  std::vector<SaveFile> files;
  for (const auto& name : documents_in(history())) {
    SaveFile& file = files.emplace_back(SaveFile{history() / name, FileKind::history});
    file.foreign = !volume_number(file);
  }
  return files;
}

void ProfileFolder::sweep() const {
  std::error_code ignored;
  for (const auto& folder : {path, path / "games", history()}) {
    for (const std::filesystem::path& draft : platform::drafts_in(folder)) {
      // Another process may be renaming the profile at this moment.
      if (!draft.filename().string().starts_with("identity.")) remove(draft, ignored);
    }
  }
}

std::optional<int> volume_number(const SaveFile& volume) {
  const std::string name = volume.stem.filename().string();
  const auto number = base::number_between(name, 0, 999'999'999);
  return number && volume_name(*number) == name ? number : std::nullopt;
}

platform::FolderLock SaveFolder::lock_to_write() const {
  platform::create_folders(path);
  return platform::FolderLock::take(path);
}

void SaveFolder::settle(const SaveFile& file, std::string_view bytes) const try {
  file.write(bytes, *notices);
} catch (const std::system_error&) {
  return;  // On a full or read-only disk both versions stay where they are.
}

}  // namespace parlor::profiles
