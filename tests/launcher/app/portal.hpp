// A session bus of the test's own, and a desktop portal on it that answers as it is told.
#pragma once

#include <dbus/dbus.h>

#include <cstdlib>
#include <fstream>
#include <map>
#include <mutex>
#include <optional>
#include <thread>

#include "launcher/plugin/workbench.hpp"
#include "platform/process.hpp"
#include "platform/programs.hpp"

namespace parlor::test {

/// It can start no service, so nothing of the real desktop's is reached.
class PrivateBus {
 public:
  PrivateBus() {
    const std::string socket = folder_ / "bus";
    const std::string address = "unix:path=" + socket;
    std::ofstream(folder_ / "bus.conf")
        << "<busconfig><type>session</type><listen>" << address << "</listen>"
        << R"(<policy context="default"><allow own="*"/><allow send_destination="*"/>)"
        << R"(<allow receive_sender="*"/></policy></busconfig>)";
    daemon_.emplace(platform::ShellCommand{"exec dbus-daemon 2>/dev/null --config-file=" +
                                           platform::command_for(folder_ / "bus.conf")});
    ::setenv("DBUS_SESSION_BUS_ADDRESS", address.c_str(), 1);
    for (int tries = 0; tries < 3000 && !std::filesystem::exists(socket); ++tries) {
      std::this_thread::sleep_for(std::chrono::milliseconds(10));
    }
  }
  ~PrivateBus() { ::setenv("DBUS_SESSION_BUS_ADDRESS", "disabled:", 1); }

 private:
  Workbench folder_;
  std::optional<platform::Process> daemon_;
};

/// Written from the portal's specification, with libdbus itself.
class MockPortal {
 public:
  struct Response {
    dbus_uint32_t code = 0;
    std::string uri;
  };
  /// The last call to the chooser: its "method" and "title", and its options.
  using Asked = std::map<std::string, std::string>;

  MockPortal() {
    dbus_threads_init_default();
    bus_ = dbus_connection_open_private(std::getenv("DBUS_SESSION_BUS_ADDRESS"), nullptr);
    REQUIRE(bus_ != nullptr);
    dbus_bus_register(bus_, nullptr);
    dbus_bus_add_match(bus_, "member=NameOwnerChanged", nullptr);
    dbus_bus_request_name(bus_, "org.freedesktop.portal.Desktop", 0, nullptr);
    thread_ = std::jthread([this](const std::stop_token& stop) {
      while (!stop.stop_requested() && dbus_connection_read_write(bus_, 5) != 0) serve();
    });
  }
  ~MockPortal() {
    thread_ = {};
    dbus_connection_close(bus_);
    dbus_connection_unref(bus_);
  }

  /// With none, the dialog stays open.
  void respond_with(std::optional<Response> response) {
    const std::scoped_lock lock(mutex_);
    response_ = std::move(response);
  }
  void set(const std::string& key, dbus_uint32_t value) {
    const std::scoped_lock lock(mutex_);
    settings_[key] = value;
    changed_ = key;
  }
  Asked asked() {
    const std::scoped_lock lock(mutex_);
    return asked_;
  }
  bool dialog_open() {
    const std::scoped_lock lock(mutex_);
    return !waiting_caller_.empty();
  }

 private:
  static constexpr const char* request_path = "/org/freedesktop/portal/desktop/request/1/t";

  static void nest(DBusMessageIter& to, int type, const char* signature, const auto& fill) {
    DBusMessageIter inside{};
    dbus_message_iter_open_container(&to, type, signature, &inside);
    fill(inside);
    dbus_message_iter_close_container(&to, &inside);
  }
  static void add(DBusMessageIter& to, const char* text, int type = DBUS_TYPE_STRING) {
    dbus_message_iter_append_basic(&to, type, &text);
  }
  static void add_variant(DBusMessageIter& to, dbus_uint32_t number) {
    nest(to, DBUS_TYPE_VARIANT, "u",
         [&](auto& in) { dbus_message_iter_append_basic(&in, DBUS_TYPE_UINT32, &number); });
  }

  static std::string text_at(DBusMessageIter& at) {
    const char* text = "";
    const int type = dbus_message_iter_get_arg_type(&at);
    if (type == DBUS_TYPE_STRING) dbus_message_iter_get_basic(&at, &text);
    if (type == DBUS_TYPE_BOOLEAN) {
      dbus_bool_t truth = 0;
      dbus_message_iter_get_basic(&at, &truth);
      text = truth != 0 ? "true" : "false";
    } else if (type == DBUS_TYPE_VARIANT || type == DBUS_TYPE_ARRAY) {
      DBusMessageIter inside{};
      dbus_message_iter_recurse(&at, &inside);
      if (type == DBUS_TYPE_VARIANT) return text_at(inside);
      int size = 0;
      dbus_message_iter_get_fixed_array(&inside, &text, &size);
      return {text, static_cast<std::size_t>(size)};
    }
    return text;
  }

