#include "cli/protocols/uci_session.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>
#include <parlor/text.hpp>

#include "base/number.hpp"
#include "base/text.hpp"
#include "cli/games.hpp"
#include "match/players/uci_words.hpp"
#include "plugin/moves.hpp"
#include "plugin/options.hpp"

namespace parlor::cli {
namespace {

constexpr int most_overhead = 5000;

constexpr std::array<std::string_view, 11> uci_commands = {
    "uci",      "debug", "isready", "setoption", "register", "ucinewgame",
    "position", "go",    "stop",    "ponderhit", "quit"};

constexpr std::array<std::string_view, 4> urgent_commands = {"isready", "stop", "ponderhit",
                                                             "quit"};

Result<int> read_spin(const std::string& value, int least, int most) {
  if (const auto read = base::number_between(value, least, most)) return *read;
  return Refusal{fmt::format("{} is not a number from {} to {}.", quote(value), least, most)};
}

Result<bool> read_check(const std::string& value) {
  if (lower(value) == "true" || lower(value) == "false") return lower(value) == "true";
  return Refusal{fmt::format("{} is neither true nor false.", quote(value))};
}

template <class Setting, class Value>
std::optional<Refusal> assign(Setting& setting, const Result<Value>& value) {
  if (!value) return value.refusal();
  setting = Setting(*value);
  return std::nullopt;
}

}  // namespace

UciSession::UciSession(Opener open, SearchRequest usual, base::Mailbox& mailbox, UciVoice say)
    : open_(std::move(open)),
      usual_(std::move(usual)),
      seeds_(usual_.seed),
      say_(std::move(say)),
      worker_(mailbox) {}

void UciSession::hear(const std::string& line) {
  if (input_ended_) return;
  const Words all = words(line);
  // The protocol asks that unknown words be passed over, and the rest of the line be followed.
  const auto known = std::ranges::find_first_of(all, uci_commands);
  if (known != all.begin()) complain(fmt::format("{} is not a command.", quote(all.front())));
  if (known == all.end()) return;
  Order order{*std::ranges::find(uci_commands, *known), {known + 1, all.end()}};
  if (order.name == "stop") {
    // It is also for any search that has yet to begin.
    for (Order& later : waiting_) later.stopped = true;
  }
  if (!search_ || std::ranges::count(urgent_commands, order.name) > 0) {
    obey(order);
  } else {
    waiting_.push_back(std::move(order));
  }
  carry_on();
}

void UciSession::hear_end() {
  input_ended_ = true;
  carry_on();
}

void UciSession::obey(const Order& order) {
  if (order.name == "uci") {
    identify();
  } else if (order.name == "isready") {
    say_("readyok");
  } else if (order.name == "setoption") {
    set_option(order.words);
  } else if (order.name == "ucinewgame") {
    new_game();
  } else if (order.name == "position") {
    line_ = read_position(order.words);
    if (!line_) complain(line_.reason());
  } else if (order.name == "go") {
    go(order.words);
  } else if (order.name == "stop") {
    stop_search();
  } else if (order.name == "ponderhit") {
    if (search_ && search_->pondering) search_->held = false;
  } else if (order.name == "quit") {
    waiting_.clear();
    input_ended_ = true;
    stop_search();
  }
}

void UciSession::identify() const {
  const Info& info = game_->info();
  std::string levels;
  for (const Level& level : info.levels) levels += " var " + level.id;
  say_(base::printable(fmt::format("id name Parlor {} {}", info.name, info.version)));
  say_(base::printable("id author " + (info.author.empty() ? "unknown" : info.author)));
  say_(fmt::format("option name Threads type spin default {} min 1 max {}", usual_.threads,
                   most_threads));
  say_(fmt::format("option name Level type combo default {}{}", usual_.level, levels));
  say_(fmt::format("option name OwnBook type check default {}", usual_.book));
  say_(fmt::format("option name Move Overhead type spin default {} min 0 max {}", overhead_.count(),
                   most_overhead));
  if (info.uci != Uci{}) say_("option name UCI_Chess960 type check default false");
  say_("uciok");
}

void UciSession::set_option(const Words& words) {
  const std::string name = match::uci_field(words, "name", {"value"});
  if (name.empty()) return complain("Write it as: setoption name NAME value VALUE");
  if (const auto refusal = change(lower(name), match::uci_field(words, "value"))) {
    complain(fmt::format("Option {}: {}", quote(name), refusal->reason));
  }
}

std::optional<Refusal> UciSession::change(const std::string& option, const std::string& value) {
  if (option == "threads") return assign(usual_.threads, read_spin(value, 1, most_threads));
  if (option == "move overhead") return assign(overhead_, read_spin(value, 0, most_overhead));
  if (option == "ownbook") return assign(usual_.book, read_check(value));
  if (option == "uci_chess960" && game_->info().uci != Uci{}) {
    return assign(chess960_, read_check(value));
  }
  if (option != "level") return Refusal{"There is no such option."};
  const auto level = plugin::find_level(game_->info(), lower(value));
  if (!level) return level.refusal();
  usual_.level = level->id;
  return std::nullopt;
}

void UciSession::new_game() {
  game_ = open_();
  usual_.seed = seeds_.next();
  line_ = plugin::Line{};
}

Result<plugin::Line> UciSession::read_position(const Words& words) const {
  const auto moves = std::ranges::find(words, "moves");
  plugin::Line line{.position = match::uci_field(words, "fen", {"moves"})};
  if (moves - words.begin() == 1 && words.front() == "startpos") {
    // It is the standard one in Chess960 too.
    line.position = plugin::known_status(*game_, {}).position;
  } else if (line.position.empty() || words.front() != "fen") {
    return Refusal{"Write it as: position startpos|fen FEN [moves MOVE...]"};
  }
  if (const auto& uci = game_->info().uci; uci && chess960_) {
    line.options[uci->chess960_option] = uci->chess960_value;
  }
  if (moves != words.end()) line.moves.assign(moves + 1, words.end());
  if (const auto replay = game_->replay(line, {}); !replay) return replay.refusal();
  return line;
}

void UciSession::go(const Words& words) {
  const UciGo asked = UciGo::read(words, [this](const std::string& why) { complain(why); });
  Underway& search = search_.emplace(Underway{});
  search.held = (asked.infinite || asked.ponder) && !asked.perft;
  search.pondering = asked.ponder && !asked.infinite;
  if (!line_) {
    // A move for the position before might well be legal in the one that was meant.
    complain("There is no position to search: " + line_.reason());
    search.last_line = "bestmove 0000";
    return;
  }
  worker_.run([this, game = game_, stop = search.stop,
               work = UciSearch{*line_, asked, usual_, overhead_}](const base::Job& job) {
    const auto say = [&](const std::string& line) { job.post([this, line] { say_(line); }); };
    job.post([this, last = work.run(*game, stop, say)] {
      search_.value().last_line = last;
      carry_on();
    });
  });
}

void UciSession::stop_search() {
  if (!search_) return;
  search_->stop.request_stop();
  search_->held = false;
}

/// Ends a search that is done, and follows the commands that have waited for it.
void UciSession::carry_on() {
  while (search_ || !waiting_.empty()) {
    if (search_) {
      if (search_->held && input_ended_) stop_search();
      if (search_->held || !search_->last_line) return;
      say_(*search_->last_line);
      search_.reset();
    } else {
      const Order order = std::move(waiting_.front());
      waiting_.pop_front();
      obey(order);
      if (order.stopped) stop_search();
    }
  }
}

void UciSession::complain(const std::string& sentence) const {
  say_("info string " + base::printable(sentence));
}

}  // namespace parlor::cli
