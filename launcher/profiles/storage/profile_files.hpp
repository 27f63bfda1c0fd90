// The files of one open profile, as its parts read and write them.
#pragma once

#include <memory>
#include <string_view>
#include <utility>

#include "profiles/storage/save_folder.hpp"
#include "profiles/storage/writer.hpp"

namespace parlor::profiles {

class ProfileFiles {
 public:
  /// Without a writer, nothing is ever written.
  ProfileFiles(SaveFolder saves, std::string_view id, Access access, std::unique_ptr<Writer> writer)
      : saves_(std::move(saves)),
        folder_(saves_.profile(id)),
        access_(access),
        writer_(std::move(writer)) {}

  const SaveFolder& saves() const { return saves_; }
  const ProfileFolder& folder() const { return folder_; }

  /// Leaves `document` as it is unless the file is whole. Throws std::system_error.
  template <class Document>
  SaveFile::Found read(const SaveFile& file, Document& document) const {
    return saves_.read(file, access_, document);
  }

  /// The default unless the file is whole. Throws std::system_error.
  template <class Document>
  Document read(const SaveFile& file) const {
    Document document;
    read(file, document);
    return document;
  }

  /// Returns at once, and writes in the background.
  template <class Document>
  void write(const SaveFile& file, const Document& document) {
    if (writer_) writer_->write(file, encode(document));
  }

  bool flush() { return !writer_ || writer_->flush(); }
  bool saving() const { return writer_ && writer_->busy(); }
  bool unsaved() const { return writer_ && writer_->unsaved(); }

 private:
  SaveFolder saves_;
  ProfileFolder folder_;
  Access access_;
  std::unique_ptr<Writer> writer_;
};

}  // namespace parlor::profiles