  void send(DBusMessage* message, const auto& fill) {
    DBusMessageIter to{};
    dbus_message_iter_init_append(message, &to);
    fill(to);
    dbus_connection_send(bus_, message, nullptr);
    dbus_message_unref(message);
  }

  void serve() {
    const std::scoped_lock lock(mutex_);
    while (DBusMessage* message = dbus_connection_pop_message(bus_)) {
      take(message);
      dbus_message_unref(message);
    }
    if (changed_.empty()) return;
    send(dbus_message_new_signal("/org/freedesktop/portal/desktop",
                                 "org.freedesktop.portal.Settings", "SettingChanged"),
         [&](auto& to) {
           add(to, "org.freedesktop.appearance");
           add(to, changed_.c_str());
           add_variant(to, settings_[changed_]);
         });
    changed_.clear();
  }

  void take(DBusMessage* call) {
    DBusMessageIter at{};
    if (dbus_message_iter_init(call, &at) == 0 || dbus_message_get_member(call) == nullptr) return;
    const std::string method = dbus_message_get_member(call);
    const std::string first = text_at(at);
    dbus_message_iter_next(&at);
    const std::string second = text_at(at);
    if (method == "NameOwnerChanged" && first == waiting_caller_) waiting_caller_.clear();
    if (dbus_message_get_type(call) != DBUS_MESSAGE_TYPE_METHOD_CALL) return;
    if (method == "Get" && second == "version") {
      send(dbus_message_new_method_return(call), [](auto& to) { add_variant(to, 3); });
    } else if (method == "Read" && first == "org.freedesktop.appearance" &&
               settings_.contains(second)) {
      send(dbus_message_new_method_return(call), [&](auto& to) {
        nest(to, DBUS_TYPE_VARIANT, "v", [&](auto& in) { add_variant(in, settings_[second]); });
      });
    } else if (dbus_message_has_signature(call, "ssa{sv}") != 0) {
      asked_ = {{"method", method}, {"title", second}};
      dbus_message_iter_next(&at);
      open_dialog(call, at);
    } else {
      send(dbus_message_new_error(call, "org.freedesktop.portal.Error.NotFound", ""), [](auto&) {});
    }
  }

  void open_dialog(DBusMessage* call, DBusMessageIter& options) {
    DBusMessageIter entry{};
    for (dbus_message_iter_recurse(&options, &entry);
         dbus_message_iter_get_arg_type(&entry) != DBUS_TYPE_INVALID;
         dbus_message_iter_next(&entry)) {
      DBusMessageIter pair{};
      dbus_message_iter_recurse(&entry, &pair);
      const std::string key = text_at(pair);
      dbus_message_iter_next(&pair);
      asked_[key] = text_at(pair);
    }
    send(dbus_message_new_method_return(call),
         [](auto& to) { add(to, request_path, DBUS_TYPE_OBJECT_PATH); });
    if (!response_) {
      waiting_caller_ = dbus_message_get_sender(call);
      return;
    }
    DBusMessage* signal =
        dbus_message_new_signal(request_path, "org.freedesktop.portal.Request", "Response");
    dbus_message_set_destination(signal, dbus_message_get_sender(call));
    const auto add_uris = [uri = response_->uri](auto& pair) {
      add(pair, "uris");
      nest(pair, DBUS_TYPE_VARIANT, "as", [&](auto& variant) {
        nest(variant, DBUS_TYPE_ARRAY, "s", [&](auto& list) { add(list, uri.c_str()); });
      });
    };
    send(signal, [&, code = response_->code](auto& to) {
      dbus_message_iter_append_basic(&to, DBUS_TYPE_UINT32, &code);
      nest(to, DBUS_TYPE_ARRAY, "{sv}",
           [&](auto& results) { nest(results, DBUS_TYPE_DICT_ENTRY, nullptr, add_uris); });
    });
  }

  DBusConnection* bus_ = nullptr;
  std::mutex mutex_;
  std::optional<Response> response_;
  std::map<std::string, dbus_uint32_t> settings_;
  std::string changed_;
  Asked asked_;
  std::string waiting_caller_;
  std::jthread thread_;
};

}  // namespace parlor::test
