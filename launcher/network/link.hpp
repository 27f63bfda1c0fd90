// A way by which parcels reach the other side. It keeps trying for as long as it lives.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "network/address.hpp"
#include "network/messages.hpp"

namespace parlor::network {

struct LinkFault {
  enum class Kind : std::uint8_t {
    cannot_listen,
    no_answer,
    other_game,  ///< What answers at the address does not have this code.
    no_broker,
    wrong_login,
    untrusted,  ///< The broker's certificate.
    no_library,
    no_tls,
  };

  Kind kind = Kind::no_answer;
  std::string place;
  std::string cause;  ///< The system's words, if it has any.

  bool operator==(const LinkFault&) const = default;
};

struct LinkPlan {
  Party party = Party::host;
  RoomKeys room;
  PublicKey own_key{};
  Ways ways;
  std::optional<BrokerLogin> login;  ///< It is used only if it is for the broker in `ways`.
  bool attentive = false;            ///< Somebody is watching, so a dead link must be noticed soon.
};

/// These are called on the main thread, and never once the link has been destroyed.
struct LinkEvents {
  std::function<void(const Parcel&)> heard;
  /// The holder of the key with that alias has gone. With an empty one, everybody has.
  std::function<void(const std::string& alias)> gone;
  /// A connection has ended, though the same person still has another, which may be dead too.
  std::function<void()> doubted;
  /// With nothing, the last one is over.
  std::function<void(const std::optional<LinkFault>&)> fault;
  /// Where a host can be called.
  std::function<void(const Endpoint&)> listening;
};

/// What a broker is to forget when a link ends.
enum class Tidying : std::uint8_t { nothing, theirs, everything };

/// Destroying it waits for nothing: the last parcel gets a moment more in the background.
class Link {
 public:
  Link() = default;
  Link(const Link&) = delete;
  Link& operator=(const Link&) = delete;
  virtual ~Link() = default;

  /// Replaces the parcel that is out. It is sent now, and at every new connection.
  virtual void post(const std::string& sealed) = 0;
  virtual void tidy_at_the_end(Tidying /*tidying*/) {}
};

enum class Via : std::uint8_t { direct, broker };

/// It must outlive its links.
class Switchboard {
 public:
  Switchboard() = default;
  Switchboard(const Switchboard&) = delete;
  Switchboard& operator=(const Switchboard&) = delete;
  virtual ~Switchboard() = default;

  virtual std::unique_ptr<Link> open(Via via, const LinkPlan& plan, LinkEvents events) = 0;
};

}  // namespace parlor::network
