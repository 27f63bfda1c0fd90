#include "network/links/broker_carrier.hpp"

#include <set>

#include "network/links/mqtt_client.hpp"
#include "platform/network.hpp"

namespace parlor::network {
namespace {

class BrokerCarrier final : public Carrier, public std::enable_shared_from_this<BrokerCarrier> {
 public:
  BrokerCarrier(Reactor& reactor, LinkPlan plan, Herald herald)
      : reactor_(reactor), plan_(std::move(plan)), herald_(std::move(herald)) {}

  void start() override {
    const Endpoint& broker = plan_.ways.broker.value();
    const bool knows_it = plan_.login && plan_.login->broker == broker;
    auto client = std::make_shared<MqttClient>(
        MqttClient::Plan{knows_it ? *plan_.login : BrokerLogin{broker}, keep_alive(), farewell()});
    connecting_ = true;
    expect_answer();
    reactor_.aside([weak = weak_from_this(), attempt = ++attempts_, client] {
      return [weak, attempt, client, fault = client->connect()] {
        const auto self = weak.lock();
        if (self && self->connecting_ && self->attempts_ == attempt) self->take_over(client, fault);
      };
    });
  }

  void post(const std::string& sealed) override {
    parcel_ = sealed;
    unsent_ = true;
    if (admitted_) return turn();
    if (!connecting_ && !client_ && backoff_.reset()) start();
  }

  void close(Tidying tidying) override {
    closing_ = tidying;
    const bool has_errand = unsent_ || tidying != Tidying::nothing;
    if (!admitted_ && !(has_errand && (connecting_ || client_))) return drop();
    last_call_.set(farewell_time, [self = shared_from_this()] { self->drop(); });
    if (admitted_) turn();
  }

 private:
  std::chrono::seconds keep_alive() const {
    return std::chrono::seconds(plan_.attentive ? 40 : 1200);
  }
  std::string topic(std::string_view name) const {
    return "parlor/" + hex_of(plan_.room.name) + '/' + std::string(name);
  }
  std::string own_topic() const {
    return topic(plan_.party == Party::host ? "host" : "guest/" + alias_of(plan_.own_key));
  }
  Publication farewell() const { return {topic("gone"), alias_of(plan_.own_key)}; }

  void expect_answer() {
    alarm_.set(answer_time, [self = shared_from_this()] {
      self->fail({LinkFault::Kind::no_broker, self->plan_.ways.broker->text(),
                  ErrorCode(asio::error::timed_out).message()});
    });
  }

  void take_over(std::shared_ptr<MqttClient> client, const std::optional<LinkFault>& fault) {
    if (fault) return fail(*fault);
    connecting_ = false;
    client_ = std::move(client);
    ErrorCode ignored;
    socket_.assign(asio::ip::tcp::v4(), client_->socket(), ignored);
    platform::probe_when_idle(client_->socket(), idle_time(plan_));
    turn();
  }

  /// Does all that can be done now, and waits for the rest.
  void turn() {
    if (const auto fault = client_->turn()) return fail(*fault);
    if (client_->admitted() && !std::exchange(admitted_, true)) subscribe();
    for (const Publication& publication : client_->take_received()) receive(publication);
    if (admitted_ && client_->flushed()) {
      if (std::exchange(expects_receipt_, false)) rest();
      if (!publish_next()) return;
    }
    if (client_->socket() < 0) return turn();
    wait_for(asio::socket_base::wait_read, reading_);
    if (client_->wants_to_write()) wait_for(asio::socket_base::wait_write, writing_);
  }

  /// Other guests come first, so that a guest knows of them before it takes the offer.
  void subscribe() {
    client_->subscribe(topic("guest/+"));
    if (plan_.party == Party::guest) client_->subscribe(topic("host"));
    client_->subscribe(topic("gone"));
    unsent_ = !parcel_.empty();
    herald_.tell_fault({});
    admitted_at_ = Steady::now();
    rest();
  }

