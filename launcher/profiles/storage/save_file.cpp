// One document on disk, kept twice.
#include "profiles/storage/save_file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <exception>
#include <system_error>

#include "platform/files.hpp"
#include "profiles/storage/troubles.hpp"

namespace parlor::profiles {
namespace {

struct Copy {
  enum class Condition : std::uint8_t { whole, missing, damaged, newer, unreadable };

  std::filesystem::path path;
  Condition state = Condition::missing;
  std::string bytes;
  std::exception_ptr failure;  // why it is unreadable
};

/// The main copy comes first. It is written first, so it is never the older of the two.
using Copies = std::array<Copy, 2>;

/// Only errors that tell of the file itself are damage. A lack of permission or of descriptors is
/// no reason to put a file aside.
Copy::Condition state_after(std::error_code error) {
  using std::errc;
  if (error == errc::no_such_file_or_directory || error == errc::not_a_directory) {
    return Copy::Condition::missing;
  }
  const bool damaged = error == errc::file_too_large || error == errc::is_a_directory ||
                       error == errc::not_supported || error == errc::io_error;
  return damaged ? Copy::Condition::damaged : Copy::Condition::unreadable;
}

Copy read_copy(const SaveFile& file, const char* ending, const Copy& twin) {
  Copy copy{file.stem.string() + ending};
  try {
    copy.bytes = platform::read_file(copy.path, size_limit(file.kind));
  } catch (const std::system_error& error) {
    copy.state = state_after(error.code());
    copy.failure = std::current_exception();
    return copy;
  }
  if (twin.state == Copy::Condition::whole && twin.bytes == copy.bytes) {
    copy.state = Copy::Condition::whole;
    return copy;
  }
  const Seal found = check_seal(file.kind, copy.bytes);
  copy.state = found == Seal::whole   ? Copy::Condition::whole
               : found == Seal::newer ? Copy::Condition::newer
                                      : Copy::Condition::damaged;
  return copy;
}

Copies read_copies(const SaveFile& file) {
  Copies copies{read_copy(file, ".save", {})};
  copies[1] = read_copy(file, ".spare", copies[0]);
  return copies;
}

const Copy* copy_that_is(Copy::Condition state, const Copies& copies) {
  const auto* const found = std::ranges::find(copies, state, &Copy::state);
  return found == copies.end() ? nullptr : &*found;
}

bool is_from_later_release(const SaveFile& file, const Copies& copies, Notices& notices) {
  const Copy* newer = copy_that_is(Copy::Condition::newer, copies);
  if (newer == nullptr) return false;
  notices.post({Notice::Kind::newer, left_as_newer(file.kind, newer->path)});
  return true;
}

void set_aside(Copy& copy) {
  const auto name = [&](int number) {
    return fmt::format("{}.damaged-{}", copy.path.string(), number);
  };
  int number = 1;
  while (std::filesystem::exists(name(number))) ++number;
  platform::rename_durably(copy.path, name(number));
  copy.path = name(number);
}

/// What cannot be repaired now, on a full or read-only disk, is met again by the next write.
void try_to_repair(Copies& copies, const Copy* good) {
  for (Copy& copy : copies) {
    const std::filesystem::path place = copy.path;
    if (copy.state == Copy::Condition::unreadable) continue;
    try {
      if (copy.state == Copy::Condition::damaged) set_aside(copy);
      if (good != nullptr && copy.bytes != good->bytes) {
        platform::write_atomically(place, good->bytes);
      }
    } catch (const std::system_error&) {
      continue;
    }
  }
}

void tell_of_damage(const SaveFile& file, const Copies& copies, const Copy* good,
                    Notices& notices) {
  const Copy* damaged = copy_that_is(Copy::Condition::damaged, copies);
  if (damaged != nullptr && good != nullptr) {
    notices.post({Notice::Kind::repaired, one_copy_damaged(file.kind, damaged->path)});
  } else if (damaged != nullptr) {
    notices.post({Notice::Kind::lost, both_copies_damaged(file.kind, damaged->path)});
  } else if (good == &copies[1]) {
    notices.post({Notice::Kind::repaired, spare_copy_used(file.kind, good->path)});
  }
}

}  // namespace

SaveFile::Found SaveFile::read(Access access, Notices& notices,
                               const std::function<bool(std::string_view)>& parse) const {
  Copies copies = read_copies(*this);
  if (is_from_later_release(*this, copies, notices)) return Found::newer;
  const Copy* good = nullptr;
  for (Copy& copy : copies) {
    if (good != nullptr || copy.state != Copy::Condition::whole) continue;
    if (parse(archive_in(copy.bytes))) {
      good = &copy;
    } else {
      copy.state = Copy::Condition::damaged;
    }
  }
  const Copy* unreadable = copy_that_is(Copy::Condition::unreadable, copies);
  if (good == nullptr && unreadable != nullptr) std::rethrow_exception(unreadable->failure);
  if (access == Access::repair) try_to_repair(copies, good);
  tell_of_damage(*this, copies, good, notices);
  return good != nullptr ? Found::whole : Found::nothing;
}

bool SaveFile::write(std::string_view archive, Notices& notices) const {
  const std::string bytes = seal(kind, archive);
  platform::create_folders(stem.parent_path());
  Copies copies = read_copies(*this);
  if (is_from_later_release(*this, copies, notices)) return false;
  for (Copy& copy : copies) {
    const std::filesystem::path place = copy.path;
    if (copy.state == Copy::Condition::damaged || copy.state == Copy::Condition::unreadable) {
      set_aside(copy);
      notices.post({Notice::Kind::repaired, damaged_copy_replaced(kind, copy.path)});
    }
    platform::write_atomically(place, bytes);
  }
  return true;
}

}  // namespace parlor::profiles
