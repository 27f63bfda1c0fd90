// The launcher's hold on one running host.
#include "plugin/remote/host_link.hpp"

#include <system_error>

#include "base/message.hpp"
#include "base/text.hpp"
#include "plugin/checks.hpp"

namespace parlor::plugin {

using platform::Waited;

Received open_reply(std::string message) {
  wire::Decoder reader(message);
  const auto kind = reader.next<Reply>();
  if (kind > Reply::part) wire::Decoder::reject();
  if (kind == Reply::failure) {
    const auto [cause, blame] = reader.last<std::pair<std::string_view, Blame>>();
    throw Failure(base::tr_again(base::printable(base::repaired(cause, most::sentence))), blame);
  }
  message.erase(0, sizeof kind);
  return {kind, std::move(message)};
}

HostLink::HostLink(const HostPlan& plan, platform::Trust trust) try
    : process_({.program = plan.program, .trust = trust, .library = plan.plugin.get()}) {
} catch (const std::system_error& error) {
  throw Failure(tr("cannot start its host: {cause}", arg<"cause">(error.what())), Blame::system);
}

void HostLink::fail_as_ended() {
  const platform::ProcessEnd& ending = process_.end();
  if (ending.killed) throw Failure(tr("it was killed, or closed its connection"));
  if (!ending.signal.empty()) {
    throw Failure(tr("it crashed ({signal})", arg<"signal">(ending.signal)));
  }
  throw Failure(tr("it exited with status {status}", arg<"status">(ending.status)));
}

std::optional<Received> HostLink::receive_on_loading(const platform::Patience& patience) {
  auto received = receive(patience);
  if (!received && !patience.stop().stop_requested())
    throw Failure(tr("it hung while loading, and timed out"));
  return received;
}

std::optional<Info> HostLink::greeting(const platform::Patience& patience) {
  const auto received = receive_on_loading(patience);
  if (!received) return std::nullopt;
  if (received->kind != Reply::answer) wire::Decoder::reject();
  auto info = wire::Decoder(received->values).last<Info>();
  check(info);
  return info;
}

void HostLink::send(const std::string& message, const platform::Patience& patience) {
  const Waited waited = process_.channel().send(message, patience);
  if (waited == Waited::closed) fail_as_ended();
  if (waited != Waited::done) fail_as_hung();
}

std::optional<Received> HostLink::receive(const platform::Patience& patience, std::size_t limit) {
  const Waited waited = inbox_.wait(process_.channel(), limit, patience);
  if (waited == Waited::closed) fail_as_ended();
  if (waited != Waited::done) return std::nullopt;
  return open_reply(inbox_.take());
}

}  // namespace parlor::plugin
