// One TCP connection, which carries parcels both ways.
//
//   | length, 4 bytes, the highest first | sealed parcel |      A length of 0 acknowledges one.
#pragma once

#include <array>
#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "network/links/carrier.hpp"

namespace parlor::network {

/// It closes when the other end sends what is no parcel of this room's, stays silent at first, or
/// leaves a parcel unacknowledged.
class Pipe : public std::enable_shared_from_this<Pipe> {
 public:
  struct Owner {
    std::function<void(const Parcel&)> heard;
    std::function<void(const Pipe&)> closed;
  };

  Pipe(asio::io_context& context, asio::ip::tcp::socket socket, const LinkPlan& plan, Owner owner);

  void start();
  /// In place of any that has yet to be begun.
  void send(const std::string& sealed);
  /// Once all that was sent has been acknowledged.
  void finish();
  void close();

  /// Nothing until a parcel has come.
  const std::optional<PublicKey>& sender() const { return sender_; }
  /// It was closed for what came through it.
  bool got_junk() const { return got_junk_; }

 private:
  void read_length();
  void read_parcel(std::size_t size);
  void take_parcel();
  void read_on();
  void write();
  void mind_deadline();

  asio::ip::tcp::socket socket_;
  RoomKeys room_;
  Party from_;
  Owner owner_;
  Alarm deadline_;
  Alarm pause_;
  RateLimit frames_{100};

  std::array<unsigned char, 4> length_{};
  std::string incoming_;
  std::string outgoing_;  ///< Empty unless it is being written.
  std::string next_;
  std::size_t receipts_owed_ = 0;
  std::size_t receipts_awaited_ = 0;
  std::optional<PublicKey> sender_;
  bool got_junk_ = false;
  bool finishing_ = false;
};

}  // namespace parlor::network
