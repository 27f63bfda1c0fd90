// The real links. There is no thread and no socket until the first is opened.
#pragma once

#include <memory>

#include "base/mailbox.hpp"
#include "network/link.hpp"

namespace parlor::network {

/// The mailbox must outlive it. Destroying it waits while links send their last parcels, for a
/// second and a half at most.
std::unique_ptr<Switchboard> socket_switchboard(base::Mailbox& mailbox);

}  // namespace parlor::network
