// Parcels through an MQTT broker, which keeps each side's latest for the other.
//
//   parlor/ROOM/host          retained
//   parlor/ROOM/guest/ALIAS   retained; one for each who tries the code, so none replaces another's
//   parlor/ROOM/gone          the alias of a side that has left, or whose connection has died
#pragma once

#include <memory>

#include "network/links/carrier.hpp"

namespace parlor::network {

/// The reactor must outlive it.
std::shared_ptr<Carrier> broker_carrier(Reactor& reactor, const LinkPlan& plan,
                                        const Herald& herald);

}  // namespace parlor::network
