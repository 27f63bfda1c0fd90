#include "platform/desktop/bus.hpp"

#include <dbus/dbus.h>
#include <dlfcn.h>
#include <fcntl.h>
#include <sys/socket.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <string_view>

namespace parlor::platform {
namespace {

void* bus_library() {
  static void* const library = ::dlopen("libdbus-1.so.3", RTLD_NOW | RTLD_LOCAL);
  return library;
}

// The library's function of that name. All that are used here are in every version since 1.6.
#define LIBDBUS(name) \
  reinterpret_cast<decltype(&dbus_##name)>(::dlsym(bus_library(), "dbus_" #name))

void release_message(DBusMessage* message) { LIBDBUS(message_unref)(message); }
using OwnedMessage = std::unique_ptr<DBusMessage, void (*)(DBusMessage*)>;

void close_connection(DBusConnection* connection) {
  LIBDBUS(connection_close)(connection);
  LIBDBUS(connection_unref)(connection);
}

/// Empty if there is none that can be reached without starting it.
std::string session_address() {
  if (const char* given = std::getenv("DBUS_SESSION_BUS_ADDRESS")) {
    return std::string_view(given).find("autolaunch:") == std::string_view::npos ? given : "";
  }
  const char* folder = std::getenv("XDG_RUNTIME_DIR");
  char* const escaped = folder != nullptr ? LIBDBUS(address_escape_value)(folder) : nullptr;
  if (escaped == nullptr) return "";
  std::string address = std::string("unix:path=") + escaped + "/bus";
  LIBDBUS(free)(escaped);
  return address;
}

std::vector<BusValue> read_values(DBusMessageIter& from) {
  std::vector<BusValue> values;
  for (int type = 0; (type = LIBDBUS(message_iter_get_arg_type)(&from)) != DBUS_TYPE_INVALID;
       LIBDBUS(message_iter_next)(&from)) {
    BusValue& value = values.emplace_back();
    if (type == DBUS_TYPE_UINT32 || type == DBUS_TYPE_BOOLEAN) {
      LIBDBUS(message_iter_get_basic)(&from, &value.number);
    } else if (type == DBUS_TYPE_STRING || type == DBUS_TYPE_OBJECT_PATH) {
      const char* text = "";
      LIBDBUS(message_iter_get_basic)(&from, &text);
      value.text = text;
    } else if (LIBDBUS(type_is_container)(type) != 0) {
      DBusMessageIter inside{};
      LIBDBUS(message_iter_recurse)(&from, &inside);
      std::vector<BusValue> parts = read_values(inside);
      value =
          type == DBUS_TYPE_VARIANT ? std::move(parts.at(0)) : BusValue{0, "", std::move(parts)};
    }
  }
  return values;
}

BusValue arguments_of(DBusMessage* message) {
  DBusMessageIter from{};
  if (LIBDBUS(message_iter_init)(message, &from) == 0) return {};
  return {.parts = read_values(from)};
}

template <class Fill>
void write_container(DBusMessageIter& to, int type, const char* signature, const Fill& fill) {
  DBusMessageIter inside{};
  LIBDBUS(message_iter_open_container)(&to, type, signature, &inside);
  fill(inside);
  LIBDBUS(message_iter_close_container)(&to, &inside);
}

/// The library would end the process over text that is not UTF-8, so that is sent empty.
void write_value(DBusMessageIter& to, const std::string& text) {
  const char* bytes = LIBDBUS(validate_utf8)(text.c_str(), nullptr) != 0 ? text.c_str() : "";
  LIBDBUS(message_iter_append_basic)(&to, DBUS_TYPE_STRING, &bytes);
}

void write_value(DBusMessageIter& to, bool truth) {
  const dbus_bool_t wide = truth ? 1 : 0;
  LIBDBUS(message_iter_append_basic)(&to, DBUS_TYPE_BOOLEAN, &wide);
}

/// With a zero at the end.
void write_value(DBusMessageIter& to, const BusCall::Bytes& name) {
  write_container(to, DBUS_TYPE_ARRAY, "y", [&](DBusMessageIter& array) {
    const char* bytes = name.bytes.c_str();
    const auto size = static_cast<int>(name.bytes.size() + 1);
    LIBDBUS(message_iter_append_fixed_array)(&array, DBUS_TYPE_BYTE, &bytes, size);
  });
}

void write_options(DBusMessageIter& to, const BusCall::Options& options) {
  constexpr std::array signatures = {"b", "s", "ay"};
  write_container(to, DBUS_TYPE_ARRAY, "{sv}", [&](DBusMessageIter& array) {
    for (const auto& option : options) {
      write_container(array, DBUS_TYPE_DICT_ENTRY, nullptr, [&](DBusMessageIter& entry) {
        write_value(entry, std::string(option.first));
        const auto& value = option.second;
        write_container(entry, DBUS_TYPE_VARIANT, signatures.at(value.index()), [&](auto& variant) {
          std::visit([&](const auto& held) { write_value(variant, held); }, value);
        });
      });
    }
  });
}

}  // namespace

const BusValue& BusValue::operator[](std::size_t at) const {
  static const BusValue none;
  return at < parts.size() ? parts[at] : none;
}

const BusValue& BusValue::entry(const std::string& key) const {
  const auto found =
      std::ranges::find_if(parts, [&](const BusValue& pair) { return pair[0].text == key; });
  return (*this)[static_cast<std::size_t>(found - parts.begin())][1];
}

SessionBus::SessionBus(const std::stop_token& stop) : connection_(nullptr, close_connection) {
  if (bus_library() == nullptr || LIBDBUS(threads_init_default)() == 0) return;
  const std::string address = session_address();
  if (address.empty()) return;
  connection_.reset(LIBDBUS(connection_open_private)(address.c_str(), nullptr));
  int socket = -1;
  if (!connection_ || LIBDBUS(connection_get_socket)(connection_.get(), &socket) == 0) {
    connection_.reset();
    return;
  }
  // Every wait in the library ends when its socket does. It may close its own number at any time.
  socket_ = Descriptor(::fcntl(socket, F_DUPFD_CLOEXEC, 0));
  hang_up_.emplace(stop, [number = socket_.get()] { ::shutdown(number, SHUT_RDWR); });
  if (!socket_ || LIBDBUS(bus_register)(connection_.get(), nullptr) == 0) connection_.reset();
}

std::optional<BusValue> SessionBus::call(const BusCall& call) {
  if (!connection_) return std::nullopt;
  const OwnedMessage message(
      LIBDBUS(message_new_method_call)(call.destination, call.object, call.interface, call.method),
      release_message);
  if (!message) return std::nullopt;
  DBusMessageIter arguments{};
  LIBDBUS(message_iter_init_append)(message.get(), &arguments);
  for (const std::string& text : call.texts) write_value(arguments, text);
  if (call.options) write_options(arguments, *call.options);
  const OwnedMessage reply(LIBDBUS(connection_send_with_reply_and_block)(
                               connection_.get(), message.get(), DBUS_TIMEOUT_USE_DEFAULT, nullptr),
                           release_message);
  return reply ? std::optional(arguments_of(reply.get())) : std::nullopt;
}

void SessionBus::listen(const std::string& rule) {
  call({DBUS_SERVICE_DBUS,
        DBUS_PATH_DBUS,
        DBUS_INTERFACE_DBUS,
        "AddMatch",
        {"type=signal," + rule}});
}

std::optional<BusSignal> SessionBus::next_signal() {
  while (connection_) {
    const OwnedMessage message(LIBDBUS(connection_pop_message)(connection_.get()), release_message);
    if (!message) {
      if (LIBDBUS(connection_read_write)(connection_.get(), -1) == 0) break;
    } else if (LIBDBUS(message_get_type)(message.get()) == DBUS_MESSAGE_TYPE_SIGNAL) {
      return BusSignal{LIBDBUS(message_get_path)(message.get()),
                       LIBDBUS(message_get_member)(message.get()), arguments_of(message.get())};
    }
  }
  return std::nullopt;
}

}  // namespace parlor::platform
