// Ownership of a file descriptor.
#include "platform/descriptor.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <array>

#include "platform/posix/system.hpp"

namespace parlor::platform {

Descriptor::~Descriptor() {
  if (number_ >= 0) ::close(number_);
}

PipeEnds::PipeEnds() {
  std::array<int, 2> ends{};
  if (::pipe(ends.data()) != 0) return;
  for (const int end : ends) ::fcntl(end, F_SETFD, FD_CLOEXEC);
  reading = Descriptor(ends[0]);
  writing = Descriptor(ends[1]);
}

}  // namespace parlor::platform
