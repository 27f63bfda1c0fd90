// The launcher's hold on one running host.
#pragma once

#include <optional>
#include <string>

#include "base/message.hpp"
#include "platform/process.hpp"
#include "plugin/remote/protocol.hpp"
#include "plugin/remote/remote_game.hpp"

namespace parlor::plugin {

/// An answer, a refusal or a part.
struct Received {
  Reply kind = Reply::answer;
  std::string values;
};

/// Throws Failure for a host's report of one, and for a message of no known kind.
Received open_reply(std::string message);

/// After any Failure the link is of no more use.
class HostLink {
 public:
  static constexpr std::size_t usual_limit = 32 << 20;

  HostLink(const HostPlan& plan, platform::Trust trust);

  /// Waits for the plugin to load. Nothing if stopped first.
  std::optional<Info> greeting(const platform::Patience& patience);
  /// `receive`, for a game that is loading: nothing only if the wait was stopped.
  std::optional<Received> receive_on_loading(const platform::Patience& patience);

  void send(const std::string& message, const platform::Patience& patience);

  /// Nothing when patience runs out, and the wait can then be resumed.
  std::optional<Received> receive(const platform::Patience& patience,
                                  std::size_t limit = usual_limit);

  [[noreturn]] static void fail_as_hung() { throw Failure(tr("it stopped responding")); }

 private:
  [[noreturn]] void fail_as_ended();

  platform::Process process_;
  Inbox inbox_;
};

}  // namespace parlor::plugin
