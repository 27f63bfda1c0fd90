#include "match/players/uci_engine.hpp"

#include <algorithm>
#include <array>
#include <system_error>

#include <parlor/text.hpp>

#include "base/message.hpp"
#include "base/text.hpp"
#include "plugin/moves.hpp"

namespace parlor::match {
namespace {

using platform::Patience;

/// Its message is a sentence for the player.
struct EngineFault : std::runtime_error {
  using std::runtime_error::runtime_error;
};

std::string fit_for_name(std::string_view text) {
  constexpr std::size_t longest = 48;
  return std::string(trim(base::printable(base::repaired(text, longest))));
}

bool is_chess960(const Info& info, const Options& options) {
  const Uci& uci = info.uci.value();
  const auto declared = std::ranges::find(info.options, uci.chess960_option, &Option::id);
  if (declared == info.options.end()) return false;
  const auto chosen = options.find(declared->id);
  return (chosen != options.end() ? chosen->second : declared->preset) == uci.chess960_value;
}

std::string position_command(plugin::Game& game, const plugin::Line& line) {
  std::vector<std::string> parts = {"position", "startpos"};
  if (!line.position.empty() || is_chess960(game.info(), line.options)) {
    parts.back() = "fen " + plugin::known_status(game, {line.options, line.position}).position;
  }
  if (!line.moves.empty()) parts.emplace_back("moves");
  parts.insert(parts.end(), line.moves.begin(), line.moves.end());
  return join(parts);
}

}  // namespace

UciEngine::UciEngine(UciPlan plan)
    : plan_(std::move(plan)), name_(plan_.name.empty() ? quote(plan_.command) : plan_.name) {}

template <class Work>
auto UciEngine::guarded(Work work) -> Result<decltype(work())> {
  try {
    return work();
  } catch (const EngineFault& fault) {
    running_.reset();
    return Refusal{fault.what()};
  } catch (const std::system_error& error) {
    running_.reset();
    return Refusal{tr("{engine} could not be started: {cause}.", arg<"engine">(name_),
                      arg<"cause">(error.code().message()))};
  }
}

Result<std::string> UciEngine::introduce(const std::stop_token& stop) {
  return guarded([&] {
    start(stop);
    return name_;
  });
}

Result<std::string> UciEngine::prepare(const Info& info, const Options& options) {
  return guarded([&] {
    start({});
    set_variant(info, options);
    return name_;
  });
}

Result<plugin::Report> UciEngine::think(plugin::Game& game, const plugin::Line& line,
                                        const SearchRequest& request, const std::stop_token& stop,
                                        const plugin::Progress& progress) {
  return guarded([&] {
    drop_old_search(stop);
    start(stop);
    set_variant(game.info(), line.options);
    if (std::exchange(running_->game, request.seed) != request.seed) {
      say("ucinewgame");
      await_ready(stop);
    }
    say(position_command(game, line));

    plugin::Report report;
    bool scored = false;
    const auto began = Patience::Clock::now();
    const auto answer = search(request.movetime, stop, [&](const Words& news) {
      if (news.front() != "info") return;
      const int depth = report.depth;
      scored = read_uci_info(news, report) || scored;
      const std::chrono::duration<float> spent = Patience::Clock::now() - began;
      report.progress = std::min(spent / request.movetime, 1.0F);
      if (progress && report.depth > depth) progress(report);
    });
    if (!answer) return report;
    if (answer->size() < 2) throw EngineFault(tr("{engine} gave no move.", arg<"engine">(name_)));
    plugin::Line longer = line;
    if (!plugin::play_move(game, longer, (*answer)[1])) {
      throw EngineFault(tr("{engine} played the illegal move {move}.", arg<"engine">(name_),
                           arg<"move">(base::printable(quote((*answer)[1])))));
    }
    if (!scored && request.purpose == Purpose::analyse) {
      return game.think(line, request, stop, progress);
    }
    report.line = {longer.moves.back()};
    return report;
  });
}

void UciEngine::start(const std::stop_token& stop) {
  constexpr std::size_t most_options = 1000;
  constexpr std::array<std::array<const char*, 2>, 5> usual = {{
      {"Threads", "1"},            // Not translated.
      {"Number of Threads", "1"},  // Not translated.
      {"OwnBook", "false"},        // Not translated.
      {"Ponder", "false"},         // Not translated.
      {"MultiPV", "1"},            // Not translated.
  }};
  if (running_) return;
  running_.emplace(plan_.command);
  say("uci");
  const auto note = [&](const Words& line) {
    if (line.front() == "option" && running_->options.size() < most_options) {
      running_->options.push_back(UciOption::read(line));
    } else if (line.size() > 2 && line[0] == "id" && line[1] == "name") {
      const std::string given = fit_for_name(uci_field(line, "name"));
      if (!given.empty()) name_ = given;
    }
  };
  if (!await("uciok", Patience::lasting(plan_.reply_time, stop), note)) {
    throw EngineFault(tr("{engine} did not answer as a UCI engine does.", arg<"engine">(name_)));
  }
  for (const auto& [option, value] : usual) {
    const UciOption* known = listed(option);
    if (known != nullptr && known->accepts(value)) set_option(option, value);
  }
  for (const auto& [option, value] : plan_.options) set_option(option, value);
  await_ready(stop);
}

const UciOption* UciEngine::listed(std::string_view option) const {
  const auto found = std::ranges::find(running_->options, lower(option),
                                       [](const UciOption& each) { return lower(each.name); });
  return found != running_->options.end() ? &*found : nullptr;
}

void UciEngine::set_option(const std::string& option, const std::string& value) {
  const UciOption* known = listed(option);
  const auto engine = arg<"engine">(name_);
  const auto name = arg<"option">(quote(option));
  if (known == nullptr) throw EngineFault(tr("{engine} has no option {option}.", engine, name));
  if (known->accepts(value)) {
    return say(join({"setoption", "name", known->name, "value", value}));
  }
  const auto given = arg<"value">(quote(value));
  if (!known->least || !known->most) {
    throw EngineFault(tr("{engine} does not take {value} for {option}.", engine, given, name));
  }
  throw EngineFault(tr("{engine} takes {least} to {most} for {option}, and not {value}.", engine,
                       arg<"least">(*known->least), arg<"most">(*known->most), name, given));
}

void UciEngine::set_variant(const Info& info, const Options& options) {
  const bool chess960 = is_chess960(info, options);
  if (std::exchange(running_->chess960, chess960) == chess960) return;
  if (listed("UCI_Chess960") == nullptr) {
    throw EngineFault(tr("{engine} cannot play Chess960.", arg<"engine">(name_)));
  }
  set_option("UCI_Chess960", chess960 ? "true" : "false");
}

void UciEngine::await_ready(const std::stop_token& stop) {
  say("isready");
  if (!await("readyok", Patience::lasting(plan_.reply_time, stop))) fail_as_hung();
}

/// Nobody has waited for that search, so an engine that is still in it is not blamed, but replaced.
void UciEngine::drop_old_search(const std::stop_token& stop) {
  if (!running_ || !std::exchange(running_->owes_move, false)) return;
  if (!await("bestmove", Patience::lasting(plan_.grace, stop))) running_.reset();
}

/// The words of `bestmove`, or nothing if it was stopped.
std::optional<UciEngine::Words> UciEngine::search(std::chrono::milliseconds time,
                                                  const std::stop_token& stop,
                                                  const Listener& hear) {
  say(join({"go", "movetime", std::to_string(time.count())}));
  if (auto answer = await("bestmove", Patience::lasting(time + plan_.grace, stop), hear)) {
    return answer;
  }
  say("stop");
  if (auto answer = await("bestmove", Patience::lasting(plan_.grace, stop), hear)) return answer;
  if (!stop.stop_requested()) fail_as_hung();
  running_->owes_move = true;
  return std::nullopt;
}

void UciEngine::say(const std::string& line) {
  const auto waited = running_->program.send_line(line, Patience::lasting(plan_.grace));
  if (waited == platform::Waited::closed) fail_as_ended();
  if (waited != platform::Waited::done) fail_as_hung();
}

/// The first line that begins with the word, or nothing if patience runs out.
std::optional<UciEngine::Words> UciEngine::await(std::string_view word, const Patience& patience,
                                                 const Listener& hear) {
  for (std::string text;;) {
    const auto waited = running_->program.read_line(text, patience);
    if (waited == platform::Waited::closed) fail_as_ended();
    if (waited != platform::Waited::done) return std::nullopt;
    Words line = words(text);
    if (line.empty()) continue;
    if (line.front() == word) return line;
    if (hear) hear(line);
  }
}

void UciEngine::fail_as_ended() {
  using enum platform::CommandEnd;
  const platform::CommandEnd end = platform::command_end(running_->program.end());
  const auto engine = arg<"engine">(name_);
  if (end == not_found) throw EngineFault(tr("{engine} was not found.", engine));
  if (end == not_runnable) throw EngineFault(tr("{engine} cannot be run.", engine));
  throw EngineFault(end == crashed ? tr("{engine} crashed.", engine)
                                   : tr("{engine} quit without answering.", engine));
}

void UciEngine::fail_as_hung() const {
  throw EngineFault(tr("{engine} stopped responding.", arg<"engine">(name_)));
}

}  // namespace parlor::match
