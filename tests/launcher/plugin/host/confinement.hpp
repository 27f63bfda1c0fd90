// What the tests of every confined process share.
#pragma once

#include <arpa/inet.h>
#include <sys/socket.h>

#include <string>

#include "launcher/plugin/workbench.hpp"
#include "platform/descriptor.hpp"
#include "platform/sandbox.hpp"
#include "support/catch.hpp"

namespace parlor::test {

/// CTest reports a case that prints "SKIPPED:" as skipped.
inline bool kernel_confines() {
  const bool confines = platform::available_confinement(host_program).whole();
  if (!confines)
    WARN("SKIPPED: this system does not confine, as Linux does with Landlock and seccomp.");
  return confines;
}

/// A port of the test's own, on this machine.
struct Listener {
  platform::Descriptor socket{::socket(AF_INET, SOCK_STREAM, 0)};
  std::string port;

  Listener() {
    sockaddr_in address{.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
    socklen_t size = sizeof address;
    REQUIRE(::bind(socket.get(), reinterpret_cast<sockaddr*>(&address), size) == 0);
    REQUIRE(::listen(socket.get(), 4) == 0);
    REQUIRE(::getsockname(socket.get(), reinterpret_cast<sockaddr*>(&address), &size) == 0);
    port = std::to_string(ntohs(address.sin_port));
  }
};

}  // namespace parlor::test
