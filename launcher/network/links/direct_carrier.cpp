#include "network/links/direct_carrier.hpp"

#include <list>
#include <vector>

#include "network/links/beacon.hpp"
#include "network/links/pipes.hpp"
#include "platform/network.hpp"

namespace parlor::network {
namespace {

using Tcp = asio::ip::tcp;

/// What the two ends share. Each keeps trying for as long as it is not in touch.
class DirectCarrier : public Carrier, public std::enable_shared_from_this<DirectCarrier> {
 public:
  DirectCarrier(Reactor& reactor, LinkPlan plan, Herald herald)
      : reactor_(reactor), plan_(std::move(plan)), herald_(std::move(herald)) {}

  void start() final {
    if (plan_.ways.nearby) {
      beacon_ = std::make_shared<Beacon>(
          reactor_.context(), plan_.room,
          [self = shared_from_this()](const Tcp::endpoint& from) { self->sighted(from); });
    }
    keep_trying();
  }

  void post(const std::string& sealed) final { pipes_.post(sealed); }

  void close(Tidying /*tidying*/) final {
    closed_ = true;
    stop();
    if (beacon_) std::exchange(beacon_, {})->close();
    retry_.set(farewell_time, [self = shared_from_this()] { self->pipes_.close(); });
    pipes_.finish();
    if (pipes_.empty()) retry_.cancel();
  }

 protected:
  using Found = std::function<void(const std::vector<Tcp::endpoint>&, ErrorCode)>;

  virtual void try_once() = 0;
  virtual void sighted(const Tcp::endpoint& from) = 0;
  virtual void stop() = 0;

  void add(Tcp::socket socket) {
    pipes_.add(std::move(socket),
               [self = shared_from_this()](const Pipe* closed) { self->pipes_changed(closed); });
  }

  /// The addresses of the place that was given. One look-up runs at a time.
  void look_up(const Found& found) {
    const Endpoint& place = plan_.ways.direct.value();
    ErrorCode no_number;
    const auto address = asio::ip::make_address(place.host, no_number);
    if (!no_number) return found({{address, place.port}}, {});
    if (std::exchange(looking_up_, true)) return;
    reactor_.aside([weak = weak_from_this(), place, found] {
      asio::io_context own;
      ErrorCode error;
      const auto results = Tcp::resolver(own).resolve(place.host, std::to_string(place.port),
                                                      Tcp::resolver::numeric_service, error);
      return
          [weak, found, error, all = std::vector<Tcp::endpoint>(results.begin(), results.end())] {
            const auto self = weak.lock();
            if (!self || self->closed_) return;
            self->looking_up_ = false;
            found(all, error);
          };
    });
  }

  void fail(LinkFault::Kind kind, ErrorCode error = {}) {
    if (!plan_.ways.direct) return;
    herald_.tell_fault({{kind, plan_.ways.direct->text(), error ? error.message() : ""}});
  }

  Reactor& reactor_;
  const LinkPlan plan_;
  Herald herald_;
  Pipes pipes_{reactor_.context(), plan_, herald_};
  std::shared_ptr<Beacon> beacon_;
  bool closed_ = false;

 private:
  void keep_trying() {
    try_once();
    retry_.set(backoff_.next(), [self = shared_from_this()] { self->keep_trying(); });
  }

  void pipes_changed(const Pipe* closed) {
    if (closed_) {
      if (pipes_.empty()) retry_.cancel();
      return;
    }
    if (closed != nullptr && closed->got_junk() && plan_.party == Party::guest) {
      fail(LinkFault::Kind::other_game);
    }
    if (std::exchange(in_touch_, pipes_.in_touch()) == pipes_.in_touch()) return;
    if (in_touch_) {
      herald_.tell_fault({});
      return retry_.cancel();
    }
    backoff_.reset();
    retry_.set(backoff_.next(), [self = shared_from_this()] { self->keep_trying(); });
  }

  Alarm retry_{reactor_.context()};
  Backoff backoff_;
  bool in_touch_ = false;
  bool looking_up_ = false;
};

class HostCarrier final : public DirectCarrier {
 public:
  using DirectCarrier::DirectCarrier;

 private:
  void try_once() override {
    if (acceptor_.is_open()) return announce();
    if (plan_.ways.nearby) {
      const std::uint16_t wanted = plan_.ways.direct ? plan_.ways.direct->port : usual_port;
      return listen({{Tcp::v4(), wanted}, {Tcp::v4(), 0}}, {});
    }
    look_up([this](const auto& places, ErrorCode error) { listen(places, error); });
  }

