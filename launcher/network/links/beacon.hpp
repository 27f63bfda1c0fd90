// Finding a room on the local network, by multicast on every interface.
//
//   | "PARLOR" | the room's name, 16 bytes | the host's port, or 0 from a guest who seeks it |
#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <memory>

#include "network/links/carrier.hpp"

// After Boost.Asio's first header.
#include <boost/asio/ip/udp.hpp>

namespace parlor::network {

class Beacon : public std::enable_shared_from_this<Beacon> {
 public:
  /// Is given the sender's address with the port that it names, which is 0 from a guest.
  using Heard = std::function<void(const asio::ip::tcp::endpoint&)>;

  Beacon(asio::io_context& context, const RoomKeys& room, Heard heard);

  /// Also listens from now on, on the interfaces that there are now.
  void call_out(std::uint16_t port);
  void close();

 private:
  void listen();

  asio::ip::udp::socket socket_;
  std::string heading_;
  Heard heard_;
  Alarm pause_;
  RateLimit datagrams_{200};
  std::array<char, 64> incoming_{};
  asio::ip::udp::endpoint from_;
};

}  // namespace parlor::network
