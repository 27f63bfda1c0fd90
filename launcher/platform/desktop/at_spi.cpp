// Whether assistive technology is on, by AT-SPI's status on the session bus, and the module that
// serves it. Only that module is linked with ATK and GLib.
#include <dlfcn.h>

#include <cstdlib>
#include <string_view>

#include <fmt/format.h>

#include "base/message.hpp"
#include "platform/atk/entry.hpp"
#include "platform/desktop/bus.hpp"
#include "platform/paths.hpp"

namespace parlor::platform {
namespace {

constexpr const char* status_service = "org.a11y.Bus";
constexpr const char* status_interface = "org.a11y.Status";

bool is_one(const char* variable) {
  const char* value = std::getenv(variable);
  return value != nullptr && std::string_view(value) == "1";
}

/// Asking a service that is not there would start it.
bool status_is_on(SessionBus& bus) {
  constexpr const char* daemon = "org.freedesktop.DBus";
  const auto present =
      bus.call({daemon, "/org/freedesktop/DBus", daemon, "NameHasOwner", {status_service}});
  if (!present || (*present)[0].number == 0) return false;
  const auto status = bus.call({status_service,
                                "/org/a11y/bus",
                                "org.freedesktop.DBus.Properties",
                                "GetAll",
                                {status_interface}});
  return status && ((*status)[0].entry("IsEnabled").number != 0 ||
                    (*status)[0].entry("ScreenReaderEnabled").number != 0);
}

}  // namespace

bool await_assistive_technology(const std::stop_token& stop) {
  if (is_one("NO_AT_BRIDGE")) return false;
  if (is_one("GNOME_ACCESSIBILITY") || is_one("ACCESSIBILITY_ENABLED")) return true;
  SessionBus bus(stop);
  bus.listen(
      fmt::format("sender={},member=PropertiesChanged,arg0={}", status_service, status_interface));
  bus.listen(
      fmt::format("sender=org.freedesktop.DBus,member=NameOwnerChanged,arg0={}", status_service));
  do {
    if (status_is_on(bus)) return true;
  } while (bus.next_signal());
  return false;
}

// GLib's types cannot be unloaded, so the module stays.
Result<std::unique_ptr<ScreenReader>> connect_screen_reader(ScreenReader::Asking&& ask) {
  const auto file = executable_folder().parent_path() / "lib/parlor/parlor-atk.so";
  void* const module = ::dlopen(file.c_str(), RTLD_NOW | RTLD_LOCAL);
  void* const entry = module != nullptr ? ::dlsym(module, "parlor_atk_bridge") : nullptr;
  if (entry == nullptr) {
    return Refusal{
        tr("The bridge to screen readers cannot be loaded: {cause}", arg<"cause">(::dlerror()))};
  }
  return std::unique_ptr<ScreenReader>(
      reinterpret_cast<decltype(&parlor_atk_bridge)>(entry)(std::move(ask)));
}

}  // namespace parlor::platform
