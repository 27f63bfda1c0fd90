// Loading a DLL, and what the loader means by its errors.
#include <system_error>
#include <utility>

#include "base/message.hpp"
#include "base/text.hpp"
#include "platform/library_file.hpp"
#include "platform/windows/system.hpp"

namespace parlor::platform {
namespace {

/// As on Linux, a library may need only the system's.
constexpr DWORD search_path = LOAD_LIBRARY_SEARCH_SYSTEM32;

using Module = std::unique_ptr<HINSTANCE__, decltype(&::FreeLibrary)>;

Module open_module(const std::filesystem::path& file, DWORD flags) {
  return {::LoadLibraryExW(file.c_str(), nullptr, flags), ::FreeLibrary};
}

template <class Part>
const Part* part_of(const Module& module, ULONGLONG offset) {
  return reinterpret_cast<const Part*>(reinterpret_cast<const char*>(module.get()) + offset);
}

/// The loader does not say what it missed, so the file is mapped without being run, and each of its
/// imports is looked for.
std::optional<std::string> missing_import(const std::filesystem::path& file) {
  constexpr std::size_t longest = 512;
  const Module image = open_module(file, DONT_RESOLVE_DLL_REFERENCES);
  if (!image) return std::nullopt;
  const auto* headers =
      part_of<IMAGE_NT_HEADERS>(image, part_of<IMAGE_DOS_HEADER>(image, 0)->e_lfanew);
  const DWORD table =
      headers->OptionalHeader.DataDirectory[IMAGE_DIRECTORY_ENTRY_IMPORT].VirtualAddress;
  for (const auto* from = part_of<IMAGE_IMPORT_DESCRIPTOR>(image, table);
       table != 0 && from->Name != 0; ++from) {
    const std::string name = base::repaired(part_of<char>(image, from->Name), longest);
    const Module needed = open_module(name, search_path);
    if (!needed) return tr("missing dependency: {name}", arg<"name">(name));
    for (const auto* entry = part_of<ULONGLONG>(image, from->OriginalFirstThunk);
         from->OriginalFirstThunk != 0 && *entry != 0; ++entry) {
      if (IMAGE_SNAP_BY_ORDINAL(*entry)) continue;
      const char* const symbol =
          part_of<char>(image, *entry + offsetof(IMAGE_IMPORT_BY_NAME, Name));
      if (::GetProcAddress(needed.get(), symbol) != nullptr) continue;
      return tr("missing symbol: {name}", arg<"name">(base::repaired(symbol, longest)));
    }
  }
  return std::nullopt;
}

LibraryDefect loader_defect(DWORD cause, const std::filesystem::path& file) {
  if (cause == ERROR_MOD_NOT_FOUND || cause == ERROR_PROC_NOT_FOUND) {
    if (const auto reason = missing_import(file)) return {*reason, true};
  }
  const std::string words = base::repaired(std::system_category().message(static_cast<int>(cause)));
  return {tr("not a library that can be loaded: {cause}", arg<"cause">(words)),
          cause == ERROR_ACCESS_DENIED || cause == ERROR_SHARING_VIOLATION};
}

}  // namespace

SharedLibrary::SharedLibrary(const std::filesystem::path& file) {
  const auto whole = std::filesystem::absolute(file).make_preferred();
  module_ = ::LoadLibraryExW(whole.c_str(), nullptr, search_path);
  if (module_ == nullptr) {
    defect_ = loader_defect(::GetLastError(), whole);
  } else if (const auto reason = missing_import(whole)) {
    // Wine loads it all the same, and fails at the first call.
    ::FreeLibrary(static_cast<HMODULE>(std::exchange(module_, nullptr)));
    defect_ = LibraryDefect{*reason, true};
  }
}

SharedLibrary::~SharedLibrary() {
  if (module_ != nullptr) ::FreeLibrary(static_cast<HMODULE>(module_));
}

void* SharedLibrary::address_of(const char* name) const {
  if (module_ == nullptr) return nullptr;
  return reinterpret_cast<void*>(::GetProcAddress(static_cast<HMODULE>(module_), name));
}

}  // namespace parlor::platform
