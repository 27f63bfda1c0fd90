// The usual folders of Windows.
#include "platform/paths.hpp"

#include "platform/windows/system.hpp"

// These need <windows.h> first.
#include <knownfolders.h>
#include <shlobj.h>

namespace parlor::platform {
namespace {

std::filesystem::path known_folder(const KNOWNFOLDERID& id) {
  auto* const find =
      system_function<decltype(::SHGetKnownFolderPath)>(L"shell32.dll", "SHGetKnownFolderPath");
  auto* const release = system_function<decltype(::CoTaskMemFree)>(L"ole32.dll", "CoTaskMemFree");
  wchar_t* name = nullptr;
  if (find == nullptr || release == nullptr || FAILED(find(id, 0, nullptr, &name))) return {};
  std::filesystem::path folder = name;
  release(name);
  return folder;
}

std::filesystem::path users_folder(const wchar_t* name, const KNOWNFOLDERID& id) {
  const std::filesystem::path chosen = variable(name);
  return chosen.is_absolute() ? chosen : known_folder(id);
}

}  // namespace

std::filesystem::path executable_folder() {
  std::wstring name(1 << 15, 0);
  name.resize(::GetModuleFileNameW(nullptr, name.data(), name.size()));
  return std::filesystem::path(name).parent_path();
}

std::filesystem::path home_folder() { return users_folder(L"USERPROFILE", FOLDERID_Profile); }
std::filesystem::path data_home() { return users_folder(L"APPDATA", FOLDERID_RoamingAppData); }
std::filesystem::path config_home() { return data_home(); }
std::filesystem::path cache_home() { return users_folder(L"LOCALAPPDATA", FOLDERID_LocalAppData); }

std::filesystem::path downloads_folder(const std::filesystem::path& home,
                                       const std::filesystem::path& /*config*/) {
  const bool own = home == known_folder(FOLDERID_Profile);
  const auto known = own ? known_folder(FOLDERID_Downloads) : "";
  return known.empty() ? home / "Downloads" : known;
}

std::filesystem::path inter_folder() {
  std::filesystem::path folder = executable_folder();
  const std::filesystem::path fonts = L"share\\parlor\\fonts";
  std::error_code unknown;
  while (folder.has_relative_path() && !exists(folder / fonts, unknown)) {
    folder = folder.parent_path();
  }
  return folder / fonts;
}

}  // namespace parlor::platform
