// One document on disk, kept twice.
#include "profiles/storage/save_file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <system_error>
#include <utility>

#include "platform/files.hpp"
#include "platform/snapshot.hpp"
#include "profiles/storage/troubles.hpp"

namespace parlor::profiles {
namespace {

std::filesystem::path main_copy_of(const SaveFile& file) { return file.stem.string() + ".save"; }
std::filesystem::path spare_copy_of(const SaveFile& file) { return file.stem.string() + ".spare"; }

/// Only errors that tell of the file itself are damage. A lack of permission or of descriptors is
/// no reason to think so.
bool means_damage(std::error_code error) {
  using std::errc;
  return error == errc::file_too_large || error == errc::is_a_directory ||
         error == errc::not_supported || error == errc::io_error;
}

bool file_holds(const std::filesystem::path& file, std::string_view bytes) try {
  return platform::read_file(file, bytes.size()) == bytes;
} catch (const std::system_error&) {
  return false;
}

/// Both drafts are made before either is put in place. So a write that was cut short between the
/// two copies leaves a draft of the spare that is the same as the main copy.
bool was_cut_short(const SaveFile& file, std::string_view main_bytes) {
  const auto drafts =
      platform::drafts_in(file.stem.parent_path(), spare_copy_of(file).filename().string());
  return std::ranges::any_of(drafts, [&](auto& draft) { return file_holds(draft, main_bytes); });
}

bool spare_is_later(const SaveFile& file) {
  std::error_code gone;
  return last_write_time(spare_copy_of(file), gone) > last_write_time(main_copy_of(file), gone);
}

/// Returns its new name.
std::filesystem::path rename_as_damaged(const std::filesystem::path& copy) {
  for (int number = 1;; ++number) {
    std::filesystem::path name = fmt::format("{}.damaged-{}", copy.string(), number);
    if (exists(name)) continue;
    platform::rename_durably(copy, name);
    return name;
  }
}

}  // namespace

CopyPair::CopyPair(SaveFile file) : file_(std::move(file)), stamps_(file_.stamps()) {
  auto& [main, spare] = copies_;
  main = read_copy(main_copy_of(file_), {});
  spare = read_copy(spare_copy_of(file_), main);
  if (main.state == Copy::Condition::whole && spare.state == Copy::Condition::whole &&
      main.bytes != spare.bytes && was_cut_short(file_, main.bytes)) {
    spare.state = Copy::Condition::outdated;
  }
}

CopyPair::Copy CopyPair::read_copy(std::filesystem::path path, const Copy& twin) const {
  using enum Copy::Condition;
  Copy copy{std::move(path)};
  try {
    copy.bytes = platform::read_file(copy.path, size_limit(file_.kind));
  } catch (const std::system_error& error) {
    const std::error_code code = error.code();
    if (code != std::errc::no_such_file_or_directory && code != std::errc::not_a_directory) {
      copy.state = means_damage(code) ? damaged : unreadable;
    }
    copy.failure = std::current_exception();
    copy.forbidden = code == std::errc::permission_denied;
    return copy;
  }
  const bool like_twin = twin.state == whole && twin.bytes == copy.bytes;
  const Seal found = like_twin ? Seal::whole : check_seal(file_.kind, copy.bytes);
  copy.state = found == Seal::whole ? whole : found == Seal::newer ? newer : damaged;
  return copy;
}

const CopyPair::Copy* CopyPair::copy_that_is(Copy::Condition state) const {
  const auto* const found = std::ranges::find(copies_, state, &Copy::state);
  return found == copies_.end() ? nullptr : &*found;
}

Sighting CopyPair::sighting() const {
  Sighting found{.newer = copy_that_is(Copy::Condition::newer) != nullptr, .stamps = stamps_};
  if (found.newer) return found;
  for (const Copy& copy : copies_) {
    if (copy.state != Copy::Condition::whole) continue;
    if (found.versions.empty() || found.versions[0] != copy.bytes) {
      found.versions.push_back(copy.bytes);
    }
  }
  if (found.versions.size() > 1 && spare_is_later(file_)) std::ranges::reverse(found.versions);
  return found;
}

bool CopyPair::sound() const {
  return std::ranges::count(copies_, Copy::Condition::whole, &Copy::state) == 2 &&
         copies_[0].bytes == copies_[1].bytes;
}

bool CopyPair::absent() const {
  return std::ranges::count(copies_, Copy::Condition::missing, &Copy::state) == 2;
}

void CopyPair::reject(std::string_view bytes) {
  for (Copy& copy : copies_) {
    if (copy.bytes == bytes) copy.state = Copy::Condition::damaged;
    if (copy.state == Copy::Condition::outdated) copy.state = Copy::Condition::whole;
  }
}

void CopyPair::tell_if_newer(Notices& notices) const {
  const Copy* newer = copy_that_is(Copy::Condition::newer);
  if (newer != nullptr) notices.post({Notice::Kind::newer, left_as_newer(file_.kind, newer->path)});
}

void CopyPair::require_readable() const {
  const Copy* unreadable = copy_that_is(Copy::Condition::unreadable);
  if (unreadable != nullptr && copy_that_is(Copy::Condition::whole) == nullptr) {
    std::rethrow_exception(unreadable->failure);
  }
}

void CopyPair::mend(Access access, Notices& notices) {
  using enum Copy::Condition;
  const Copy* good = copy_that_is(whole);
  for (Copy& copy : copies_) {
    if (access != Access::repair || copy.state == whole || copy.state == unreadable) continue;
    const std::filesystem::path place = copy.path;
    try {
      if (copy.state == damaged) copy.path = rename_as_damaged(place);
      if (good != nullptr) platform::write_atomically(place, good->bytes);
    } catch (const std::system_error&) {
      continue;  // On a full or read-only disk. The next write meets it again.
    }
  }
  const Copy* bad = copy_that_is(damaged);
  if (bad != nullptr && good != nullptr) {
    notices.post({Notice::Kind::repaired, one_copy_damaged(file_.kind, bad->path)});
  } else if (bad != nullptr) {
    notices.post({Notice::Kind::lost, both_copies_damaged(file_.kind, bad->path)});
  } else if (good == &copies_[1]) {
    notices.post({Notice::Kind::repaired, spare_copy_used(file_.kind, good->path)});
  }
}

/// A copy that could not be read is never written over.
void CopyPair::clear_the_way(Notices& notices) {
  using enum Copy::Condition;
  for (std::size_t at = 0; at < copies_.size(); ++at) {
    Copy& copy = copies_[at];
    if (copy.state == unreadable && !copy.forbidden) std::rethrow_exception(copy.failure);
    if (copy.state != unreadable && copy.state != damaged) continue;
    const std::filesystem::path kept = rename_as_damaged(copy.path);
    notices.post({Notice::Kind::repaired, damaged_copy_replaced(file_.kind, kept)});
    copy.state = missing;
    stamps_[at] = file_.stamps()[at];
  }
}

bool CopyPair::replace(std::string_view bytes, Notices& notices) {
  if (sound() && copies_[0].bytes == bytes) return true;
  platform::create_folders(file_.stem.parent_path());
  platform::FileDraft main(main_copy_of(file_), bytes);
  platform::FileDraft spare(spare_copy_of(file_), bytes);
  // Syncing the drafts is most of a write's time, so the last look comes after it.
  if (file_.stamps() != stamps_) return false;
  clear_the_way(notices);
  main.put_in_place();
  spare.put_in_place();
  platform::sync_name(file_.stem);
  return true;
}

Stamps SaveFile::stamps() const {
  return {platform::revision_of(main_copy_of(*this)), platform::revision_of(spare_copy_of(*this))};
}

Sighting SaveFile::read(Access access, Notices& notices,
                        const std::function<bool(std::string_view)>& parse) const {
  CopyPair copies(*this);
  Sighting found = copies.sighting();
  for (std::size_t at = 0; at < found.versions.size();) {
    if (parse(archive_in(found.versions[at]))) {
      ++at;
      continue;
    }
    copies.reject(found.versions[at]);
    found = copies.sighting();
  }
  if (foreign) return found;
  copies.tell_if_newer(notices);
  if (found.newer) return found;
  copies.require_readable();
  copies.mend(access, notices);
  return found;
}

void SaveFile::write(std::string_view bytes, Notices& notices) const {
  CopyPair copies(*this);
  const Sighting found = copies.sighting();
  if (found.newer) {
    copies.tell_if_newer(notices);
    throw std::system_error(make_error_code(std::errc::not_supported), from_newer_version(kind));
  }
  if (found.versions.size() > 1) set_aside(found.versions[1], notices);
  if (copies.replace(bytes, notices)) return;
  throw std::system_error(make_error_code(std::errc::device_or_resource_busy), stem.string());
}

void SaveFile::set_aside(std::string_view bytes, Notices& notices) const {
  platform::create_folders(stem.parent_path());
  for (int number = 1;; ++number) {
    const std::filesystem::path name = fmt::format("{}.other-{}", stem.string(), number);
    if (file_holds(name, bytes)) return;
    if (exists(name)) continue;
    platform::write_atomically(name, bytes);
    return notices.post({Notice::Kind::set_aside, other_version_kept(kind, name)});
  }
}

}  // namespace parlor::profiles
