#include "play/engines.hpp"

#include <algorithm>
#include <array>
#include <ranges>
#include <system_error>

#include <parlor/text.hpp>

#include "base/message.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "match/players/uci_engine.hpp"
#include "platform/files.hpp"
#include "profiles/engine_level.hpp"

namespace parlor::play {
namespace {

using Folders = std::vector<std::filesystem::path>;

/// Each is a program's name, and any arguments with which it speaks UCI.
constexpr std::array well_known_engines = {
    "arasan",    "berserk",   "dragon-chess",   "ethereal", "ethereal-chess", "fairy-stockfish",
    "fruit",     "glaurung",  "gnuchess --uci", "koivisto", "komodo",         "lc0",
    "rubichess", "stockfish", "texel",          "toga2"};

std::optional<EngineEntry> locate_engine(std::string_view command, const Folders& programs) {
  const std::string_view program = command.substr(0, command.find(' '));
  for (const std::filesystem::path& folder : programs) {
    const std::filesystem::path file = folder / platform::program_file(program);
    if (!platform::is_program(file)) continue;
    return EngineEntry{
        base::capitalised(base::printable(std::filesystem::path(program).filename().string())),
        platform::command_for(file).append(command.substr(program.size()))};
  }
  return std::nullopt;
}

/// A description has three lines: its format, the command, and the games that the engine plays.
std::optional<std::string> described_command(const std::filesystem::path& file) {
  constexpr std::size_t largest = 4096;
  try {
    const auto lines = words(platform::read_file(file, largest), "\r\n");
    if (lines.size() < 3 || std::ranges::count(words(lines[2], ", "), "chess") == 0) return {};
    return std::string(trim(lines[1]));
  } catch (const std::system_error&) {
    return std::nullopt;
  }
}

void add_if_new(std::vector<EngineEntry>& engines, EngineEntry engine) {
  if (std::ranges::count(engines, engine.command, &EngineEntry::command) > 0) return;
  engines.push_back(std::move(engine));
}

/// After an upgrade one command has two names, of which the later is likely to be the newer.
std::vector<EngineEntry> chosen_engines(const profiles::Store& store) {
  const profiles::Extras extras = store.machine_settings().extras;
  std::vector<EngineEntry> engines;
  for (const auto& [level, command] : std::views::reverse(extras)) {
    if (auto name = profiles::engine_of(level)) add_if_new(engines, {*name, command});
  }
  return engines;
}

Result<std::string> enrol_engine(const profiles::Store& store, const EngineEntry& engine,
                                 const std::stop_token& stop) {
  auto name = match::UciEngine({engine.command, engine.name}).introduce(stop);
  if (!name) return name;
  const std::string level = profiles::level_for_engine(*name);
  profiles::MachineSettings settings = store.machine_settings();
  if (std::exchange(settings.extras[level], engine.command) == engine.command) return level;
  if (const auto saved = store.set_machine_settings(settings); !saved) return saved.refusal();
  return level;
}

}  // namespace

std::vector<EngineEntry> installed_engines(const Folders& programs, const Folders& descriptions) {
  std::vector<std::string> commands(well_known_engines.begin(), well_known_engines.end());
  for (const std::filesystem::path& folder : descriptions) {
    std::error_code absent;
    for (std::filesystem::directory_iterator file(folder, absent), end; !absent && file != end;
         file.increment(absent)) {
      if (file->path().extension() != ".eng") continue;
      if (auto command = described_command(file->path())) commands.push_back(std::move(*command));
    }
  }
  std::vector<EngineEntry> engines;
  for (const std::string& command : commands) {
    if (auto engine = locate_engine(command, programs)) add_if_new(engines, std::move(*engine));
  }
  return engines;
}

std::optional<std::string> engine_command(const profiles::Store& store, const std::string& name) {
  auto extra = store.machine_settings().extras.extract(profiles::level_for_engine(name));
  return extra ? std::optional(std::move(extra.mapped())) : std::nullopt;
}

void EngineChooser::list(std::function<void(const std::vector<EngineEntry>&)> listed) {
  cancel();
  worker_.run([store = *room_.store, listed = std::move(listed)](const base::Job& job) {
    std::vector<EngineEntry> engines = chosen_engines(store);
    for (EngineEntry& engine : installed_engines()) add_if_new(engines, std::move(engine));
    std::ranges::sort(engines, {}, [](const EngineEntry& engine) { return lower(engine.name); });
    job.post([listed, engines] { listed(engines); });
  });
}

void EngineChooser::try_listed(const EngineEntry& engine, Tried tried) {
  cancel();
  trying_ = true;
  worker_.run([this, store = *room_.store, engine, tried = std::move(tried)](const base::Job& job) {
    job.post([this, tried, level = enrol_engine(store, engine, job.stop())] {
      trying_ = false;
      tried(level);
    });
  });
}

void EngineChooser::try_typed(const std::string& text, Tried tried) {
  if (!may_type()) return tried(Refusal{tr("A profile with limits cannot type a command.")});
  EngineEntry engine{.command = std::string(trim(text))};
  // A bare name is for the shell to find. A path may have spaces, and may be from this folder.
  if (engine.command.find('/') != std::string::npos && platform::is_program(engine.command)) {
    const std::filesystem::path file = std::filesystem::absolute(engine.command).lexically_normal();
    engine = {base::printable(file.filename().string()), platform::command_for(file)};
  }
  try_listed(engine, std::move(tried));
}

void EngineChooser::cancel() {
  worker_.cancel();
  trying_ = false;
}

}  // namespace parlor::play