  void listen(const std::vector<Tcp::endpoint>& places, ErrorCode error) {
    for (const Tcp::endpoint& place : places) {
      acceptor_.open(place.protocol(), error);
      if (!error)
        platform::reuse_port_after_close(static_cast<std::intptr_t>(acceptor_.native_handle()));
      if (!error) acceptor_.bind(place, error);
      if (!error) acceptor_.listen(Tcp::acceptor::max_listen_connections, error);
      if (!error) return opened();
      stop();
    }
    fail(LinkFault::Kind::cannot_listen, error);
  }

  void opened() {
    ErrorCode ignored;
    const Tcp::endpoint own = acceptor_.local_endpoint(ignored);
    port_ = own.port();
    asio::ip::address shown = own.address();
    for (const std::uint32_t address : platform::own_addresses()) {
      if (own.address().is_unspecified() && (shown.is_unspecified() || shown.is_loopback())) {
        shown = asio::ip::address_v4(address);
      }
    }
    herald_.tell_fault({});
    herald_.tell(&LinkEvents::listening, Endpoint{shown.to_string(), port_});
    accept();
    announce();
  }

  void accept() {
    acceptor_.async_accept([this, self = shared_from_this()](ErrorCode error, Tcp::socket socket) {
      if (closed_) return;
      if (!error) add(std::move(socket));
      const Steady::duration pause = callers_.pause();
      if (pause == Steady::duration{}) return accept();
      pause_.set(pause, [this, self] { accept(); });
    });
  }

  void announce() {
    if (!beacon_ || port_ == 0) return;
    beacon_->call_out(port_);
    announced_ = Steady::now();
  }

  /// A guest seeks on every interface at once, and one answer serves them all.
  void sighted(const Tcp::endpoint& from) override {
    constexpr std::chrono::milliseconds least_gap{50};
    if (from.port() == 0 && Steady::now() - announced_ >= least_gap) announce();
  }

  void stop() override {
    ErrorCode ignored;
    acceptor_.close(ignored);
    pause_.cancel();
  }

  Tcp::acceptor acceptor_{reactor_.context()};
  Alarm pause_{reactor_.context()};
  RateLimit callers_{200};
  std::uint16_t port_ = 0;
  Steady::time_point announced_;
};

class GuestCarrier final : public DirectCarrier {
 public:
  using DirectCarrier::DirectCarrier;

 private:
  struct Dialling {
    Tcp::endpoint place;
    Tcp::socket socket;
    Alarm deadline;
  };

  void try_once() override {
    if (beacon_) beacon_->call_out(0);
    if (!plan_.ways.direct || !pipes_.empty()) return;
    look_up([this](const std::vector<Tcp::endpoint>& places, ErrorCode error) {
      if (error) fail(LinkFault::Kind::no_answer, error);
      for (const Tcp::endpoint& place : places) dial(place);
    });
  }

  /// Anybody on the network can claim the room, so no claim keeps another from being tried.
  void sighted(const Tcp::endpoint& from) override {
    if (from.port() != 0 && !pipes_.in_touch()) dial(from);
  }

  void dial(const Tcp::endpoint& place) {
    constexpr std::size_t most_at_once = 16;
    const auto same = [&](const auto& dialling) { return dialling->place == place; };
    if (std::ranges::any_of(diallings_, same)) return;
    if (diallings_.size() >= most_at_once) hang_up(diallings_.front());
    asio::io_context& context = reactor_.context();
    const auto dialling = diallings_.emplace_back(
        std::make_shared<Dialling>(Dialling{place, Tcp::socket(context), Alarm(context)}));
    dialling->deadline.set(answer_time, [this, self = shared_from_this(), dialling] {
      hang_up(dialling);
      if (pipes_.empty()) fail(LinkFault::Kind::no_answer, asio::error::timed_out);
    });
    dialling->socket.async_connect(place,
                                   [this, self = shared_from_this(), dialling](ErrorCode error) {
                                     if (std::ranges::count(diallings_, dialling) == 0) return;
                                     if (!error && !pipes_.in_touch())
                                       add(std::move(dialling->socket));
                                     hang_up(dialling);
                                     if (error && pipes_.empty() && diallings_.empty())
                                       fail(LinkFault::Kind::no_answer, error);
                                   });
  }

  void hang_up(const std::shared_ptr<Dialling>& dialling) {
    ErrorCode ignored;
    dialling->socket.close(ignored);
    dialling->deadline.cancel();
    diallings_.remove(dialling);
  }

  void stop() override {
    while (!diallings_.empty()) hang_up(diallings_.front());
  }

  std::list<std::shared_ptr<Dialling>> diallings_;
};

}  // namespace

std::shared_ptr<Carrier> direct_carrier(Reactor& reactor, const LinkPlan& plan,
                                        const Herald& herald) {
  if (plan.party == Party::host) return std::make_shared<HostCarrier>(reactor, plan, herald);
  return std::make_shared<GuestCarrier>(reactor, plan, herald);
}

}  // namespace parlor::network
