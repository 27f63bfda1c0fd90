#include "play/network/hookup.hpp"

#include <utility>

namespace parlor::play {

using network::Via;

Hookup::Hookup(network::Switchboard& switchboard, network::Peer& peer,
               const network::LinkPlan& plan, platform::Clock clock)
    : peer_(peer), plan_(plan), clock_(std::move(clock)) {
  if (plan.ways.nearby || plan.ways.direct) {
    links_.push_back(switchboard.open(Via::direct, plan, events_for(Via::direct)));
  }
  if (plan.ways.broker) {
    links_.push_back(switchboard.open(Via::broker, plan, events_for(Via::broker)));
  }
}

Hookup::~Hookup() {
  peer_.lose(Via::direct);
  peer_.lose(Via::broker);
}

network::LinkEvents Hookup::events_for(Via via) {
  return {
      .heard = [this, via](const auto& parcel) { peer_.hear(parcel, via, clock_().wall); },
      .gone =
          [this, via](const std::string& alias) {
            const auto& key = peer_.docket().friends_key;
            if (key && (alias.empty() || alias == network::alias_of(*key))) peer_.lose(via);
          },
      .doubted = [this] { peer_.call_again(); },
      .fault = [this, via](const auto& fault) { faults_[static_cast<std::size_t>(via)] = fault; },
      .listening = [this](const network::Endpoint& address) { address_ = address; }};
}

const std::optional<network::LinkFault>& Hookup::fault() const {
  const auto& [direct, broker] = faults_;
  return broker ? broker : direct;
}

void Hookup::dispatch() {
  const auto sealed = peer_.take_parcel(clock_().wall);
  if (!sealed) return;
  for (const auto& link : links_) link->post(*sealed);
}

void Hookup::tidy_at_the_end(network::Tidying tidying) {
  for (const auto& link : links_) link->tidy_at_the_end(tidying);
}

}  // namespace parlor::play
