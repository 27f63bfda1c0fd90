// Where each document lies in the saves folder.
#pragma once

#include <filesystem>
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
  SaveFile game(std::string_view id, Mode mode) const;
  SaveFile volume(int number) const;

  std::vector<SaveFile> games() const;
  std::vector<int> volume_numbers() const;  ///< In rising order.

  /// Removes the drafts of writes that a crash cut short. Needs the lock.
  void sweep() const;
};

/// The saves folder. Its lock is held briefly, and covers the machine's and the guardian's files,
/// the set of profiles and their identities. Copies share one queue of notices.
struct SaveFolder {
  std::filesystem::path path;
  platform::Clock clock;
  std::shared_ptr<Notices> notices;

  SaveFile machine() const { return {path / "machine", FileKind::machine}; }
  SaveFile guardian() const { return {path / "guardian", FileKind::guardian}; }
  ProfileFolder profile(std::string_view id) const { return {path / "profiles" / id}; }

  /// Creates the folder if need be. Throws std::system_error.
  platform::FolderLock lock_to_write() const;

  Time now() const { return std::chrono::floor<std::chrono::seconds>(clock().wall); }

  /// Leaves `document` as it is unless the file is whole.
  template <class Document>
  SaveFile::Found read(const SaveFile& file, Access access, Document& document) const {
    return file.read(access, *notices, [&](std::string_view archive) {
      auto decoded = decode<Document>(archive);
      if (decoded) document = std::move(*decoded);
      return decoded.has_value();
    });
  }

  /// Takes the lock and reads the machine's or the guardian's file. The default if there is none
  /// to be read, which the person is told unless there never was one.
  template <class Document>
  Document read_shared(const SaveFile& file) const {
    Document document;
    try {
      if (!std::filesystem::is_directory(path)) return document;
      const auto lock = platform::FolderLock::take(path);
      read(file, Access::repair, document);
    } catch (const std::system_error& error) {
      notices->post({Notice::Kind::lost,
                     tr("Could not read {file_and_cause}.", arg<"file_and_cause">(error.what()))});
    }
    return document;
  }

  /// Writes at once. Throws std::system_error, also for a file from a later release.
  void write(const SaveFile& file, std::string_view archive) const;
};

}  // namespace parlor::profiles
