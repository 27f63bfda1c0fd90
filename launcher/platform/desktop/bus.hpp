// As much of D-Bus as the portal and AT-SPI's status need. libdbus is loaded on first use, so that
// neither the start nor a game's host pays for it.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <stop_token>
#include <string>
#include <utility>
#include <variant>
#include <vector>

#include "platform/descriptor.hpp"

struct DBusConnection;

namespace parlor::platform {

/// A value that was read, without the variants that it was wrapped in.
struct BusValue {
  std::uint32_t number = 0;     ///< Also a truth, as 0 or 1.
  std::string text;             ///< Also an object's path.
  std::vector<BusValue> parts;  ///< Of a message, an array or a dictionary's entry.

  /// An empty value if there is no such part.
  const BusValue& operator[](std::size_t at) const;
  /// The same, in a dictionary.
  const BusValue& entry(const std::string& key) const;
};

struct BusCall {
  /// Sent as bytes, since a file's name need not be text.
  struct Bytes {
    std::string bytes;
  };
  using Options = std::vector<std::pair<const char*, std::variant<bool, std::string, Bytes>>>;

  const char* destination = nullptr;
  const char* object = nullptr;
  const char* interface = nullptr;
  const char* method = nullptr;
  std::vector<std::string> texts;  ///< The first arguments.
  std::optional<Options> options;  ///< The last.
};

struct BusSignal {
  std::string object;
  std::string name;
  BusValue arguments;
};

/// A connection of its own to the user's session bus, for one thread. Where there is none, and once
/// it is stopped, every call gives nothing. It never starts a bus.
class SessionBus {
 public:
  explicit SessionBus(const std::stop_token& stop);

  /// The reply's arguments, or nothing for an error.
  std::optional<BusValue> call(const BusCall& call);
  /// Asks for the signals that fit a match rule.
  void listen(const std::string& rule);
  /// Sleeps until one comes.
  std::optional<BusSignal> next_signal();

 private:
  std::unique_ptr<DBusConnection, void (*)(DBusConnection*)> connection_;
  Descriptor socket_;
  std::optional<std::stop_callback<std::function<void()>>> hang_up_;
};

}  // namespace parlor::platform
