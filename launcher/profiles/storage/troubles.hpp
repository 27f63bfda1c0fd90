// What is said when a file or the disk gives trouble. Each kind of file has whole messages of its
// own, since other languages fit the rest of the sentence to its name.
#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <system_error>

#include "parlor/result.hpp"
#include "profiles/storage/envelope.hpp"

namespace parlor::profiles {

// Sentences for a Notice. `copy` is the file that the person may want to look at.
std::string left_as_newer(FileKind kind, const std::filesystem::path& copy);
std::string one_copy_damaged(FileKind kind, const std::filesystem::path& copy);
std::string both_copies_damaged(FileKind kind, const std::filesystem::path& copy);
std::string spare_copy_used(FileKind kind, const std::filesystem::path& copy);
std::string damaged_copy_replaced(FileKind kind, const std::filesystem::path& copy);
std::string other_version_kept(FileKind kind, const std::filesystem::path& copy);

/// A phrase for why a write was refused.
std::string from_newer_version(FileKind kind);

enum class Task : std::uint8_t {
  list_profiles,
  read_listed_profile,
  read_profile,
  create_profile,
  change_profile,
  delete_profile,
  open_profile,
  export_profile,
  import_profile,
  save_settings,
  check_password,
  check_pin,
  set_pin,
  save_parental_controls,
};

/// "Could not open the profile: PATH: cause."
Refusal failure_to(Task task, const std::system_error& error);

}  // namespace parlor::profiles
