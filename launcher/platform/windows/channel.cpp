// One end of two pipes between two processes, on which no wait need be endless.
#include "platform/channel.hpp"

#include <algorithm>

#include "platform/windows/system.hpp"

namespace parlor::platform {
namespace {

constexpr std::size_t largest_transfer = 1 << 16;

struct Transferred {
  Waited waited = Waited::done;
  DWORD count = 0;  ///< Some bytes may have passed even if the wait was given up.
};

/// `begin` starts a read or a write. It is over when this returns.
template <class Begin>
Transferred transfer(const Descriptor& pipe, const Patience& patience, Begin begin) {
  const Descriptor ended = owning(::CreateEventW(nullptr, TRUE, FALSE, nullptr));
  OVERLAPPED pending{};
  pending.hEvent = handle_of(ended);
  Transferred result;
  if (!begin(&pending)) {
    if (::GetLastError() != ERROR_IO_PENDING) return {Waited::closed};
    result.waited = wait_for_any({handle_of(ended)}, patience);
    if (result.waited != Waited::done) ::CancelIoEx(handle_of(pipe), &pending);
  }
  const bool whole = ::GetOverlappedResult(handle_of(pipe), &pending, &result.count, TRUE);
  if (!whole && result.waited == Waited::done) result.waited = Waited::closed;
  return result;
}

}  // namespace

Waited Channel::send(std::string_view bytes, const Patience& patience) const {
  while (!bytes.empty()) {
    const auto [waited, count] = transfer(outward(), patience, [&](OVERLAPPED* pending) {
      return ::WriteFile(handle_of(outward()), bytes.data(),
                         std::min(bytes.size(), largest_transfer), nullptr, pending);
    });
    if (waited != Waited::done) return waited;
    bytes.remove_prefix(count);
  }
  return Waited::done;
}

Waited Channel::fill(std::string& buffer, std::size_t size, const Patience& patience) const {
  while (buffer.size() < size) {
    const std::size_t had = buffer.size();
    buffer.resize(std::min(size, had + largest_transfer));
    const auto [waited, count] = transfer(inward_, patience, [&](OVERLAPPED* pending) {
      return ::ReadFile(handle_of(inward_), &buffer[had], buffer.size() - had, nullptr, pending);
    });
    buffer.resize(had + count);
    if (waited != Waited::done && buffer.size() < size) return waited;
  }
  return Waited::done;
}

bool Channel::has_news() const {
  DWORD waiting = 0;
  return !::PeekNamedPipe(handle_of(inward_), nullptr, 0, nullptr, &waiting, nullptr) ||
         waiting > 0;
}

}  // namespace parlor::platform
