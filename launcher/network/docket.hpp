// All that one side keeps of an invitation, and of the games that follow from it.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "network/address.hpp"
#include "network/journal.hpp"

namespace parlor::network {

/// How things stand, for a list that asks no game.
enum class Outlook : std::uint8_t {
  inviting,
  own_move,
  friends_move,
  asked,   ///< The friend waits for an answer.
  unseen,  ///< It is over, but the friend may not have the last of it.
  done,
};

/// It holds keys.
struct Docket {
  Party party = Party::host;
  std::string code;
  RoomKeys room;
  Secret secret{};
  Ways ways;
  std::string own_name;

  std::optional<GameTerms> terms;
  Instant expires;
  std::optional<PublicKey> friends_key;
  std::string friends_name;  ///< As it came, and so any bytes.
  bool confirmed = false;    ///< A letter has come, so the two have each other's keys.

  Journal journal;
  Instant turn_began;
  bool settled = false;  ///< As in a Letter.
  Outlook outlook = Outlook::inviting;

  bool operator==(const Docket&) const = default;
};

}  // namespace parlor::network