  /// One parcel is on its way at a time. False once all is done.
  bool publish_next() {
    if (std::exchange(unsent_, false)) {
      publish({own_topic(), parcel_}, true);
    } else if (closing_ && !std::exchange(said_farewell_, true)) {
      if (closing_ == Tidying::nothing) heard_on_.clear();
      if (closing_ == Tidying::everything) heard_on_.insert(own_topic());
      for (const std::string& name : heard_on_) publish({name}, true);
      publish(farewell(), false);
    } else if (closing_) {
      client_->disconnect();
      drop();
      return false;
    }
    return true;
  }

  void publish(const Publication& publication, bool retained) {
    client_->publish(publication, retained);
    expects_receipt_ = true;
    expect_answer();
  }

  /// Until a ping is due. The library counts in whole seconds.
  void rest() {
    alarm_.set(keep_alive() + std::chrono::seconds(1), [self = shared_from_this()] {
      self->rest();
      self->turn();
    });
  }

  void receive(const Publication& publication) {
    constexpr std::size_t most_topics = 8;
    const auto& [name, payload] = publication;
    if (name == own_topic() || payload == farewell().payload) return;
    if (name == farewell().topic) {
      if (senders_.erase(payload) > 0) herald_.tell(&LinkEvents::gone, payload);
      return;
    }
    const Party sender = name == topic("host") ? Party::host : Party::guest;
    const auto parcel = opened_parcel(plan_.room, sender, payload);
    if (!parcel) return;
    if (heard_on_.size() < most_topics) heard_on_.insert(name);
    if (senders_.size() < most_topics) senders_.insert(alias_of(parcel->sender));
    herald_.tell(&LinkEvents::heard, *parcel);
  }

  void wait_for(asio::socket_base::wait_type event, bool& waiting) {
    if (std::exchange(waiting, true)) return;
    socket_.async_wait(event, [this, self = shared_from_this(), &waiting,
                               attempt = attempts_](ErrorCode /*error*/) {
      if (attempt != attempts_) return;
      waiting = false;
      const Steady::duration pause = turns_.pause();
      if (pause == Steady::duration{}) return turn();
      pause_.set(pause, [self] { self->turn(); });
    });
  }

  void fail(const LinkFault& fault) {
    // A broker that lets us in only to throw us out is not called ever faster.
    if (admitted_ && Steady::now() - admitted_at_ > answer_time) backoff_.reset();
    if (admitted_) herald_.tell(&LinkEvents::gone, std::string());
    drop();
    if (closing_) return;
    herald_.tell_fault(fault);
    alarm_.set(backoff_.next(), [self = shared_from_this()] { self->start(); });
  }

  /// The socket is the library's to close.
  void drop() {
    ErrorCode ignored;
    if (socket_.is_open()) socket_.release(ignored);
    client_.reset();
    ++attempts_;
    connecting_ = admitted_ = reading_ = writing_ = expects_receipt_ = false;
    for (Alarm* alarm : {&alarm_, &pause_, &last_call_}) alarm->cancel();
  }

  Reactor& reactor_;
  const LinkPlan plan_;
  Herald herald_;
  asio::ip::tcp::socket socket_{reactor_.context()};
  Alarm alarm_{reactor_.context()};  ///< For an answer, a ping or the next try.
  Alarm pause_{reactor_.context()};
  Alarm last_call_{reactor_.context()};
  Backoff backoff_{2};
  RateLimit turns_{300};

  std::shared_ptr<MqttClient> client_;
  std::uint64_t attempts_ = 0;  ///< What was begun under an earlier count is void.
  bool connecting_ = false;
  bool admitted_ = false;
  bool reading_ = false;
  bool writing_ = false;
  bool expects_receipt_ = false;
  Steady::time_point admitted_at_;

  std::string parcel_;
  bool unsent_ = false;
  std::set<std::string> heard_on_;  ///< Topics.
  std::set<std::string> senders_;   ///< The aliases of those who have not gone since they wrote.
  std::optional<Tidying> closing_;
  bool said_farewell_ = false;
};

}  // namespace

std::shared_ptr<Carrier> broker_carrier(Reactor& reactor, const LinkPlan& plan,
                                        const Herald& herald) {
  return std::make_shared<BrokerCarrier>(reactor, plan, herald);
}

}  // namespace parlor::network
