// What crosses the network. docs/network.md has the layout.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "network/journal.hpp"

namespace parlor::network {

inline constexpr std::uint8_t protocol_version = 1;

/// Of a sealed parcel.
inline constexpr std::size_t largest_parcel = std::size_t{1} << 20U;
/// Of a round's deeds. A parcel has room for two rounds, or for one twice.
inline constexpr std::size_t largest_chain = 400'000;
inline constexpr std::size_t longest_deed_text = 1024;

/// All that one side has to tell, under a key that only the two have. Since each says everything,
/// letters may be lost, repeated or overtaken.
struct Letter {
  Journal journal;
  /// The other is there only if it echoes the latest call, which no old letter can.
  std::uint64_t call = 0;
  std::uint64_t echo = 0;
  bool at_table = false;
  bool settled = false;  ///< The game is over, and the sender knows that both have its end.
  Span waited{};         ///< How long the clock that is running has run.

  bool operator==(const Letter&) const = default;
};

/// What the host tells anybody who has the code.
struct Offer {
  GameTerms terms;
  Instant expires;
  std::optional<PublicKey> taken_by;
  Chain opening;  ///< What the host has done, while nobody has taken it.

  bool operator==(const Offer&) const = default;
};

/// The one message that a side has out at a time, under the code's key.
struct Parcel {
  std::uint8_t version = protocol_version;  ///< Nothing else is read of a later one.
  PublicKey sender{};
  std::string name;
  std::optional<Offer> offer;
  std::string letter;  ///< Sealed. Empty until the sender has a friend.

  bool operator==(const Parcel&) const = default;
};

/// Defined for Letter, Parcel, Deed and Docket.
template <class Message>
std::string packed(Message message);
/// Safe on any bytes. Nothing unless they are exactly what `packed` gives.
template <class Message>
std::optional<Message> unpacked(std::string_view bytes);

/// Nothing unless that party sealed it with the room's key.
std::optional<Parcel> opened_parcel(const RoomKeys& room, Party sender, std::string_view sealed);

}  // namespace parlor::network
