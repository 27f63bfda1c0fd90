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

/// The names of the documents in a folder, whichever of their copies is there.
std::set<std::string> documents_in(const std::filesystem::path& folder) {
  std::set<std::string> names;
  if (!std::filesystem::is_directory(folder)) return names;
  for (const auto& entry : std::filesystem::directory_iterator(folder)) {
    const auto ending = entry.path().extension();
    if (ending == ".save" || ending == ".spare") names.insert(entry.path().stem().string());
  }
  return names;
}

SaveFile game_file(const std::filesystem::path& stem) { return {stem, FileKind::game}; }

}  // namespace

SaveFile ProfileFolder::game(std::string_view id, Mode mode) const {
  return game_file(path / "games" / fmt::format("{}.{}", file_name_for(id), id_of(mode)));
}

SaveFile ProfileFolder::volume(int number) const {
  return {path / "history" / fmt::format("{:06}", number), FileKind::history};
}

std::vector<SaveFile> ProfileFolder::games() const {
  std::vector<SaveFile> files;
  for (const auto& name : documents_in(path / "games")) {
    files.push_back(game_file(path / "games" / name));
  }
  return files;
}

std::vector<int> ProfileFolder::volume_numbers() const {
  std::vector<int> numbers;
  for (const auto& name : documents_in(path / "history")) {
    const auto number = base::number_between(name, 0, 999'999);
    if (number && volume(*number).stem.filename() == name) numbers.push_back(*number);
  }
  return numbers;
}

void ProfileFolder::sweep() const {
  std::error_code ignored;
  for (const auto& folder : {path, path / "games", path / "history"}) {
    for (const auto& entry : std::filesystem::directory_iterator(folder, ignored)) {
      // Another process may be renaming the profile at this moment.
      const bool of_identity = entry.path().filename().string().starts_with("identity.");
      if (entry.path().extension() == ".tmp" && !of_identity) {
        std::filesystem::remove(entry.path(), ignored);
      }
    }
  }
}

platform::FolderLock SaveFolder::lock_to_write() const {
  platform::create_folders(path);
  return platform::FolderLock::take(path);
}

void SaveFolder::write(const SaveFile& file, std::string_view archive) const {
  if (file.write(archive, *notices)) return;
  throw std::system_error(make_error_code(std::errc::not_supported), from_newer_version(file.kind));
}

}  // namespace parlor::profiles
