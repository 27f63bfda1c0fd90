// How a subcommand describes itself, and the arguments that it is then given.
#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include <parlor/result.hpp>

#include "platform/paths.hpp"

namespace parlor::cli {

enum class Exit : std::uint8_t { success = 0, failure = 1, usage = 2 };

/// A wrong call. Any other exception that leaves a command means that its work failed. Either way
/// the message goes to standard error.
class UsageError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

enum class Presence : std::uint8_t { optional, required, repeated };

struct Parameter {
  std::string name;   ///< "--games" for an option, or "GAME" for a positional argument.
  std::string value;  ///< What an option takes, such as "N". Empty for a switch.
  std::string help;
  Presence presence = Presence::optional;
  std::vector<std::string> choices;  ///< If there are any, no other value is accepted.
};

/// What was given for the parameters of a command and of the commands above it, by name.
class Arguments {
 public:
  void add(const std::string& name, std::vector<std::string> values);

  bool has(std::string_view name) const;
  /// The last value given.
  std::string text(std::string_view name, std::string fallback = {}) const;
  std::vector<std::string> texts(std::string_view name) const;

  /// These throw UsageError for anything but a whole number in range.
  int number(std::string_view name, int fallback, int least, int most) const;
  std::uint64_t seed(std::uint64_t fallback) const;  ///< Of --seed.

  /// The usual folders, with --saves in place of the usual one.
  platform::Folders folders() const;

 private:
  std::map<std::string, std::vector<std::string>, std::less<>> values_;
};

struct Command {
  std::string name;
  std::string summary;
  std::vector<Parameter> parameters;  ///< Its options are accepted after its subcommands too.
  std::function<Exit(const Arguments&)> run;  ///< Empty if a subcommand is required.
  std::vector<Command> subcommands;
};

/// Parses the command line, runs the command that it names, and reports any error.
Exit run_program(const Command& program, std::vector<std::string> arguments);

/// The value, or else an `Error` with the refusal's reason.
template <class Error = std::runtime_error, class T>
T value_of(Result<T> result) {
  if (!result) throw Error(result.reason());
  return std::move(*result);
}

}  // namespace parlor::cli
