// Whole files: bounded reads, and writes that survive a crash or a power cut.
#include "platform/files.hpp"

#include <cstdint>
#include <system_error>
#include <utility>

#include "platform/file_calls.hpp"
#include "platform/process.hpp"

namespace parlor::platform {
namespace {

constexpr const char* draft_ending = ".tmp";

void discard(const std::filesystem::path& draft) {
  std::error_code gone;
  if (!is_directory(draft, gone)) remove(draft, gone);
}

}  // namespace

std::string read_file(const std::filesystem::path& file, std::size_t limit) {
  return read_regular_file(file, limit, limit);
}

std::string read_file_start(const std::filesystem::path& file, std::size_t count) {
  return read_regular_file(file, count, SIZE_MAX);
}

FileDraft::FileDraft(std::filesystem::path file, std::string_view bytes)
    : file_(std::move(file)),
      path_(file_.string() + "." + std::to_string(own_process_id()) + draft_ending) {
  try {
    write_draft(path_, bytes, file_);
  } catch (const std::system_error&) {
    discard(path_);
    throw;
  }
}

FileDraft::~FileDraft() {
  if (!path_.empty()) discard(path_);
}

void FileDraft::put_in_place() {
  move_file(path_, file_);
  path_.clear();
}

std::vector<std::filesystem::path> drafts_in(const std::filesystem::path& folder,
                                             std::string_view beginning) {
  std::vector<std::filesystem::path> drafts;
  std::error_code failure;
  for (std::filesystem::directory_iterator entry(folder, failure); !failure && entry != end(entry);
       entry.increment(failure)) {
    const std::string name = entry->path().filename().string();
    if (name.starts_with(beginning) && name.ends_with(draft_ending) && !name.starts_with('.')) {
      drafts.push_back(entry->path());
    }
  }
  return drafts;
}

void write_atomically(const std::filesystem::path& file, std::string_view bytes) {
  FileDraft(file, bytes).put_in_place();
  sync_name(file);
}

void rename_durably(const std::filesystem::path& from, const std::filesystem::path& to) {
  move_file(from, to);
  sync_name(to);
}

void create_folders(const std::filesystem::path& folder) {
  std::error_code unknown;
  if (folder.empty() || std::filesystem::is_directory(folder, unknown)) return;
  if (folder.has_relative_path()) create_folders(folder.parent_path());
  if (!make_folder(folder) && !std::filesystem::is_directory(folder, unknown)) {
    throw std::system_error(make_error_code(std::errc::not_a_directory), folder.string());
  }
  sync_name(folder);
}

void remove_tree(const std::filesystem::path& path) {
  std::error_code gone;
  if (is_directory(symlink_status(path, gone))) {
    for (std::filesystem::directory_iterator entry(path, gone); !gone && entry != end(entry);
         entry.increment(gone)) {
      remove_tree(*entry);
    }
  }
  remove(path);
}

void discard_tree(const std::filesystem::path& path) {
  try {
    remove_tree(path);
  } catch (const std::system_error&) {
    return;
  }
}

}  // namespace parlor::platform
