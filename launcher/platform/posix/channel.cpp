// One end of a connection between two processes, on which no wait need be endless.
#include "platform/channel.hpp"

#include <poll.h>
#include <sys/socket.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <optional>

#include "platform/posix/system.hpp"

namespace parlor::platform {
namespace {

int poll_timeout(const Patience& patience) {
  const auto wait = patience.next_wait();
  return wait ? static_cast<int>(std::chrono::ceil<std::chrono::milliseconds>(*wait).count()) : -1;
}

Waited wait_for(const Descriptor& descriptor, short events, const Patience& patience) {
  std::optional<PipeEnds> bell;
  if (patience.stop().stop_possible()) bell.emplace();
  const std::stop_callback ring(patience.stop(), [&] {
    [[maybe_unused]] const ssize_t rung = ::write(bell->writing.get(), "+", 1);
  });
  std::array<pollfd, 2> watched = {
      {{descriptor.get(), events}, {bell ? bell->reading.get() : -1, POLLIN}}};
  while (true) {
    const int timeout = poll_timeout(patience);
    const int ready = ::poll(watched.data(), watched.size(), timeout);
    if (patience.stop().stop_requested()) return Waited::stopped;
    if (ready > 0) return Waited::done;
    if (timeout == 0 && ready == 0) return Waited::timed_out;
    if (ready < 0 && errno != EINTR) return Waited::closed;
  }
}

bool worth_retrying() { return errno == EAGAIN || errno == EINTR; }

}  // namespace

Waited wait_readable(const Descriptor& descriptor, const Patience& patience) {
  return wait_for(descriptor, POLLIN, patience);
}

Waited Channel::send(std::string_view bytes, const Patience& patience) const {
  while (!bytes.empty()) {
    const ssize_t sent =
        ::send(outward().get(), bytes.data(), bytes.size(), MSG_DONTWAIT | MSG_NOSIGNAL);
    if (sent >= 0) {
      bytes.remove_prefix(static_cast<std::size_t>(sent));
    } else if (!worth_retrying()) {
      return Waited::closed;
    } else if (const Waited waited = wait_for(outward(), POLLOUT, patience);
               waited != Waited::done) {
      return waited;
    }
  }
  return Waited::done;
}

Waited Channel::fill(std::string& buffer, std::size_t size, const Patience& patience) const {
  constexpr std::size_t step = 1 << 16;
  while (buffer.size() < size) {
    const std::size_t had = buffer.size();
    buffer.resize(std::min(size, had + step));
    const ssize_t got = ::recv(inward_.get(), &buffer[had], buffer.size() - had, MSG_DONTWAIT);
    buffer.resize(had + static_cast<std::size_t>(std::max<ssize_t>(got, 0)));
    if (got > 0) continue;
    if (got == 0 || !worth_retrying()) return Waited::closed;
    if (const Waited waited = wait_readable(inward_, patience); waited != Waited::done) {
      return waited;
    }
  }
  return Waited::done;
}

bool Channel::has_news() const {
  pollfd watched{inward_.get(), POLLIN};
  return ::poll(&watched, 1, 0) > 0;
}

}  // namespace parlor::platform
