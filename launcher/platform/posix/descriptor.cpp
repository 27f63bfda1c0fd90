// Ownership of a file descriptor.
#include "platform/descriptor.hpp"

#include <unistd.h>

namespace parlor::platform {

Descriptor::~Descriptor() {
  if (number_ >= 0) ::close(number_);
}

}  // namespace parlor::platform
