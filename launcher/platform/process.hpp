// A child process that ends when its owner goes.
#pragma once

#include <cstdint>
#include <cstdio>
#include <memory>
#include <optional>
#include <string>
#include <thread>
#include <vector>

#include "platform/descriptor.hpp"

namespace parlor::platform {

enum class Trust : std::uint8_t {
  full,     ///< It has our environment and writes to our standard error.
  limited,  ///< It has neither. The start of its output is passed on, as plain ASCII.
  none,     ///< The same, but its output is dropped.
};

/// One of our descriptors, and the number under which the child has it.
struct Handed {
  int ours = -1;
  int theirs = -1;
};

struct ProcessPlan {
  std::vector<std::string> arguments;  ///< The first is the program's path.
  std::vector<Handed> handed;          ///< Numbered below 10. The child has no others of ours.
  Trust trust = Trust::none;
};

struct ProcessEnd {
  int status = 0;      ///< Of an exit.
  std::string signal;  ///< Or else what ended it: "Segmentation fault".
  bool killed = false;
};

class Process {
 public:
  /// Throws std::system_error if the program cannot be started.
  explicit Process(const ProcessPlan& plan);
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;
  ~Process() { end(); }

  /// Kills it, with any that it started, unless it has ended already.
  const ProcessEnd& end();

 private:
  int id_ = 0;
  std::optional<ProcessEnd> ending_;
  /// The kernel ties a child to the thread that started it, so each child has a thread of its own.
  std::jthread keeper_;
};

/// For a child: has the kernel kill it when its parent goes. False if that is already so.
bool die_with_parent(int parent_id);

int own_process_id();

using Stream = std::unique_ptr<std::FILE, int (*)(std::FILE*)>;

/// Gives standard output to the caller alone: what other code prints goes to standard error.
Stream reserve_standard_output();

}  // namespace parlor::platform
