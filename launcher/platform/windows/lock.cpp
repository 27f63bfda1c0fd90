// Exclusive use of a folder. A handle to the folder itself would keep it from being renamed, so the
// lock is the only instance of a pipe that is named after it. Every session sees a pipe's name.
#include "platform/lock.hpp"

#include <functional>

#include <fmt/format.h>

#include "platform/windows/system.hpp"

namespace parlor::platform {
namespace {

/// Some file systems give a new folder the number of one that has gone, so its name counts too.
std::string lock_name(const Descriptor& folder) {
  std::wstring name(1 << 15, 0);
  name.resize(
      ::GetFinalPathNameByHandleW(handle_of(folder), name.data(), name.size(), VOLUME_NAME_NONE));
  return fmt::format(R"(\\.\pipe\parlor-lock-{}-{:x})", identity_of(folder),
                     std::hash<std::wstring>()(name));
}

}  // namespace

std::optional<FolderLock> FolderLock::try_take(const std::filesystem::path& folder) {
  const Descriptor open = open_to_ask(folder);
  if (!open) fail_on(folder);
  if (!is_directory(folder)) fail_on(folder, ERROR_DIRECTORY);
  std::string name = lock_name(open);
  Descriptor pipe =
      owning(::CreateNamedPipeA(name.c_str(), PIPE_ACCESS_INBOUND | FILE_FLAG_FIRST_PIPE_INSTANCE,
                                PIPE_REJECT_REMOTE_CLIENTS, 1, 0, 0, 0, nullptr));
  const DWORD cause = pipe ? ERROR_SUCCESS : ::GetLastError();
  if (cause == ERROR_ACCESS_DENIED || cause == ERROR_PIPE_BUSY) return std::nullopt;
  // After any other error, saving unlocked is better than not saving.
  return FolderLock(std::move(pipe), std::move(name));
}

FolderLock FolderLock::take(const std::filesystem::path& folder) {
  for (;; ::Sleep(1)) {
    if (auto lock = try_take(folder)) return std::move(*lock);
  }
}

bool FolderLock::covers(const std::filesystem::path& folder) const {
  const Descriptor open = open_to_ask(folder);
  return open && lock_name(open) == identity_;
}

}  // namespace parlor::platform
