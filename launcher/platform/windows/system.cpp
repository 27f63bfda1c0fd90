// What the sources for Windows share.
#include "platform/windows/system.hpp"

#include <array>
#include <system_error>

#include <fmt/format.h>

/// The C library's own parser of the command line, which no header declares.
extern "C" int __wgetmainargs(int* count, wchar_t*** arguments, wchar_t*** environment,
                              int expand_wildcards, int* new_mode);

namespace parlor::platform {
namespace {

std::error_code portable_code(DWORD cause) {
  using std::errc;
  switch (cause) {
    case ERROR_FILE_NOT_FOUND:
    case ERROR_PATH_NOT_FOUND:
    case ERROR_INVALID_DRIVE:
    case ERROR_DELETE_PENDING: return make_error_code(errc::no_such_file_or_directory);
    case ERROR_ACCESS_DENIED: return make_error_code(errc::permission_denied);
    case ERROR_SHARING_VIOLATION:
    case ERROR_LOCK_VIOLATION: return make_error_code(errc::device_or_resource_busy);
    case ERROR_DISK_FULL:
    case ERROR_HANDLE_DISK_FULL: return make_error_code(errc::no_space_on_device);
    case ERROR_WRITE_PROTECT: return make_error_code(errc::read_only_file_system);
    case ERROR_CRC:
    case ERROR_FILE_CORRUPT:
    case ERROR_IO_DEVICE: return make_error_code(errc::io_error);
    case ERROR_DIRECTORY: return make_error_code(errc::not_a_directory);
    default: return {static_cast<int>(cause), std::system_category()};
  }
}

}  // namespace

Descriptor::~Descriptor() {
  if (number_ >= 0) ::CloseHandle(handle_of(*this));
}

std::wstring widened(std::string_view text) {
  std::wstring wide(text.size(), 0);
  const auto size = static_cast<int>(text.size());
  wide.resize(::MultiByteToWideChar(CP_UTF8, 0, text.data(), size, wide.data(), size));
  return wide;
}

std::string narrowed(std::wstring_view text) {
  std::string narrow(3 * text.size(), 0);
  const auto size = static_cast<int>(text.size());
  narrow.resize(::WideCharToMultiByte(CP_UTF8, 0, text.data(), size, narrow.data(), 3 * size,
                                      nullptr, nullptr));
  return narrow;
}

void fail_on(const std::filesystem::path& subject, DWORD cause) {
  throw std::system_error(portable_code(cause), narrowed(subject.native()));
}

std::wstring variable(const wchar_t* name) {
  std::wstring value(::GetEnvironmentVariableW(name, nullptr, 0), 0);
  const DWORD size =
      ::GetEnvironmentVariableW(name, value.data(), static_cast<DWORD>(value.size()));
  value.resize(size < value.size() ? size : 0);
  return value;
}

std::vector<std::string> command_line() {
  int count = 0;
  int new_mode = 0;
  wchar_t** words = nullptr;
  wchar_t** environment = nullptr;
  ::__wgetmainargs(&count, &words, &environment, 0, &new_mode);
  std::vector<std::string> line;
  for (const wchar_t* word : std::span(words, count)) line.push_back(narrowed(word));
  return line;
}

std::filesystem::path system_folder() {
  std::array<wchar_t, MAX_PATH> folder{};
  ::GetSystemDirectoryW(folder.data(), folder.size());
  return folder.data();
}

Descriptor open_to_ask(const std::filesystem::path& path) {
  return owning(::CreateFileW(path.c_str(), FILE_READ_ATTRIBUTES,
                              FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, nullptr,
                              OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, nullptr));
}

std::string identity_of(const Descriptor& file) {
  BY_HANDLE_FILE_INFORMATION facts{};
  ::GetFileInformationByHandle(handle_of(file), &facts);
  return fmt::format("{:x}-{:x}-{:x}", facts.dwVolumeSerialNumber, facts.nFileIndexHigh,
                     facts.nFileIndexLow);
}

Waited wait_for_any(std::vector<HANDLE> handles, const Patience& patience) {
  const bool stoppable = patience.stop().stop_possible();
  const Descriptor bell =
      owning(stoppable ? ::CreateEventW(nullptr, TRUE, FALSE, nullptr) : nullptr);
  const std::stop_callback ring(patience.stop(), [&] { ::SetEvent(handle_of(bell)); });
  if (bell) handles.push_back(handle_of(bell));
  while (true) {
    const auto wait = patience.next_wait();
    const DWORD timeout =
        wait ? std::chrono::ceil<std::chrono::milliseconds>(*wait).count() : INFINITE;
    const DWORD result = ::WaitForMultipleObjects(handles.size(), handles.data(), FALSE, timeout);
    if (patience.stop().stop_requested()) return Waited::stopped;
    if (result == WAIT_FAILED) return Waited::closed;
    if (result != WAIT_TIMEOUT) return Waited::done;
    if (timeout == 0) return Waited::timed_out;
  }
}

}  // namespace parlor::platform
