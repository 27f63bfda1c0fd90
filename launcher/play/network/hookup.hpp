// The links of one network game, joined to its peer.
#pragma once

#include <array>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "network/peer.hpp"
#include "platform/clock.hpp"

namespace parlor::play {

class Hookup {
 public:
  /// Both must outlive it.
  Hookup(network::Switchboard& switchboard, network::Peer& peer, const network::LinkPlan& plan,
         platform::Clock clock);
  Hookup(const Hookup&) = delete;
  Hookup& operator=(const Hookup&) = delete;
  ~Hookup();

  const network::LinkPlan& plan() const { return plan_; }
  /// The broker's, if both links have one.
  const std::optional<network::LinkFault>& fault() const;
  /// Where a host can be called.
  const std::optional<network::Endpoint>& address() const { return address_; }

  /// Sends what the peer has to say.
  void dispatch();
  void tidy_at_the_end(network::Tidying tidying);

 private:
  network::LinkEvents events_for(network::Via via);

  network::Peer& peer_;
  network::LinkPlan plan_;
  platform::Clock clock_;
  std::array<std::optional<network::LinkFault>, 2> faults_;  ///< By Via.
  std::optional<network::Endpoint> address_;
  std::vector<std::unique_ptr<network::Link>> links_;
};

}  // namespace parlor::play
