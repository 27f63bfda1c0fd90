#include "platform/network.hpp"

#include <winsock2.h>
#include <ws2tcpip.h>

#include <array>
#include <span>

namespace parlor::platform {
namespace {

void set_socket_option(std::intptr_t socket, int level, int name, DWORD value) {
  ::setsockopt(static_cast<SOCKET>(socket), level, name, reinterpret_cast<const char*>(&value),
               sizeof value);
}

}  // namespace

std::vector<std::uint32_t> own_addresses() {
  const SOCKET socket = ::socket(AF_INET, SOCK_DGRAM, 0);
  if (socket == INVALID_SOCKET) return {};
  std::array<INTERFACE_INFO, 64> interfaces{};
  DWORD size = 0;
  ::WSAIoctl(socket, SIO_GET_INTERFACE_LIST, nullptr, 0, interfaces.data(), sizeof interfaces,
             &size, nullptr, nullptr);
  ::closesocket(socket);
  std::vector<std::uint32_t> addresses;
  for (const INTERFACE_INFO& one : std::span(interfaces).first(size / sizeof(INTERFACE_INFO))) {
    if ((one.iiFlags & IFF_UP) == 0) continue;
    addresses.push_back(ntohl(one.iiAddress.AddressIn.sin_addr.s_addr));
  }
  return addresses;
}

/// That is so already. Here SO_REUSEADDR would take a port from its listener.
void reuse_port_after_close(std::intptr_t /*socket*/) {}

void probe_when_idle(std::intptr_t socket, std::chrono::seconds idle) {
  // MinGW's headers lack TCP_KEEPIDLE and TCP_KEEPINTVL. Ten probes are sent.
  constexpr int keep_idle = 3;
  constexpr int keep_interval = 17;
  set_socket_option(socket, SOL_SOCKET, SO_KEEPALIVE, 1);
  set_socket_option(socket, IPPROTO_TCP, keep_idle, static_cast<DWORD>(idle.count()));
  set_socket_option(socket, IPPROTO_TCP, keep_interval, 1);
}

}  // namespace parlor::platform
