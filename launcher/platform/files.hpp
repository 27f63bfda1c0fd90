// Whole files: bounded reads, and writes that survive a crash or a power cut.
#pragma once

#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

// Every function here throws std::system_error, whose text is "PATH: cause".
namespace parlor::platform {

/// The bytes of a regular file. One of more than `limit` bytes fails with
/// std::errc::file_too_large before anything is read.
std::string read_file(const std::filesystem::path& file, std::size_t limit);

/// The first `count` bytes of a regular file, or all that it has.
std::string read_file_start(const std::filesystem::path& file, std::size_t count);

/// New bytes for a file, safely on the disk beside it. Unless it is put in place it is removed
/// again, though a crash leaves it behind. A process has one for each file at a time.
class FileDraft {
 public:
  FileDraft(std::filesystem::path file, std::string_view bytes);
  FileDraft(const FileDraft&) = delete;
  FileDraft& operator=(const FileDraft&) = delete;
  ~FileDraft();

  /// Replaces the file in one step. That survives a power cut only after `sync_name`.
  void put_in_place();

 private:
  std::filesystem::path file_;
  std::filesystem::path path_;  ///< Empty once it is in place.
};

/// The drafts in a folder whose file's name begins so, whichever process made them. Hidden files
/// are other programs'. Never throws std::system_error.
std::vector<std::filesystem::path> drafts_in(const std::filesystem::path& folder,
                                             std::string_view beginning = {});

/// Returns once a new or changed name is on the disk.
void sync_name(const std::filesystem::path& path);

/// Replaces `file` and returns once the new bytes are on the disk. Whatever happens, the file holds
/// either all of the old bytes or all of the new.
void write_atomically(const std::filesystem::path& file, std::string_view bytes);

/// Renames a file or folder and returns once the new name is on the disk.
void rename_durably(const std::filesystem::path& from, const std::filesystem::path& to);

/// Creates a folder and its missing parents, and returns once they are on the disk.
void create_folders(const std::filesystem::path& folder);

/// As std::filesystem::remove_all, which under MinGW never returns if a file vanishes meanwhile.
void remove_tree(const std::filesystem::path& path);
/// The same, for cleaning up: what cannot be removed stays, and nothing is thrown.
void discard_tree(const std::filesystem::path& path);

/// From now on, passing the limit on a file's size (`ulimit -f`) fails the write, as a full disk
/// does, and does not end the process. The first time, standard error is told of the limit.
void survive_file_size_limit();

}  // namespace parlor::platform
