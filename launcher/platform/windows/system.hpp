// What the sources for Windows share.
#pragma once

// Or else <windows.h> would bring the sockets of Windows 3.
#include <winsock2.h>

#include <windows.h>

#include <filesystem>
#include <span>
#include <stop_token>
#include <string>
#include <string_view>
#include <vector>

#include "platform/channel.hpp"

namespace parlor::platform {

inline HANDLE handle_of(const Descriptor& descriptor) { return LongToHandle(descriptor.get()); }

/// Windows has two ways to say that there is no handle.
inline Descriptor owning(HANDLE handle) {
  return handle == nullptr ? Descriptor() : Descriptor(HandleToLong(handle));
}

/// Between UTF-8 and what Windows takes. Whatever is neither becomes U+FFFD.
std::wstring widened(std::string_view text);
std::string narrowed(std::wstring_view text);

/// Throws std::system_error with the code that POSIX would give, where there is one.
[[noreturn]] void fail_on(const std::filesystem::path& subject, DWORD cause = ::GetLastError());

/// Empty if it is not set.
std::wstring variable(const wchar_t* name);

/// In UTF-8, with the program's name first.
std::vector<std::string> command_line();

std::filesystem::path system_folder();

/// From one of the system's libraries, which no process then loads unless it has to. Null if it is
/// not there.
template <class Function>
Function* system_function(const wchar_t* library, const char* name) {
  const HMODULE module = ::LoadLibraryExW(library, nullptr, LOAD_LIBRARY_SEARCH_SYSTEM32);
  const FARPROC found = module != nullptr ? ::GetProcAddress(module, name) : nullptr;
  return reinterpret_cast<Function*>(reinterpret_cast<void*>(found));
}

/// A file or folder, opened only to ask about it. It is in nobody's way.
Descriptor open_to_ask(const std::filesystem::path& path);

/// The same for as long as the file or folder is, whatever is written to it.
std::string identity_of(const Descriptor& file);

/// Until any of them is signalled.
Waited wait_for_any(std::vector<HANDLE> handles, const Patience& patience);

}  // namespace parlor::platform
