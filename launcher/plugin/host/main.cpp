// parlor-host: confines itself, loads one plugin, and answers the launcher until it goes.
#include <cstdio>
#include <cstdlib>
#include <exception>
#include <system_error>

#include <parlor/text.hpp>

#include "base/message.hpp"
#include "platform/process.hpp"
#include "platform/sandbox.hpp"
#include "platform/snapshot.hpp"
#include "plugin/abi/answers.hpp"
#include "plugin/host/server.hpp"
#include "plugin/remote/protocol.hpp"

namespace {

namespace platform = parlor::platform;
namespace plugin = parlor::plugin;

/// The plugin's destructors are not run: they could only hang or crash.
[[noreturn]] void fail_with(const plugin::Failure& failure) {
  const platform::Channel launcher{platform::Descriptor(plugin::host_socket)};
  launcher.send(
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
    platform::confine(plugin::host_plugin);
  } catch (const std::system_error& error) {
    const auto cause = parlor::arg<"cause">(error.what());
    fail_with(plugin::Failure(parlor::tr("cannot confine its host: {cause}", cause),
                              plugin::Blame::system));
  }
}

}  // namespace

int main(int count, char** arguments) {
  const auto parent = count == 2 ? parlor::number(arguments[1]) : std::nullopt;
  if (!parent || !platform::die_with_parent(*parent)) {
    std::fputs("parlor-host runs games for parlor, which starts it when needed.\n", stderr);
    return 2;
  }
  std::setvbuf(stdout, nullptr, _IONBF, 0);
  std::set_terminate(report_termination);
  confine_host();
  const platform::Channel launcher{platform::Descriptor(plugin::host_socket)};
  std::optional<plugin::LocalGame> game;
  try {
    plugin::serve(game.emplace(platform::path_of_descriptor(plugin::host_plugin)), launcher);
  } catch (...) {
    fail_with(plugin::current_failure());
  }
  std::_Exit(EXIT_SUCCESS);
}
