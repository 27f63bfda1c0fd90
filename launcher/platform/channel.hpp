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

class Channel {
 public:
  /// Without `outward`, the one descriptor carries both ways.
  explicit Channel(Descriptor inward, Descriptor outward = {})
      : inward_(std::move(inward)), outward_(std::move(outward)) {}

  Waited send(std::string_view bytes, const Patience& patience = {}) const;

  /// Appends to `buffer` until it holds `size` bytes. It grows only as they arrive, and a wait
  /// that was given up can be resumed.
  Waited fill(std::string& buffer, std::size_t size, const Patience& patience = {}) const;

  /// Whether a byte is waiting or the other end has gone. Any thread may ask.
  bool has_news() const;

 private:
  const Descriptor& outward() const { return outward_ ? outward_ : inward_; }

  Descriptor inward_;
  Descriptor outward_;
};

}  // namespace parlor::platform
