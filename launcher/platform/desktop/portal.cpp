// The file chooser and the theme on Linux, from the XDG desktop portal.
#include <fmt/format.h>

#include <optional>
#include <string>

#include "base/file_url.hpp"
#include "platform/desktop/bus.hpp"
#include "platform/file_chooser.hpp"
#include "platform/system_theme.hpp"

namespace parlor::platform {
namespace {

constexpr const char* portal = "org.freedesktop.portal.Desktop";
constexpr const char* portal_object = "/org/freedesktop/portal/desktop";
constexpr const char* chooser_interface = "org.freedesktop.portal.FileChooser";
constexpr const char* settings_interface = "org.freedesktop.portal.Settings";
constexpr const char* appearance = "org.freedesktop.appearance";

/// For NameOwnerChanged, whose last argument is empty when the portal has gone.
void listen_for_portal(SessionBus& bus) {
  bus.listen(fmt::format("sender=org.freedesktop.DBus,member=NameOwnerChanged,arg0={}", portal));
}

bool portal_has_gone(const BusSignal& signal) {
  return signal.name == "NameOwnerChanged" && signal.arguments[2].text.empty();
}

std::optional<SystemTheme> read_theme(SessionBus& bus) {
  const auto read = [&](const char* key) -> std::optional<bool> {
    const auto reply =
        bus.call({portal, portal_object, settings_interface, "Read", {appearance, key}});
    return reply ? std::optional((*reply)[0].number == 1) : std::nullopt;
  };
  const auto dark = read("color-scheme");
  if (!dark) return std::nullopt;
  if (read("contrast").value_or(false)) return SystemTheme::high_contrast;
  return *dark ? SystemTheme::dark : SystemTheme::light;
}

/// An earlier portal would give a file in place of a folder.
bool chooses_folders(SessionBus& bus) {
  const auto version = bus.call({portal,
                                 portal_object,
                                 "org.freedesktop.DBus.Properties",
                                 "Get",
                                 {chooser_interface, "version"}});
  return version && (*version)[0].number >= 3;
}

BusCall chooser_call(const FileRequest& request) {
  const bool saving = request.kind == FileRequest::Kind::new_file;
  BusCall::Options options{{"modal", false}};
  if (request.kind == FileRequest::Kind::folder) options.emplace_back("directory", true);
  if (saving) options.emplace_back("current_name", request.name);
  if (!request.folder.empty()) {
    options.emplace_back("current_folder", BusCall::Bytes{request.folder.string()});
  }
  const std::string parent =
      request.x11_window != 0 ? fmt::format("x11:{:x}", request.x11_window) : "";
  return {portal,
          portal_object,
          chooser_interface,
          saving ? "SaveFile" : "OpenFile",
          {parent, request.title},
          options};
}

/// A response is 0 for a choice, 1 for Cancel, and 2 for any other end. GTK's portal gives 2 for
/// Escape, so that counts as cancelling too.
FileAnswer answer_in(const BusValue& response) {
  if (response[0].number != 0) return {FileAnswer::Kind::cancelled};
  const auto path = base::path_in_file_url(response[1].entry("uris")[0].text);
  return path ? FileAnswer{FileAnswer::Kind::chosen, *path} : FileAnswer{};
}

}  // namespace

void watch_system_theme(const ThemeNews& tell, const std::stop_token& stop) {
  SessionBus bus(stop);
  bus.listen(fmt::format("sender={},interface={},member=SettingChanged,arg0={}", portal,
                         settings_interface, appearance));
  listen_for_portal(bus);
  if (const auto theme = read_theme(bus)) tell(*theme);
  while (const auto signal = bus.next_signal()) {
    const bool arrived = signal->name == "NameOwnerChanged" && !portal_has_gone(*signal);
    if (!arrived && signal->name != "SettingChanged") continue;
    if (const auto theme = read_theme(bus)) tell(*theme);
  }
}

// The portal closes the dialog of a caller that leaves the bus.
FileAnswer choose_file(const FileRequest& request, const std::stop_token& stop) {
  SessionBus bus(stop);
  if (request.kind == FileRequest::Kind::folder && !chooses_folders(bus)) return {};
  bus.listen(fmt::format("sender={},interface=org.freedesktop.portal.Request", portal));
  listen_for_portal(bus);
  const auto handle = bus.call(chooser_call(request));
  if (!handle) return {};
  for (auto signal = bus.next_signal(); signal && !portal_has_gone(*signal);
       signal = bus.next_signal()) {
    if (signal->name == "Response" && signal->object == (*handle)[0].text) {
      return answer_in(signal->arguments);
    }
  }
  return {};
}

}  // namespace parlor::platform
