// Windows' calls for whole files.
#include "platform/files.hpp"

#include <algorithm>
#include <functional>
#include <system_error>

#include <fmt/format.h>

#include "platform/file_calls.hpp"
#include "platform/snapshot.hpp"
#include "platform/windows/system.hpp"

namespace parlor::platform {
namespace {

constexpr std::size_t largest_call = 1 << 30;

[[noreturn]] void fail_as(std::errc cause, const std::filesystem::path& file) {
  throw std::system_error(make_error_code(cause), file.string());
}

bool is_folder(const std::filesystem::path& path) {
  std::error_code unknown;
  return is_directory(path, unknown);
}

/// Virus scanners, indexers and other readers hold a file for a moment after it is written, and
/// Windows then refuses to replace it. Gives the last error, or none.
template <class Call>
DWORD insist_on(Call call) {
  for (DWORD pause = 1;; pause *= 2) {
    if (call()) return ERROR_SUCCESS;
    const DWORD cause = ::GetLastError();
    const bool may_pass = cause == ERROR_SHARING_VIOLATION || cause == ERROR_ACCESS_DENIED;
    if (!may_pass || pause > 512) return cause;
    ::Sleep(pause);
  }
}

}  // namespace

std::string read_regular_file(const std::filesystem::path& file, std::size_t count,
                              std::size_t limit) {
  if (is_folder(file)) fail_as(std::errc::is_a_directory, file);
  Descriptor from;
  const DWORD cause = insist_on([&] {
    from = owning(::CreateFileW(file.c_str(), GENERIC_READ,
                                FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, nullptr,
                                OPEN_EXISTING, 0, nullptr));
    return static_cast<bool>(from);
  });
  if (!from) fail_on(file, cause);
  if (::GetFileType(handle_of(from)) != FILE_TYPE_DISK) fail_as(std::errc::not_supported, file);
  LARGE_INTEGER size{};
  if (!::GetFileSizeEx(handle_of(from), &size)) fail_on(file);
  if (static_cast<std::size_t>(size.QuadPart) > limit) fail_as(std::errc::file_too_large, file);
  std::string bytes(std::min<std::size_t>(count, size.QuadPart), '\0');
  std::size_t filled = 0;
  for (DWORD got = 1; got > 0 && filled < bytes.size(); filled += got) {
    const DWORD wanted = std::min(bytes.size() - filled, largest_call);
    if (!::ReadFile(handle_of(from), &bytes[filled], wanted, &got, nullptr)) fail_on(file);
  }
  bytes.resize(filled);
  return bytes;
}

void write_draft(const std::filesystem::path& draft, std::string_view bytes,
                 const std::filesystem::path& file) {
  const Descriptor to =
      owning(::CreateFileW(draft.c_str(), GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_DELETE,
                           nullptr, CREATE_ALWAYS, FILE_ATTRIBUTE_NORMAL, nullptr));
  if (!to) fail_on(file);
  for (DWORD put = 0; !bytes.empty(); bytes.remove_prefix(put)) {
    const DWORD wanted = std::min(bytes.size(), largest_call);
    if (!::WriteFile(handle_of(to), bytes.data(), wanted, &put, nullptr)) fail_on(file);
  }
  if (!::FlushFileBuffers(handle_of(to))) fail_on(file);
}

void move_file(const std::filesystem::path& from, const std::filesystem::path& to) {
  if (is_folder(to) && !is_folder(from)) fail_as(std::errc::is_a_directory, to);
  const DWORD cause = insist_on([&] {
    return ::MoveFileExW(from.c_str(), to.c_str(),
                         MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH);
  });
  if (cause != ERROR_SUCCESS) fail_on(to, cause);
}

bool make_folder(const std::filesystem::path& folder) {
  if (::CreateDirectoryW(folder.c_str(), nullptr)) return true;
  if (::GetLastError() != ERROR_ALREADY_EXISTS) fail_on(folder);
  return false;
}

// A name is written through as it is moved, and NTFS journals the rest.
void sync_name(const std::filesystem::path& /*path*/) {}

// Windows has no such limit.
void survive_file_size_limit() {}

std::uint64_t revision_of(const std::filesystem::path& file) {
  std::string facts = file.string();
  if (const Descriptor open = open_to_ask(file)) {
    FILE_BASIC_INFO times{};
    LARGE_INTEGER size{};
    ::GetFileInformationByHandleEx(handle_of(open), FileBasicInfo, &times, sizeof times);
    ::GetFileSizeEx(handle_of(open), &size);
    facts += fmt::format(" {} {} {} {}", identity_of(open), size.QuadPart,
                         times.LastWriteTime.QuadPart, times.ChangeTime.QuadPart);
  }
  return std::hash<std::string>()(facts);
}

}  // namespace parlor::platform
