// What the launcher and a host say to each other.
//
// A message is a 32-bit length, then a Call or a Reply, then its values. The host speaks first,
// with the game's Info. After that it answers each call in turn; only `stop` has no answer.
#pragma once

#include <cstdint>
#include <string>

#include "base/message.hpp"
#include "platform/channel.hpp"
#include "plugin/remote/wire_types.hpp"

namespace parlor::plugin {

/// Each carries the arguments of the Game function of its name.
enum class Call : std::uint8_t {
  status,
  replay,
  draw,
  react,
  think,
  explain,
  perft,
  insight,
  meshes,
  asset,
  record_formats,
  read_records,
  write_record,
  translations,
  stop,  ///< Ends the search, if one is running.
};

enum class Reply : std::uint8_t {
  answer,
  refusal,  ///< A reason.
  failure,  ///< A reason and a Blame.
  part,     ///< Progress or one record, with the answer still to come.
};

template <class Kind, class... Values>
std::string message(Kind kind, const Values&... values) {
  std::string bytes = wire::encode(std::uint32_t{0}, kind, values...);
  const auto length = static_cast<std::uint32_t>(bytes.size() - sizeof(std::uint32_t));
  return bytes.replace(0, sizeof length, wire::encode(length));
}

/// Collects one message at a time.
class Inbox {
 public:
  /// Throws Failure for a message of more than `limit` bytes. A wait that was given up can be
  /// resumed.
  platform::Waited wait(const platform::Channel& channel, std::size_t limit,
                        const platform::Patience& patience = {}) {
    if (const auto waited = channel.fill(length_, sizeof(std::uint32_t), patience);
        waited != platform::Waited::done) {
      return waited;
    }
    const auto length = wire::Decoder(length_).last<std::uint32_t>();
    if (length > limit) throw Failure(tr("it sent a message that is too large"));
    return channel.fill(body_, length, patience);
  }

  /// The message that `wait` has completed.
  std::string take() {
    length_.clear();
    return std::exchange(body_, {});
  }

 private:
  std::string length_;
  std::string body_;
};

}  // namespace parlor::plugin
