#include "network/links/beacon.hpp"

#include <boost/asio/ip/multicast.hpp>

#include "platform/network.hpp"

namespace parlor::network {
namespace {

/// 239.255.80.76, which is among the addresses that stay within a site.
constexpr std::uint32_t beacon_group = 0xefff504c;

}  // namespace

Beacon::Beacon(asio::io_context& context, const RoomKeys& room, Heard heard)
    : socket_(context),
      heading_("PARLOR" + std::string(view_of(room.name))),
      heard_(std::move(heard)),
      pause_(context) {}

void Beacon::call_out(std::uint16_t port) {
  namespace multicast = asio::ip::multicast;
  using asio::ip::address_v4;
  ErrorCode error;
  if (!socket_.is_open()) {
    socket_.open(asio::ip::udp::v4(), error);
    socket_.set_option(asio::socket_base::reuse_address(true), error);
    socket_.non_blocking(true, error);
    socket_.bind({address_v4::any(), usual_port}, error);
    if (error) return static_cast<void>(socket_.close(error));
    listen();
  }
  const std::string datagram = heading_ + static_cast<char>(port >> 8U) + static_cast<char>(port);
  const address_v4 group(beacon_group);
  // An interface may have been joined already, or may not do multicast. The others go on.
  for (const std::uint32_t own : platform::own_addresses()) {
    socket_.set_option(multicast::join_group(group, address_v4(own)), error);
    socket_.set_option(multicast::outbound_interface(address_v4(own)), error);
    if (!error) socket_.send_to(asio::buffer(datagram), {group, usual_port}, 0, error);
  }
}

void Beacon::listen() {
  socket_.async_receive_from(
      asio::buffer(incoming_), from_,
      [this, self = shared_from_this()](ErrorCode error, std::size_t size) {
        if (!socket_.is_open()) return;
        const std::string_view datagram(incoming_.data(), size);
        if (!error && size == heading_.size() + 2 && datagram.starts_with(heading_)) {
          const auto byte = [&](std::size_t at) {
            return static_cast<unsigned char>(datagram[at]);
          };
          heard_(
              {from_.address(), static_cast<std::uint16_t>(byte(size - 2) << 8U | byte(size - 1))});
        }
        const Steady::duration pause = datagrams_.pause();
        if (pause == Steady::duration{}) return listen();
        pause_.set(pause, [self] { self->listen(); });
      });
}

void Beacon::close() {
  ErrorCode ignored;
  socket_.close(ignored);
  pause_.cancel();
  heard_ = {};
}

}  // namespace parlor::network
