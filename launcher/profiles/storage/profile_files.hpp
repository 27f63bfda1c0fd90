// The files of one open profile, as its parts read and write them.
#pragma once

#include <chrono>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "profiles/storage/outbox.hpp"
#include "profiles/storage/save_folder.hpp"
#include "profiles/storage/writer.hpp"

namespace parlor::profiles {

/// How a profile is opened.
struct Tenancy {
  std::optional<platform::FolderLock> lock;  ///< Without it nothing is repaired.
  bool writes = false;                       ///< If not, changes stay in memory.
  std::chrono::milliseconds patience{};      ///< With a drive that does not answer.
};

class ProfileFiles {
 public:
  ProfileFiles(SaveFolder saves, std::string_view id, Tenancy tenancy);

  const SaveFolder& saves() const { return saves_; }
  const ProfileFolder& folder() const { return folder_; }
  bool writes() const { return writes_; }
  /// It outlives the profile, for a thread that waits on it.
  const std::shared_ptr<Outbox>& outbox() const { return outbox_; }

  /// Only before `begin_writing`. Throws std::system_error.
  template <class Document>
  Versions<Document> read_versions(const SaveFile& file) {
    Versions<Document> versions = saves_.read_versions<Document>(file, access_);
    custodian_->remember(file, versions.found);
    return versions;
  }

  /// The default unless the file is whole. A second version is taken in as by `join`.
  template <class Document>
  Document read(const SaveFile& file, const auto& join_one) {
    auto [found, documents] = read_versions<Document>(file);
    if (documents.empty()) return {};
    if (documents.size() > 1) join({file, {found.versions[1]}}, documents[0], join_one);
    return std::move(documents[0]);
  }

  /// Once everything has been read. Writes wait until then.
  void begin_writing();

  /// Returns at once, and writes in the background.
  template <class Document>
  Revision write(const SaveFile& file, const Document& document) {
    return writes_ ? outbox_->write(file, encode(document), format_of(document)) : 0;
  }

  /// Before the file is next written.
  void set_aside(const SaveFile& file, std::string bytes) {
    outbox_->set_aside(file, std::move(bytes));
  }

  /// The document in a version that has arrived. One that cannot be read is set aside.
  template <class Document>
  std::optional<Document> unpack(const SaveFile& file, const std::string& version) {
    auto document = decode<Document>(archive_in(version));
    if (!document) set_aside(file, version);
    return document;
  }

  /// Calls `join_one(ours, theirs)` for each version, and writes the result. It returns false if
  /// something of theirs is left out; that version is then set aside.
  template <class Document>
  void join(const Arrival& arrival, Document& ours, const auto& join_one) {
    for (const std::string& version : arrival.versions) {
      const auto theirs = unpack<Document>(arrival.file, version);
      if (theirs && !join_one(ours, *theirs)) set_aside(arrival.file, version);
    }
    if (!arrival.newer) write(arrival.file, ours);
  }

 private:
  SaveFolder saves_;
  ProfileFolder folder_;
  Access access_;
  bool writes_;
  std::shared_ptr<Outbox> outbox_;
  std::shared_ptr<Notices> writer_notices_ = std::make_shared<Notices>();
  std::optional<Custodian> custodian_;  ///< Until the writer takes it over.
  std::optional<Writer> writer_;
};

}  // namespace parlor::profiles
