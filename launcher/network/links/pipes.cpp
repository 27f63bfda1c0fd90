#include "network/links/pipes.hpp"

#include <algorithm>

namespace parlor::network {

void Pipes::add(asio::ip::tcp::socket socket, const Changed& changed) {
  make_room();
  const auto heard = [this, changed](const Parcel& parcel) {
    herald_.tell(&LinkEvents::heard, parcel);
    changed(nullptr);
  };
  const auto closed = [this, changed](const Pipe& pipe) {
    remove(pipe);
    changed(&pipe);
  };
  const auto pipe =
      std::make_shared<Pipe>(context_, std::move(socket), plan_, Pipe::Owner{heard, closed});
  pipes_.push_back(pipe);
  pipe->start();
  if (!parcel_.empty()) pipe->send(parcel_);
}

void Pipes::make_room() {
  constexpr std::size_t most = 32;
  if (pipes_.size() < most) return;
  const auto stranger = std::ranges::find_if(pipes_, [](auto& pipe) { return !pipe->sender(); });
  (stranger != pipes_.end() ? *stranger : pipes_.front())->close();
}

void Pipes::remove(const Pipe& pipe) {
  std::erase_if(pipes_, [&](const auto& one) { return one.get() == &pipe; });
  if (!pipe.sender()) return;
  if (std::ranges::any_of(pipes_, [&](auto& one) { return one->sender() == pipe.sender(); })) {
    return herald_.tell(&LinkEvents::doubted);
  }
  herald_.tell(&LinkEvents::gone, alias_of(*pipe.sender()));
}

void Pipes::post(const std::string& sealed) {
  parcel_ = sealed;
  for (const auto& pipe : pipes_) pipe->send(parcel_);
}

void Pipes::finish() {
  for (const auto& pipe : std::vector(pipes_)) pipe->finish();
}

void Pipes::close() {
  for (const auto& pipe : std::vector(pipes_)) pipe->close();
}

bool Pipes::in_touch() const {
  return std::ranges::any_of(pipes_, [](auto& pipe) { return pipe->sender().has_value(); });
}

}  // namespace parlor::network
