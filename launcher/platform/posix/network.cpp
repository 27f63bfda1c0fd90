#include "platform/network.hpp"

#include <arpa/inet.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <sys/socket.h>

#include <memory>

namespace parlor::platform {
namespace {

void set_option(std::intptr_t socket, int level, int name, int value) {
  ::setsockopt(static_cast<int>(socket), level, name, &value, sizeof value);
}

}  // namespace

std::vector<std::uint32_t> own_addresses() {
  ifaddrs* first = nullptr;
  if (::getifaddrs(&first) != 0) return {};
  const std::unique_ptr<ifaddrs, void (*)(ifaddrs*)> owner(first, ::freeifaddrs);
  std::vector<std::uint32_t> addresses;
  for (const ifaddrs* one = first; one != nullptr; one = one->ifa_next) {
    const bool up = (one->ifa_flags & IFF_UP) != 0;
    if (!up || one->ifa_addr == nullptr || one->ifa_addr->sa_family != AF_INET) continue;
    addresses.push_back(
        ntohl(reinterpret_cast<const sockaddr_in*>(one->ifa_addr)->sin_addr.s_addr));
  }
  return addresses;
}

void reuse_port_after_close(std::intptr_t socket) {
  set_option(socket, SOL_SOCKET, SO_REUSEADDR, 1);
}

void probe_when_idle(std::intptr_t socket, std::chrono::seconds idle) {
  constexpr int probes = 10;
  const auto seconds = static_cast<int>(idle.count());
  set_option(socket, SOL_SOCKET, SO_KEEPALIVE, 1);
  set_option(socket, IPPROTO_TCP, TCP_KEEPINTVL, 1);
  set_option(socket, IPPROTO_TCP, TCP_KEEPCNT, probes);
  // No probe is sent while data awaits its acknowledgement, so that needs a limit of its own.
#ifdef TCP_USER_TIMEOUT
  set_option(socket, IPPROTO_TCP, TCP_KEEPIDLE, seconds);
  set_option(socket, IPPROTO_TCP, TCP_USER_TIMEOUT, (seconds + probes) * 1000);
#else
  set_option(socket, IPPROTO_TCP, TCP_KEEPALIVE, seconds);
  set_option(socket, IPPROTO_TCP, TCP_RXT_CONNDROPTIME, seconds + probes);
#endif
}

}  // namespace parlor::platform
