// TCP from the guest to the host, at an address that is given or found on the local network.
#pragma once

#include <memory>

#include "network/links/carrier.hpp"

namespace parlor::network {

/// The reactor must outlive it.
std::shared_ptr<Carrier> direct_carrier(Reactor& reactor, const LinkPlan& plan,
                                        const Herald& herald);

}  // namespace parlor::network
