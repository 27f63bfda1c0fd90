// The state and the commands of `parlor engine`, apart from reading and writing lines.
#include "cli/protocols/engine_session.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "base/text.hpp"
#include "cli/games.hpp"
#include "match/players/gtp.hpp"
#include "plugin/options.hpp"

namespace parlor::cli {
namespace {

constexpr int deepest_perft = 64;

template <class Number>
Number number_within(std::string_view what, std::string_view text, Number least, Number most) {
  const auto value = number<Number>(text);
  if (value && *value >= least && *value <= most) return *value;
  throw UsageError(
      fmt::format("{} is a whole number from {} to {}, not {}", what, least, most, quote(text)));
}

/// The number that a score such as "12 discs" begins with.
int points_in(const std::string& score) {
  const auto parts = words(score);
  return parts.empty() ? 0 : number<short>(parts.front()).value_or(0);
}

}  // namespace

EngineSession::EngineSession(plugin::Game& game, Options options, SearchRequest search)
    : game_(game), table_{{.options = std::move(options)}, std::move(search)} {}

std::span<const EngineSession::Verb> EngineSession::verbs() {
  using Self = EngineSession;
  using Text = std::string;
  // clang-format off
  static constexpr auto all = std::to_array<Verb>({
      {"protocol_version", "", [](Self&, const Words&) { return Text("2"); }},
      {"name", "", [](Self& self, const Words&) {
         return "Parlor " + base::printable(self.game_.info().name); }},
      {"version", "", [](Self&, const Words&) { return Text(PARLOR_VERSION); }},
      {"list_commands", "", [](Self&, const Words&) {
         Words names;
         for (const Verb& verb : verbs()) names.emplace_back(verb.name);
         return join(names, "\n"); }},
      {"known_command", "NAME", [](Self&, const Words& given) {
         return Text(std::ranges::count(verbs(), given[0], &Verb::name) > 0 ? "true" : "false"); }},
      {"quit", "", [](Self& self, const Words&) { self.has_quit_ = true; return Text(); }},
      {"boardsize", "SIZE", [](Self& self, const Words& given) {
         self.check_board_size(given[0]); self.restart(""); return Text(); }},
      {"clear_board", "", [](Self& self, const Words&) { self.restart(""); return Text(); }},
      {"play", "COLOUR MOVE", [](Self& self, const Words& given) {
         self.play(given[0], given[1]); return Text(); }},
      {"genmove", "COLOUR", [](Self& self, const Words& given) { return self.generate(given[0]); }},
      {"undo", "", [](Self& self, const Words&) { self.undo(); return Text(); }},
      {"showboard", "", [](Self& self, const Words&) { return self.picture(); }},
      {"final_score", "", [](Self& self, const Words&) { return self.final_score(); }},
      {"position", "…", [](Self& self, const Words& given) {
         self.restart(join(given)); return Text(); }},
      {"moves", "…", [](Self& self, const Words& given) { self.play_all(given); return Text(); }},
      {"legal", "", [](Self& self, const Words&) {
         return self.status().over() ? Text() : join(self.status().legal); }},
      {"result", "", [](Self& self, const Words&) { return self.result(); }},
      {"best", "", [](Self& self, const Words&) { return self.best(); }},
      {"solve", "", [](Self& self, const Words&) { return self.solve(); }},
      {"perft", "DEPTH", [](Self& self, const Words& given) {
         const int depth = number_within("the depth", given[0], 0, deepest_perft);
         return std::to_string(self.game_.perft(self.table_.line, depth)); }},
      {"set", "KEY VALUE", [](Self& self, const Words& given) {
         self.set(given[0], given[1]); return Text(); }},
  });
  // clang-format on
  return all;
}

std::string EngineSession::respond(std::string_view line) {
  Words given = words(line.substr(0, line.find('#')));
  if (given.empty()) return {};
  const auto take = [&] {
    std::string first = given.empty() ? "" : given.front();
    if (!given.empty()) given.erase(given.begin());
    return first;
  };
  const std::string id = number<std::uint64_t>(given.front()) ? take() : "";
  const std::string name = take();
  const Table before = table_;
  try {
    return fmt::format("={} {}\n\n", id, run(name, given));
  } catch (const plugin::Failure& failure) {
    table_ = before;
    return fmt::format("?{} the game failed: {}\n\n", id, base::printable(failure.what()));
  } catch (const std::runtime_error& error) {
    table_ = before;
    return fmt::format("?{} {}\n\n", id, base::printable(error.what()));
  }
}

std::string EngineSession::run(const std::string& name, const Words& arguments) {
  const auto verb = std::ranges::find(verbs(), name, &Verb::name);
  if (verb == verbs().end()) throw UsageError("unknown command");
  if (verb->takes != "…" && arguments.size() != words(verb->takes).size()) {
    throw UsageError(fmt::format("syntax error: {} takes {}", name,
                                 verb->takes.empty() ? "no arguments" : verb->takes));
  }
  return verb->run(*this, arguments);
}

plugin::Status EngineSession::status() const { return value_of(game_.status(table_.line)); }

plugin::Status EngineSession::unfinished_status() const {
  plugin::Status now = status();
  if (now.over()) throw UsageError("The game is over.");
  return now;
}

void EngineSession::restart(std::string position) {
  table_.line = {.options = table_.line.options, .position = std::move(position)};
  table_.undo_lengths.clear();
  status();
}

/// Other programs leave passes out, and simply name the same colour again.
void EngineSession::give_turn_to(const std::string& colour) {
  const auto seat = seat_of_colour(colour);
  if (!seat) throw UsageError("syntax error: the colour is black or white, not " + quote(colour));
  table_.undo_lengths.push_back(table_.line.moves.size());
  const plugin::Status now = unfinished_status();
  if (now.turn != *seat && now.must_pass) table_.line.moves.push_back(now.legal.front());
  if (status().turn != *seat) {
    throw UsageError(fmt::format("illegal move: it is {}'s turn", colour_of(other(*seat))));
  }
}

void EngineSession::play(const std::string& colour, const std::string& move) {
  give_turn_to(colour);
  // The colour is known, so no pass may be slipped in: the move would be the other side's.
  table_.line.moves.push_back(move);
  const auto played = game_.status(table_.line);
  if (!played) throw UsageError("illegal move: " + played.reason());
}

void EngineSession::play_all(const Words& moves) {
  for (const std::string& move : moves) {
    table_.undo_lengths.push_back(table_.line.moves.size());
    const auto played = plugin::play_move(game_, table_.line, move);
    if (!played) throw UsageError(fmt::format("illegal move {}: {}", quote(move), played.reason()));
  }
}

std::string EngineSession::generate(const std::string& colour) {
  give_turn_to(colour);
  return table_.line.moves.emplace_back(best());
}

void EngineSession::undo() {
  if (table_.undo_lengths.empty()) throw UsageError("cannot undo");
  table_.line.moves.resize(table_.undo_lengths.back());
  table_.undo_lengths.pop_back();
}

void EngineSession::check_board_size(const std::string& size) const {
  if (number<std::size_t>(size) != board_size(game_, table_.line.options)) {
    throw UsageError("unacceptable size");
  }
}

void EngineSession::set(const std::string& key, const std::string& value) {
  SearchRequest& search = table_.search;
  if (key == "level") {
    search.level = value_of(plugin::find_level(game_.info(), value)).id;
  } else if (key == "seed") {
    search.seed = number_within<std::uint64_t>(key, value, 0, UINT64_MAX);
  } else if (key == "movetime") {
    search.movetime = std::chrono::milliseconds(number_within(key, value, 1, most_movetime));
  } else if (key == "threads") {
    search.threads = number_within(key, value, 1, most_threads);
  } else if (key == "book") {
    if (value != "on" && value != "off") throw UsageError("book is on or off, not " + quote(value));
    search.book = value == "on";
  } else {
    set_option(key, value);
  }
}

/// Keeps as much of the game as the new rules allow.
void EngineSession::set_option(const std::string& key, const std::string& value) {
  plugin::Line& line = table_.line;
  line.options[key] = value;
  value_of(plugin::with_presets(game_.info(), line.options));
  if (game_.status(line)) return;
  restart(game_.status({line.options, line.position}) ? line.position : "");
}

std::string EngineSession::best() const {
  unfinished_status();
  return game_.think(table_.line, table_.search, {}, {}).line.front();
}

std::string EngineSession::solve() const {
  unfinished_status();
  SearchRequest request = table_.search;
  request.purpose = Purpose::solve;
  const plugin::Report found = game_.think(table_.line, request, {}, {});
  if (found.proof == Proof::none) throw UsageError("cannot solve: the search found no proof");
  return fmt::format("{} {} {} {}", word_for(found.proof), found.score, found.line.front(),
                     found.nodes);
}

std::string EngineSession::result() const {
  constexpr std::array verdicts = {"ongoing", "first", "second", "draw"};
  const plugin::Status now = status();
  const std::string word = verdicts.at(static_cast<std::size_t>(now.verdict));
  return now.reason.empty() ? word : word + " " + base::printable(now.reason);
}

std::string EngineSession::final_score() const {
  const plugin::Status now = status();
  if (!now.over()) throw UsageError("cannot score: the game is not over");
  if (now.verdict == Verdict::draw) return "0";
  const bool first_won = now.verdict == Verdict::first;
  const int lead = (points_in(now.scores[0]) - points_in(now.scores[1])) * (first_won ? 1 : -1);
  return (first_won ? "B+" : "W+") + (lead > 0 ? std::to_string(lead) : "");
}

std::string EngineSession::picture() const {
  const plugin::Status now = status();
  std::string text = now.position.empty() ? "(the start)" : base::printable(now.position);
  const auto side = grid_side(now.position);
  if (side && side == grid_side(plugin::known_status(game_, {table_.line.options}).position)) {
    for (std::size_t cell = 0; cell < *side * *side; ++cell) {
      text += (cell % *side == 0 ? "\n" : " ") + base::printable(now.position.substr(cell, 1));
    }
  }
  return fmt::format("{}\n{}", text,
                     now.over() ? result() : fmt::format("{} to move", colour_of(now.turn)));
}

}  // namespace parlor::cli
