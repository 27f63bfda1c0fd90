// What sockets need that differs from system to system.
#pragma once

#include <chrono>
#include <cstdint>
#include <vector>

namespace parlor::platform {

/// The IPv4 address of each interface that is up, loopback included, in the host's byte order.
std::vector<std::uint32_t> own_addresses();

/// Before a listening socket is bound: its port may be one that was closed a moment ago, but none
/// that is still listened on.
void reuse_port_after_close(std::intptr_t socket);

/// Has the system test a TCP connection that has been idle for so long, and end it about ten
/// seconds later if nothing answers. That wakes no program.
void probe_when_idle(std::intptr_t socket, std::chrono::seconds idle);

}  // namespace parlor::platform
