#include "network/links/sockets.hpp"

#include <optional>

#include "network/links/broker_carrier.hpp"
#include "network/links/direct_carrier.hpp"

namespace parlor::network {
namespace {

/// The main thread's end of a carrier.
class CarrierLink final : public Link {
 public:
  CarrierLink(Reactor& reactor, std::shared_ptr<LinkEvents> events,
              std::shared_ptr<Carrier> carrier)
      : reactor_(reactor), events_(std::move(events)), carrier_(std::move(carrier)) {
    reactor_.post([carrier = carrier_] { carrier->start(); });
  }
  CarrierLink(const CarrierLink&) = delete;
  CarrierLink& operator=(const CarrierLink&) = delete;
  ~CarrierLink() override {
    reactor_.post([carrier = std::move(carrier_), tidying = tidying_] { carrier->close(tidying); });
  }

  void post(const std::string& sealed) override {
    reactor_.post([carrier = carrier_, sealed] { carrier->post(sealed); });
  }
  void tidy_at_the_end(Tidying tidying) override { tidying_ = tidying; }

 private:
  Reactor& reactor_;
  std::shared_ptr<LinkEvents> events_;  ///< They are heard for as long as this holds them.
  std::shared_ptr<Carrier> carrier_;
  Tidying tidying_ = Tidying::nothing;
};

class SocketSwitchboard final : public Switchboard {
 public:
  explicit SocketSwitchboard(base::Mailbox& mailbox) : mailbox_(mailbox) {}

  std::unique_ptr<Link> open(Via via, const LinkPlan& plan, LinkEvents events) override {
    if (!reactor_) reactor_.emplace();
    auto held = std::make_shared<LinkEvents>(std::move(events));
    const Herald herald(mailbox_, held);
    auto carrier = via == Via::broker ? broker_carrier(*reactor_, plan, herald)
                                      : direct_carrier(*reactor_, plan, herald);
    return std::make_unique<CarrierLink>(*reactor_, std::move(held), std::move(carrier));
  }

 private:
  base::Mailbox& mailbox_;
  std::optional<Reactor> reactor_;
};

}  // namespace

std::unique_ptr<Switchboard> socket_switchboard(base::Mailbox& mailbox) {
  return std::make_unique<SocketSwitchboard>(mailbox);
}

}  // namespace parlor::network
