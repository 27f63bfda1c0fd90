// The file chooser and the theme on Windows: the Common Item Dialog, and the user's registry.
#include <winsock2.h>

#include <shobjidl.h>

#include <chrono>
#include <memory>
#include <thread>
#include <type_traits>
#include <vector>

#include "platform/file_chooser.hpp"
#include "platform/system_theme.hpp"
#include "platform/windows/system.hpp"

namespace parlor::platform {
namespace {

template <auto release>
struct ReleasedBy {
  void operator()(auto* thing) const { release(thing); }
};
using OwnedEvent = std::unique_ptr<void, ReleasedBy<CloseHandle>>;
using OwnedKey = std::unique_ptr<std::remove_pointer_t<HKEY>, ReleasedBy<RegCloseKey>>;

void release_object(IUnknown* object) { object->Release(); }
template <class Interface>
using OwnedObject = std::unique_ptr<Interface, ReleasedBy<release_object>>;

constexpr const wchar_t* colours_key =
    LR"(Software\Microsoft\Windows\CurrentVersion\Themes\Personalize)";
constexpr const wchar_t* contrast_key = LR"(Control Panel\Accessibility\HighContrast)";

SystemTheme read_theme() {
  HIGHCONTRASTW contrast{.cbSize = sizeof contrast};
  if (SystemParametersInfoW(SPI_GETHIGHCONTRAST, sizeof contrast, &contrast, 0) != 0 &&
      (contrast.dwFlags & HCF_HIGHCONTRASTON) != 0) {
    return SystemTheme::high_contrast;
  }
  DWORD light = 1;
  DWORD size = sizeof light;
  RegGetValueW(HKEY_CURRENT_USER, colours_key, L"AppsUseLightTheme", RRF_RT_REG_DWORD, nullptr,
               &light, &size);
  return light != 0 ? SystemTheme::light : SystemTheme::dark;
}

OwnedObject<IFileDialog> create_dialog(const FileRequest& request) {
  const bool saving = request.kind == FileRequest::Kind::new_file;
  IFileDialog* created = nullptr;
  CoCreateInstance(saving ? CLSID_FileSaveDialog : CLSID_FileOpenDialog, nullptr,
                   CLSCTX_INPROC_SERVER, IID_PPV_ARGS(&created));
  OwnedObject<IFileDialog> dialog(created);
  if (!dialog) return dialog;
  FILEOPENDIALOGOPTIONS options = 0;
  dialog->GetOptions(&options);
  if (request.kind == FileRequest::Kind::folder) options |= FOS_PICKFOLDERS;
  dialog->SetOptions(options | FOS_FORCEFILESYSTEM | FOS_NOCHANGEDIR);
  dialog->SetTitle(widened(request.title).c_str());
  if (saving) dialog->SetFileName(widened(request.name).c_str());
  IShellItem* folder = nullptr;
  if (!request.folder.empty() && SUCCEEDED(SHCreateItemFromParsingName(
                                     std::filesystem::path(request.folder).make_preferred().c_str(),
                                     nullptr, IID_PPV_ARGS(&folder)))) {
    dialog->SetFolder(OwnedObject<IShellItem>(folder).get());
  }
  return dialog;
}

BOOL CALLBACK ask_to_close(HWND window, LPARAM /*unused*/) {
  if (IsWindowVisible(window) != 0) PostMessageW(window, WM_CLOSE, 0, 0);
  return TRUE;
}

/// It has no owner, which it would disable, and whose thread it would wait for as it closes.
HRESULT show_until_stopped(IFileDialog& dialog, const std::stop_token& stop) {
  std::jthread closer;
  // The dialog may not be on the screen yet, so it is asked until it has gone.
  const std::stop_callback close(stop, [&closer, thread = GetCurrentThreadId()] {
    closer = std::jthread([thread](const std::stop_token& gone) {
      while (!gone.stop_requested()) {
        EnumThreadWindows(thread, ask_to_close, 0);
        std::this_thread::sleep_for(std::chrono::milliseconds(20));
      }
    });
  });
  return dialog.Show(nullptr);
}

FileAnswer ask(const FileRequest& request, const std::stop_token& stop) {
  const auto dialog = create_dialog(request);
  if (!dialog) return {};
  const HRESULT shown = show_until_stopped(*dialog, stop);
  if (shown == HRESULT_FROM_WIN32(ERROR_CANCELLED)) return {FileAnswer::Kind::cancelled};
  IShellItem* result = nullptr;
  if (FAILED(shown) || FAILED(dialog->GetResult(&result))) return {};
  wchar_t* name = nullptr;
  if (FAILED(OwnedObject<IShellItem>(result)->GetDisplayName(SIGDN_FILESYSPATH, &name))) return {};
  const std::unique_ptr<wchar_t, ReleasedBy<CoTaskMemFree>> owned(name);
  return {FileAnswer::Kind::chosen, name};
}

}  // namespace

FileAnswer choose_file(const FileRequest& request, const std::stop_token& stop) {
  if (FAILED(CoInitializeEx(nullptr, COINIT_APARTMENTTHREADED | COINIT_DISABLE_OLE1DDE))) return {};
  FileAnswer answer = ask(request, stop);
  CoUninitialize();
  return answer;
}

void watch_system_theme(const ThemeNews& tell, const std::stop_token& stop) {
  // The first is for stopping, and each of the others for a key.
  std::vector<OwnedEvent> events;
  std::vector<HANDLE> handles;
  const auto add_event = [&] {
    handles.push_back(events.emplace_back(CreateEventW(nullptr, FALSE, FALSE, nullptr)).get());
  };
  add_event();
  const std::stop_callback wake(stop, [stopped = handles[0]] { SetEvent(stopped); });
  std::vector<OwnedKey> keys;
  const auto arm = [&](std::size_t event) {
    RegNotifyChangeKeyValue(keys[event - 1].get(), FALSE, REG_NOTIFY_CHANGE_LAST_SET,
                            handles[event], TRUE);
  };
  for (const wchar_t* name : {colours_key, contrast_key}) {
    HKEY key = nullptr;
    if (RegOpenKeyExW(HKEY_CURRENT_USER, name, 0, KEY_NOTIFY, &key) != ERROR_SUCCESS) continue;
    keys.emplace_back(key);
    add_event();
    arm(keys.size());
  }
  while (true) {
    tell(read_theme());
    const DWORD woken =
        WaitForMultipleObjects(static_cast<DWORD>(handles.size()), handles.data(), FALSE, INFINITE);
    if (woken == WAIT_OBJECT_0 || woken >= handles.size()) return;
    arm(woken);
  }
}

}  // namespace parlor::platform
