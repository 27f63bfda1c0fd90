// One end of a connection between two processes, on which no wait need be endless.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <utility>

#include "platform/descriptor.hpp"
#include "platform/patience.hpp"

namespace parlor::platform {

enum class Waited : std::uint8_t { done, closed, timed_out, stopped };

/// Waits until there is something to read, or nothing ever will be.
Waited wait_readable(const Descriptor& descriptor, const Patience& patience);

class Channel {
 public:
  /// A channel and its other end. Throws std::system_error.
  static std::pair<Channel, Descriptor> create();

  explicit Channel(Descriptor socket) : socket_(std::move(socket)) {}

  Waited send(std::string_view bytes, const Patience& patience = {}) const;

  /// Appends to `buffer` until it holds `size` bytes. It grows only as they arrive, and a wait
  /// that was given up can be resumed.
  Waited fill(std::string& buffer, std::size_t size, const Patience& patience = {}) const;

  /// Whether a byte is waiting or the other end has gone. Any thread may ask.
  bool has_news() const;

 private:
  Descriptor socket_;
};

}  // namespace parlor::platform
