// Where each document lies in the saves folder.
#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <system_error>
#include <vector>

#include "base/message.hpp"
#include "platform/clock.hpp"
#include "platform/lock.hpp"
#include "profiles/saved_game.hpp"
#include "profiles/storage/archive.hpp"
#include "profiles/storage/save_file.hpp"
#include "profiles/storage/troubles.hpp"

namespace parlor::profiles {

/// One profile's folder. Its lock is held by whoever has the profile open, and covers every file
/// in it but the identity.
struct ProfileFolder {
  std::filesystem::path path;

  SaveFile identity() const { return {path / "identity", FileKind::identity}; }
  SaveFile preferences() const { return {path / "settings", FileKind::preferences}; }
  SaveFile prizes() const { return {path / "prizes", FileKind::prizes}; }
  SaveFile practice() const { return {path / "practice", FileKind::practice}; }
  SaveFile play_time() const { return {path / "play-time", FileKind::play_time}; }
  SaveFile history_index() const { return {path / "history-index", FileKind::history_index}; }
  SaveFile puzzles() const { return {path / "puzzles", FileKind::puzzles}; }
  SaveFile network() const { return {path / "network", FileKind::network}; }
  SaveFile margins() const { return {path / "margins", FileKind::margins}; }
  SaveFile game(std::string_view id, Mode mode, const Occupant& opponent) const;
  SaveFile game(const SavedGame& saved) const {
    return game(saved.game, saved.mode, saved.opponent());
  }
  SaveFile volume(int number) const;

  // Those that are there, in order of name.
  std::vector<SaveFile> games() const;
  std::vector<SaveFile> volumes() const;
  std::filesystem::path history() const { return path / "history"; }

  /// Removes the drafts of writes that a crash cut short. Needs the lock.
  void sweep() const;
};

/// Nothing for a foreign file.
std::optional<int> volume_number(const SaveFile& volume);

/// A file as it was read, with a document for each of its versions.
template <class Document>
struct Versions {
  Sighting found;
  std::vector<Document> documents;
};

/// The saves folder. Its lock is held briefly, and covers the machine's and the guardian's files,
/// the set of profiles and their identities. Copies share one queue of notices.
struct SaveFolder {
  std::filesystem::path path;
  platform::Clock clock;
  std::shared_ptr<Notices> notices;

  SaveFile machine() const { return {path / "machine", FileKind::machine}; }
  SaveFile guardian() const { return {path / "guardian", FileKind::guardian}; }
  SaveFile guardian_annex() const { return {path / "guardian-annex", FileKind::guardian_annex}; }
  ProfileFolder profile(std::string_view id) const { return {path / "profiles" / id}; }

  /// Creates the folder if need be. Throws std::system_error.
  platform::FolderLock lock_to_write() const;

  Time now() const { return std::chrono::floor<std::chrono::seconds>(clock().wall); }

  /// Throws std::system_error.
  template <class Document>
  Versions<Document> read_versions(const SaveFile& file, Access access) const {
    Versions<Document> versions;
    versions.found = file.read(access, *notices, [&](std::string_view archive) {
      auto decoded = decode<Document>(archive);
      if (decoded) versions.documents.push_back(std::move(*decoded));
      return decoded.has_value();
    });
    return versions;
  }

  /// Reads a file that this folder's lock covers, and needs it. Of two versions the later is used,
  /// and the other set aside. Leaves `document` as it is unless there is one. Throws
  /// std::system_error.
  template <class Document>
  Sighting read(const SaveFile& file, Document& document) const {
    auto [found, documents] = read_versions<Document>(file, Access::repair);
    if (!documents.empty()) document = std::move(documents.front());
    if (documents.size() > 1) settle(file, found.versions.front());
    return found;
  }

  /// Takes the lock and reads the machine's or the guardian's file. The default if there is none
  /// to be read, which the person is told unless there never was one.
  template <class Document>
  Document read_shared(const SaveFile& file) const {
    Document document;
    try {
      if (!std::filesystem::is_directory(path)) return document;
      const auto lock = platform::FolderLock::take(path);
      read(file, document);
    } catch (const std::system_error& error) {
      notices->post({Notice::Kind::lost,
                     tr("Could not read {file_and_cause}.", arg<"file_and_cause">(error.what()))});
    }
    return document;
  }

  /// Takes the lock, and writes the machine's or the guardian's file if `edit` changes it. Throws
  /// std::system_error.
  template <class Document>
  void change(const SaveFile& file, const std::function<void(Document&)>& edit) const {
    const auto lock = lock_to_write();
    Document document;
    read(file, document);
    const std::string before = encode(document);
    edit(document);
    if (encode(document) != before) write(file, document);
  }

  /// Writes at once. Throws std::system_error, also for a file from a later release.
  template <class Document>
  void write(const SaveFile& file, const Document& document) const {
    file.write(sealed(file.kind, document), *notices);
  }

 private:
  void settle(const SaveFile& file, std::string_view bytes) const;
};

}  // namespace parlor::profiles
