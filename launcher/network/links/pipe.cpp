#include "network/links/pipe.hpp"

#include <boost/asio/read.hpp>
#include <boost/asio/write.hpp>

#include "platform/network.hpp"

namespace parlor::network {

Pipe::Pipe(asio::io_context& context, asio::ip::tcp::socket socket, const LinkPlan& plan,
           Owner owner)
    : socket_(std::move(socket)),
      room_(plan.room),
      from_(opposite(plan.party)),
      owner_(std::move(owner)),
      deadline_(context),
      pause_(context) {
  ErrorCode ignored;
  socket_.set_option(asio::ip::tcp::no_delay(true), ignored);
  platform::probe_when_idle(static_cast<std::intptr_t>(socket_.native_handle()), idle_time(plan));
}

void Pipe::start() {
  deadline_.set(answer_time, [self = shared_from_this()] { self->close(); });
  read_length();
}

void Pipe::close() {
  if (!socket_.is_open()) return;
  const auto self = shared_from_this();
  ErrorCode ignored;
  socket_.close(ignored);
  deadline_.cancel();
  pause_.cancel();
  std::exchange(owner_, {}).closed(*this);
}

void Pipe::finish() {
  finishing_ = true;
  if (!sender_ || (receipts_awaited_ == 0 && next_.empty())) close();
}

/// Until a parcel has come, the first deadline stands.
void Pipe::mind_deadline() {
  if (!sender_) return;
  if (receipts_awaited_ == 0) return deadline_.cancel();
  deadline_.set(answer_time, [self = shared_from_this()] { self->close(); });
}

void Pipe::read_length() {
  asio::async_read(socket_, asio::buffer(length_),
                   [this, self = shared_from_this()](ErrorCode error, std::size_t /*count*/) {
                     if (error || !socket_.is_open()) return close();
                     std::size_t size = 0;
                     for (const unsigned char byte : length_) size = size << 8U | byte;
                     got_junk_ = size > largest_parcel || (size == 0 && receipts_awaited_ == 0);
                     if (got_junk_) return close();
                     if (size > 0) return read_parcel(size);
                     --receipts_awaited_;
                     mind_deadline();
                     if (finishing_) finish();
                     read_on();
                   });
}

/// The buffer grows only as bytes arrive.
void Pipe::read_parcel(std::size_t size) {
  asio::async_read(socket_, asio::dynamic_buffer(incoming_, size), asio::transfer_exactly(size),
                   [this, self = shared_from_this()](ErrorCode error, std::size_t /*count*/) {
                     if (error || !socket_.is_open()) return close();
                     take_parcel();
                   });
}

void Pipe::take_parcel() {
  const auto parcel = opened_parcel(room_, from_, std::exchange(incoming_, {}));
  got_junk_ = !parcel;
  if (got_junk_) return close();
  const bool first = !sender_;
  if (first) sender_ = parcel->sender;
  if (first) mind_deadline();
  ++receipts_owed_;
  write();
  // It may close this pipe, and with that destroy its own function.
  std::function(owner_.heard)(*parcel);
  read_on();
}

void Pipe::read_on() {
  if (!socket_.is_open()) return;
  const Steady::duration pause = frames_.pause();
  if (pause == Steady::duration{}) return read_length();
  pause_.set(pause, [self = shared_from_this()] { self->read_length(); });
}

void Pipe::send(const std::string& sealed) {
  next_ = sealed;
  write();
}

void Pipe::write() {
  if (!outgoing_.empty() || !socket_.is_open()) return;
  outgoing_.assign(length_.size() * std::exchange(receipts_owed_, 0), '\0');
  if (!next_.empty()) {
    for (const unsigned shift : {24U, 16U, 8U, 0U}) {
      outgoing_ += static_cast<char>(next_.size() >> shift);
    }
    outgoing_ += std::exchange(next_, {});
    if (++receipts_awaited_ == 1) mind_deadline();
  }
  if (outgoing_.empty()) return;
  asio::async_write(socket_, asio::buffer(outgoing_),
                    [this, self = shared_from_this()](ErrorCode error, std::size_t /*count*/) {
                      outgoing_.clear();
                      if (error) return close();
                      write();
                    });
}

}  // namespace parlor::network
