// A game in a confined process of its own.
#pragma once

#include <chrono>
#include <filesystem>
#include <memory>
#include <stop_token>

#include "plugin/game.hpp"

namespace parlor::platform {
class Snapshot;
}

namespace parlor::plugin {

/// How long a host may take before it counts as hung.
struct Deadlines {
  std::chrono::milliseconds load{4000};
  std::chrono::milliseconds call{3000};    ///< To answer anything but a search.
  std::chrono::milliseconds think{10000};  ///< Past `movetime`; then it is told to stop.
  std::chrono::milliseconds stop{40};      ///< To end a search that is no longer wanted.
};

/// All that it takes to start a host, as often as needed.
struct HostPlan {
  std::filesystem::path program;                     ///< parlor-host.
  std::shared_ptr<const platform::Snapshot> plugin;  ///< The bytes that it loads.
  Deadlines deadlines;
};

/// parlor-host, beside the running program.
std::filesystem::path usual_host();

/// A private copy of a plugin file, kept in `scratch` if possible. Throws Failure if
/// the file is not a whole library for this machine.
std::shared_ptr<const platform::Snapshot> copy_plugin(const std::filesystem::path& file,
                                                      const std::filesystem::path& scratch = {});

/// Loads the plugin in a host that ends at once. Throws Failure with the reason for rejecting it.
Info probe(const HostPlan& plan, const std::stop_token& stop = {});

/// The host starts at the first call and again after a Failure, from any thread. It ends when the
/// Game goes or this process dies. `info` is what `probe` gave. Once `abandon` is requested, from
/// any thread, the call under way and every later one fail at once.
std::unique_ptr<Game> remote_game(HostPlan plan, Info info, std::stop_token abandon = {});

}  // namespace parlor::plugin
