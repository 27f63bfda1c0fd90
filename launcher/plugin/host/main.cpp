// parlor-host: confines itself, loads one plugin, and answers the launcher until it goes.
#include <cstdio>
#include <cstdlib>
#include <exception>
#include <system_error>

#include "base/message.hpp"
#include "platform/process.hpp"
#include "platform/sandbox.hpp"
#include "plugin/abi/answers.hpp"
#include "plugin/host/server.hpp"
#include "plugin/remote/protocol.hpp"

namespace {

namespace platform = parlor::platform;
namespace plugin = parlor::plugin;

/// A handler of termination can reach only static data.
std::optional<platform::Parent>& launcher() {
  static std::optional<platform::Parent> parent;
  return parent;
}

/// The plugin's destructors are not run: they could only hang or crash.
[[noreturn]] void fail_with(const plugin::Failure& failure) {
  launcher()->channel.send(
      plugin::message(plugin::Reply::failure, std::string(failure.what()), failure.blame()));
  std::_Exit(EXIT_FAILURE);
}

/// For an exception that nothing can catch, as in a thread of the plugin's own.
[[noreturn]] void report_termination() {
  if (!std::current_exception()) std::abort();
  fail_with(plugin::current_failure());
}

void confine_host() {
  try {
    platform::confine(launcher()->library);
  } catch (const std::system_error& error) {
    const auto cause = parlor::arg<"cause">(error.what());
    fail_with(plugin::Failure(parlor::tr("cannot confine its host: {cause}", cause),
                              plugin::Blame::system));
  }
}

}  // namespace

int main(int count, char** arguments) {
  launcher() = platform::find_parent(count, arguments);
  if (!launcher()) {
    std::fputs("parlor-host runs games for parlor, which starts it when needed.\n", stderr);
    return 2;
  }
  std::setvbuf(stdout, nullptr, _IONBF, 0);
  std::set_terminate(report_termination);
  confine_host();
  std::optional<plugin::LocalGame> game;
  try {
    plugin::serve(game.emplace(launcher()->library), launcher()->channel);
  } catch (...) {
    fail_with(plugin::current_failure());
  }
  std::_Exit(EXIT_SUCCESS);
}
