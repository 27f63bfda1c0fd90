// One connection to a broker, as libmosquitto holds it. It does nothing until it is called.
#pragma once

#include <chrono>
#include <cstddef>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "network/link.hpp"
#include "network/links/mosquitto_library.hpp"

namespace parlor::network {

struct Publication {
  std::string topic;
  std::string payload;
};

/// One thread may call at a time.
class MqttClient {
 public:
  struct Plan {
    BrokerLogin login;
    std::chrono::seconds keep_alive{};
    Publication will;
  };

  explicit MqttClient(Plan plan) : plan_(std::move(plan)) {}
  MqttClient(const MqttClient&) = delete;
  MqttClient& operator=(const MqttClient&) = delete;
  ~MqttClient();

  /// Finds the broker and opens the socket, which can take minutes. `turn` does the rest.
  std::optional<LinkFault> connect();
  int socket() const { return library_->mosquitto_socket(client_); }
  bool wants_to_write() const { return library_->mosquitto_want_write(client_); }
  /// Reads and writes what it can without waiting, and pings if that is due. After a fault the
  /// socket may have been closed.
  std::optional<LinkFault> turn();

  /// The broker has let it in.
  bool admitted() const { return answer_ == 0; }
  /// Without those that are larger than a parcel can be.
  std::vector<Publication> take_received() { return std::exchange(received_, {}); }
  /// All that was published has been acknowledged.
  bool flushed() const { return unacknowledged_ == 0; }

  void subscribe(const std::string& topic);
  /// An empty payload that is retained clears its topic.
  void publish(const Publication& publication, bool retained);
  /// Without the will being published.
  void disconnect() { library_->mosquitto_disconnect(client_); }

 private:
  LinkFault fault_for(int result) const;

  Plan plan_;
  const MosquittoLibrary* library_ = nullptr;
  mosquitto* client_ = nullptr;
  std::optional<int> answer_;  ///< To the request to connect.
  std::vector<Publication> received_;
  std::size_t unacknowledged_ = 0;
};

}  // namespace parlor::network
