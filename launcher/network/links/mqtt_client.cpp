#include "network/links/mqtt_client.hpp"

#include <mqtt_protocol.h>

#include <parlor/text.hpp>

namespace parlor::network {

MqttClient::~MqttClient() {
  if (client_ != nullptr) library_->mosquitto_destroy(client_);
}

std::optional<LinkFault> MqttClient::connect() {
  const auto& [broker, user, password] = plan_.login;
  library_ = MosquittoLibrary::get();
  if (library_ == nullptr) return LinkFault{LinkFault::Kind::no_library, broker.text()};
  // With one name for two connections, each would throw the other out.
  const std::string name = "parlor" + hex_of(random_bytes<8>());
  client_ = library_->mosquitto_new(name.c_str(), true, this);
  if (client_ == nullptr) return fault_for(MOSQ_ERR_NOMEM);

  library_->mosquitto_connect_callback_set(client_, [](mosquitto*, void* self, int answer) {
    static_cast<MqttClient*>(self)->answer_ = answer;
  });
  library_->mosquitto_publish_callback_set(client_, [](mosquitto*, void* self, int /*id*/) {
    std::size_t& count = static_cast<MqttClient*>(self)->unacknowledged_;
    if (count > 0) --count;
  });
  library_->mosquitto_message_callback_set(
      client_, [](mosquitto*, void* self, const mosquitto_message* message) {
        const auto size = static_cast<std::size_t>(message->payloadlen);
        if (size == 0 || size > largest_parcel) return;
        static_cast<MqttClient*>(self)->received_.push_back(
            {message->topic, {static_cast<const char*>(message->payload), size}});
      });

  library_->mosquitto_int_option(client_, MOSQ_OPT_TCP_NODELAY, 1);
  if (broker.tls &&
      library_->mosquitto_int_option(client_, MOSQ_OPT_TLS_USE_OS_CERTS, 1) != MOSQ_ERR_SUCCESS) {
    return LinkFault{LinkFault::Kind::no_tls, broker.text()};
  }
  if (!user.empty() && library_->mosquitto_username_pw_set(client_, user.c_str(),
                                                           password.c_str()) != MOSQ_ERR_SUCCESS) {
    return LinkFault{LinkFault::Kind::wrong_login, broker.text()};
  }
  const auto& [topic, payload] = plan_.will;
  library_->mosquitto_will_set(client_, topic.c_str(), static_cast<int>(payload.size()),
                               payload.data(), 0, false);
  const int result = library_->mosquitto_connect(client_, broker.host.c_str(), broker.port,
                                                 static_cast<int>(plan_.keep_alive.count()));
  if (result != MOSQ_ERR_SUCCESS) return fault_for(result);
  return std::nullopt;
}

std::optional<LinkFault> MqttClient::turn() {
  int result = library_->mosquitto_loop_read(client_, 1);
  if (result == MOSQ_ERR_SUCCESS) result = library_->mosquitto_loop_write(client_, 1);
  if (result == MOSQ_ERR_SUCCESS) result = library_->mosquitto_loop_misc(client_);
  if (result == MOSQ_ERR_SUCCESS && socket() < 0) result = MOSQ_ERR_CONN_LOST;
  if (result != MOSQ_ERR_SUCCESS) return fault_for(result);
  return std::nullopt;
}

LinkFault MqttClient::fault_for(int result) const {
  using enum LinkFault::Kind;
  const std::string cause = answer_.value_or(0) != 0 ? library_->mosquitto_connack_string(*answer_)
                                                     : library_->mosquitto_strerror(result);
  const bool barred =
      answer_ == CONNACK_REFUSED_BAD_USERNAME_PASSWORD || answer_ == CONNACK_REFUSED_NOT_AUTHORIZED;
  return {barred                   ? wrong_login
          : result == MOSQ_ERR_TLS ? untrusted
                                   : no_broker,
          plan_.login.broker.text(), std::string(trim(cause, ". "))};
}

void MqttClient::subscribe(const std::string& topic) {
  library_->mosquitto_subscribe(client_, nullptr, topic.c_str(), 0);
}

void MqttClient::publish(const Publication& publication, bool retained) {
  const auto& [topic, payload] = publication;
  ++unacknowledged_;
  library_->mosquitto_publish(client_, nullptr, topic.c_str(), static_cast<int>(payload.size()),
                              payload.data(), 1, retained);
}

}  // namespace parlor::network
