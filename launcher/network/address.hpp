// Where a friend or a broker is.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include <parlor/result.hpp>

namespace parlor::network {

/// Where a host listens if it can, and where a guest looks if an address has no port.
inline constexpr std::uint16_t usual_port = 47627;

struct Endpoint {
  std::string host;  ///< A name or a numeric address, in lower case and without brackets.
  std::uint16_t port = 0;
  bool tls = false;  ///< Only for a broker.

  /// As the functions below read it.
  std::string text() const;

  bool operator==(const Endpoint&) const = default;
};

/// "192.168.1.20", "laptop.local:5000" or "[::1]:5000".
Result<Endpoint> read_address(std::string_view text);
/// The same, perhaps after "mqtt://" or "mqtts://". Port 8883 alone also means TLS.
Result<Endpoint> read_broker(std::string_view text);

/// How one side reaches the other. A host and a guest may each have both of the last two.
struct Ways {
  /// The host announces itself on the local network, and the guest looks for it there.
  bool nearby = false;
  /// Where the host listens, or where the guest calls. With `nearby`, a host takes another port if
  /// that one is in use.
  std::optional<Endpoint> direct;
  std::optional<Endpoint> broker;

  bool operator==(const Ways&) const = default;
};

/// A broker, and what it wants to be told.
struct BrokerLogin {
  Endpoint broker;
  std::string user;
  std::string password;

  bool operator==(const BrokerLogin&) const = default;
};

}  // namespace parlor::network
