// Parsing the command line. CLI11 is slow to compile, so only this file includes it.
#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <new>
#include <system_error>

#include <fmt/format.h>
#include <CLI/CLI.hpp>
#include <parlor/text.hpp>

#include "base/text.hpp"
#include "cli/command.hpp"
#include "platform/terminal.hpp"
#include "plugin/game.hpp"

namespace parlor::cli {
namespace {

void declare(CLI::App& app, const Parameter& parameter) {
  const std::string& help = parameter.help;
  if (parameter.name.starts_with('-') && parameter.value.empty()) {
    app.add_flag(parameter.name, help)->disable_flag_override();
    return;
  }
  app.add_option(parameter.name)
      ->description(help)
      ->type_name(parameter.choices.empty() ? parameter.value : join(parameter.choices, "|"))
      ->multi_option_policy(CLI::MultiOptionPolicy::TakeAll)
      ->required(parameter.presence == Presence::required);
}

void declare(CLI::App& app, const Command& command) {
  app.fallthrough()->require_subcommand(0, 1);
  for (const Parameter& parameter : command.parameters) declare(app, parameter);
  for (const Command& child : command.subcommands) {
    CLI::App& added = *app.add_subcommand(child.name, child.summary);
    added.footer("The options of `parlor --help` are accepted here too.");
    declare(added, child);
  }
}

std::vector<std::string> values_of(const CLI::App& app, const Parameter& parameter) {
  std::vector<std::string> values = app.get_option(parameter.name)->results();
  const auto& choices = parameter.choices;
  for (const std::string& value : values) {
    if (!choices.empty() && std::ranges::find(choices, value) == choices.end()) {
      throw UsageError(
          fmt::format("{} takes {}, not {}.", parameter.name, join(choices, " or "), quote(value)));
    }
  }
  if (parameter.presence != Presence::repeated && values.size() > 1) return {values.back()};
  return values;
}

Exit dispatch(const CLI::App& app, const Command& command, Arguments arguments) {
  for (const Parameter& parameter : command.parameters) {
    arguments.add(parameter.name, values_of(app, parameter));
  }
  std::vector<std::string> names;
  for (const Command& child : command.subcommands) {
    const CLI::App& given = *app.get_subcommand(child.name);
    if (given.parsed()) return dispatch(given, child, std::move(arguments));
    names.push_back(child.name);
  }
  if (command.run) return command.run(arguments);
  throw UsageError(fmt::format("{} needs one of: {}.", command.name, join(names, ", ")));
}

Exit parse_and_run(const Command& program, std::vector<std::string> arguments) {
  CLI::App app(program.summary, program.name);
  app.allow_windows_style_options(false);  // A path may begin with a slash there too.
  app.set_version_flag("--version", program.name + " " PARLOR_VERSION);
  declare(app, program);
  try {
    std::ranges::reverse(arguments);  // CLI11 takes them from the back.
    app.parse(arguments);
  } catch (const CLI::Success& request) {
    app.exit(request);
    return Exit::success;
  } catch (const CLI::ParseError& error) {
    throw UsageError(error.what());
  }
  return dispatch(app, program, {});
}

void complain(std::string_view message) {
  std::fflush(stdout);
  platform::report_error("parlor: " + base::printable(message));
}

}  // namespace

Exit run_program(const Command& program, std::vector<std::string> arguments) {
  try {
    const Exit exit = parse_and_run(program, std::move(arguments));
    if (std::fflush(stdout) == 0) return exit;
    throw std::system_error(errno, std::generic_category(), "standard output");
  } catch (const UsageError& error) {
    complain(error.what());
    std::fputs("Try `parlor --help`.\n", stderr);
    return Exit::usage;
  } catch (const plugin::Failure& failure) {
    complain(fmt::format("The game failed: {}.", failure.what()));
  } catch (const std::bad_alloc&) {
    std::fputs("parlor: Out of memory. Close other programs, or raise `ulimit -v`.\n", stderr);
  } catch (const std::system_error& error) {
    // All that std::thread says when there is no room for its stack.
    const bool no_thread = error.code() == std::errc::resource_unavailable_try_again;
    complain(no_thread ? "Out of memory, or of processes: a thread could not be started."
                       : error.what());
  } catch (const std::exception& error) {
    complain(error.what());
  }
  return Exit::failure;
}

}  // namespace parlor::cli
