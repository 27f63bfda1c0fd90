// The UCI engines of this machine: finding them, trying them, and remembering how each is run.
//
// A profile holds only an engine's name. Its command is among the machine's settings, and gets
// there only by being chosen, so nothing that is imported can have a program run.
#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "platform/programs.hpp"
#include "play/room.hpp"

namespace parlor::play {

struct EngineEntry {
  std::string name;
  std::string command;  ///< For the shell.

  bool operator==(const EngineEntry&) const = default;
};

/// By well-known names in the folders of programs, and by the packages' descriptions. None is run.
std::vector<EngineEntry> installed_engines(
    const std::vector<std::filesystem::path>& programs = platform::program_folders(),
    const std::vector<std::filesystem::path>& descriptions =
        platform::engine_description_folders());

/// Nothing if no engine of that name has been chosen on this machine.
std::optional<std::string> engine_command(const profiles::Store& store, const std::string& name);

/// Works in the background, on one thing at a time: a new request replaces the last.
class EngineChooser {
 public:
  /// Takes the engine's level, or why it cannot play.
  using Tried = std::function<void(const Result<std::string>&)>;

  /// The room must have a store.
  explicit EngineChooser(const Room& room) : room_(room), worker_(room.mailbox) {}

  /// Those that have been chosen before and those that are installed, in order of name.
  void list(std::function<void(const std::vector<EngineEntry>&)> listed);
  /// Runs one that was listed. If it answers, it is remembered under the name that it gives.
  void try_listed(const EngineEntry& engine, Tried tried);
  /// The same for a command, or the path of a program.
  void try_typed(const std::string& text, Tried tried);
  /// A command can do anything, so a profile with limits may type none.
  bool may_type() const { return !room_.profile.limits().any(); }

  bool trying() const { return trying_; }
  void cancel();

 private:
  Room room_;
  bool trying_ = false;
  base::Worker worker_;
};

}  // namespace parlor::play
