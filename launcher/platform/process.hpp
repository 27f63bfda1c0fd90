// A child process that ends when its owner goes.
#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "platform/channel.hpp"

namespace parlor::platform {

class Snapshot;

enum class Trust : std::uint8_t {
  limited,  ///< The start of its output is passed on, as plain ASCII.
  none,     ///< Its output is dropped.
};

/// One of Parlor's own programs, which calls `find_parent` and `confine`. It has neither our
/// environment nor our descriptors.
struct HelperPlan {
  std::filesystem::path program;
  Trust trust = Trust::none;
  const Snapshot* library = nullptr;  ///< The one file that it may load.
  std::vector<std::string> trial;     ///< For `available_confinement`.
};

/// Any program, run by the system's shell and not confined. The channel is its standard input and
/// output, and it has our environment and our standard error.
struct ShellCommand {
  std::string text;
};

struct ProcessEnd {
  int status = 0;      ///< Of an exit.
  std::string signal;  ///< Or else what ended it: "Segmentation fault".
  bool killed = false;
};

/// What the end of a ShellCommand says of its program.
enum class CommandEnd : std::uint8_t { quit, crashed, not_found, not_runnable };
CommandEnd command_end(const ProcessEnd& end);

class Process {
 public:
  /// Each throws std::system_error if the program, or the shell, cannot be started.
  explicit Process(const HelperPlan& plan);
  explicit Process(const ShellCommand& command);
  ~Process();

  const Channel& channel() const;

  /// Kills it, with any that it started, unless it has ended already.
  const ProcessEnd& end();

 private:
  struct Child;
  std::unique_ptr<Child> child_;
};

/// What a helper has from the Process that started it.
struct Parent {
  Channel channel;
  std::filesystem::path library;
};

/// From then on this process dies with its parent. Nothing if no Process started it.
std::optional<Parent> find_parent(int count, char** arguments);

int own_process_id();

}  // namespace parlor::platform
