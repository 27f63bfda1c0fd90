#include "cli/protocols/engine_session.hpp"

#include <algorithm>
#include <array>
#include <limits>

#include <fmt/format.h>
#include <parlor/text.hpp>

#include "base/number.hpp"
#include "base/text.hpp"
#include "cli/games.hpp"
#include "cli/protocols/questions.hpp"
#include "match/players/gtp.hpp"
#include "plugin/moves.hpp"
#include "plugin/options.hpp"

namespace parlor::cli {
namespace {

/// What a command works on: the table, and the words after its name.
struct Order {
  EngineTable& table;
  std::vector<std::string> given;
  bool quit = false;
};

struct Verb {
  std::string_view name;
  std::string_view takes;  ///< A word for each argument, or `any_words`.
  std::string (*answer)(Order& order);
};

constexpr std::string_view any_words = "…";

std::span<const Verb> verbs();

template <class Number>
Number whole_number(std::string_view what, std::string_view text, Number least, Number most) {
  if (const auto value = base::number_between(text, least, most)) return *value;
  throw UsageError(
      fmt::format("{} is a whole number from {} to {}, not {}", what, least, most, quote(text)));
}

Seat seat_named(const std::string& colour) {
  if (const auto seat = match::seat_of_colour(colour)) return *seat;
  throw UsageError("syntax error: the colour is black or white, not " + quote(colour));
}

/// A time or a number of moves on a clock. Some programs count on below zero.
int clock_count(std::string_view what, const std::string& text) {
  if (const auto count = number<int>(text)) return std::max(*count, 0);
  throw UsageError(fmt::format("syntax error: {} is a whole number, not {}", what, quote(text)));
}

std::chrono::seconds clock_time(const std::string& text) {
  return std::chrono::seconds(clock_count("a time in seconds", text));
}

/// The number that a score such as "12 discs" begins with.
int points_in(const std::string& score) {
  const auto parts = words(score);
  return parts.empty() ? 0 : number<short>(parts.front()).value_or(0);
}

namespace verb {

std::string protocol_version(Order& /*order*/) { return "2"; }

std::string name(Order& order) {
  return "Parlor " + base::printable(order.table.game().info().name);
}

std::string version(Order& /*order*/) { return PARLOR_VERSION; }

std::string list_commands(Order& /*order*/) {
  std::vector<std::string> names;
  for (const Verb& known : verbs()) names.emplace_back(known.name);
  return join(names, "\n");
}

std::string known_command(Order& order) {
  return std::ranges::count(verbs(), order.given[0], &Verb::name) > 0 ? "true" : "false";
}

std::string quit(Order& order) {
  order.quit = true;
  return {};
}

std::string clear_board(Order& order) {
  order.table.restart("");
  return {};
}

std::string boardsize(Order& order) {
  const std::size_t size =
      match::board_size(order.table.game(), order.table.match().line().options);
  if (number<std::size_t>(order.given[0]) != size) throw UsageError("unacceptable size");
  return clear_board(order);
}

std::string list_games(Order& order) { return base::printable(order.table.game().info().name); }

std::string set_game(Order& order) {
  const std::string wanted = lower(join(order.given));
  const Info& info = order.table.game().info();
  if (wanted.empty()) throw UsageError("syntax error: set_game takes NAME");
  if (wanted != lower(join(words(list_games(order)))) && wanted != info.id) {
    throw UsageError("unsupported game: this engine plays " + info.name);
  }
  return {};
}

/// A game's own rules say who has won, so there is nothing for it to change.
std::string komi(Order& order) {
  constexpr double most = std::numeric_limits<double>::max();
  std::string_view points = order.given[0];
  if (points.starts_with('+')) points.remove_prefix(1);
  if (base::number_between(points, -most, most)) return {};
  throw UsageError("syntax error: komi is a number, not " + quote(order.given[0]));
}

std::string time_settings(Order& order) {
  order.table.clock().start({clock_time(order.given[0]), clock_time(order.given[1]),
                             clock_count("a count of moves", order.given[2])});
  return {};
}

std::string time_left(Order& order) {
  order.table.clock().correct(
      seat_named(order.given[0]),
      {clock_time(order.given[1]), clock_count("a count of moves", order.given[2])});
  return {};
}

std::string play(Order& order) {
  order.table.play(seat_named(order.given[0]), order.given[1]);
  return {};
}

std::string genmove(Order& order) { return order.table.generate(seat_named(order.given[0])); }

std::string undo(Order& order) {
  order.table.undo();
  return {};
}

std::string result(Order& order) {
  const match::Match& match = order.table.match();
  std::string word(match::id_of(match.verdict()));
  const auto ending = match.ending();
  return !ending || ending->reason.empty() ? word : word + " " + base::printable(ending->reason);
}

std::string showboard(Order& order) {
  const match::Match& match = order.table.match();
  const std::string& position = match.status().position;
  const std::string start =
      plugin::known_status(order.table.game(), {match.line().options}).position;
  std::string text = position.empty() ? "(the start)" : base::printable(position);
  if (const auto side = match::grid_side(position); side && side == match::grid_side(start)) {
    for (std::size_t cell = 0; cell < *side * *side; ++cell) {
      text += (cell % *side == 0 ? "\n" : " ") + base::printable(position.substr(cell, 1));
    }
  }
  if (match.over()) return fmt::format("{}\n{}", text, result(order));
  return fmt::format("{}\n{} to move", text, match::colour_of(match.status().turn));
}

std::string final_score(Order& order) {
  const match::Match& match = order.table.match();
  if (!match.over()) throw UsageError("cannot score: the game is not over");
  if (match.verdict() == Verdict::draw) return "0";
  const bool first_won = match.verdict() == Verdict::first;
  const auto& [first, second] = match.status().scores;
  const int lead = (points_in(first) - points_in(second)) * (first_won ? 1 : -1);
  return (first_won ? "B+" : "W+") + (lead > 0 ? std::to_string(lead) : "");
}

std::string position(Order& order) {
  order.table.restart(join(order.given));
  return {};
}

std::string moves(Order& order) {
  order.table.play_typed(order.given);
  return {};
}

std::string legal(Order& order) {
  const match::Match& match = order.table.match();
  return match.over() ? "" : join(match.status().legal);
}

std::string best(Order& order) { return order.table.think(Purpose::play).line.front(); }

std::string solve(Order& order) {
  const plugin::Report found = order.table.think(Purpose::solve);
  if (found.proof == Proof::none) throw UsageError("cannot solve: the search found no proof");
  return fmt::format("{} {} {} {}", match::word_for(found.proof), found.score, found.line.front(),
                     found.nodes);
}

std::string perft(Order& order) {
  constexpr int deepest = 64;
  const int depth = whole_number("the depth", order.given[0], 0, deepest);
  return std::to_string(order.table.game().perft(order.table.match().line(), depth));
}

std::string draw(Order& order) {
  if (order.given.empty()) {
    order.table.draw();
  } else {
    order.table.game().draw(order.table.match().line(), read_gesture(order.given).view);
  }
  return {};
}

std::string react(Order& order) {
  const auto [view, event] = read_gesture(order.given);
  return base::printable(order.table.game().react(order.table.match().line(), view, event).move);
}

std::string analyse(Order& order) {
  const plugin::Report found = order.table.think(Purpose::analyse);
  return fmt::format("{:.3f} {}", found.chance, join(found.line));
}

std::string evaluate(Order& order) {
  const auto [key, evaluation] = order.table.game().insight(order.table.match().line());
  return fmt::format("{} {}", evaluation ? std::to_string(*evaluation) : "none",
                     key ? std::to_string(*key) : "none");
}

std::string explain(Order& order) {
  const auto reason =
      order.table.game().explain(order.table.match().line(), read_case(order.given));
  return reason ? base::printable(reason->sentence) : "";
}

std::string click(Order& order) {
  order.table.click(order.given[0]);
  return {};
}

std::string set(Order& order) {
  const std::string& key = order.given[0];
  const std::string& value = order.given[1];
  SearchRequest& search = order.table.search();
  if (key == "level") {
    search.level = value_of(plugin::find_level(order.table.game().info(), value)).id;
  } else if (key == "seed") {
    search.seed = whole_number<std::uint64_t>(key, value, 0, UINT64_MAX);
  } else if (key == "movetime") {
    order.table.limit_movetime(
        std::chrono::milliseconds(whole_number(key, value, 1, most_movetime)));
  } else if (key == "threads") {
    search.threads = whole_number(key, value, 1, most_threads);
  } else if (key == "book") {
    if (value != "on" && value != "off") throw UsageError("book is on or off, not " + quote(value));
    search.book = value == "on";
  } else {
    order.table.set_option(key, value);
  }
  return {};
}

}  // namespace verb

std::span<const Verb> verbs() {
  static constexpr auto all = std::to_array<Verb>({
      {"protocol_version", "", verb::protocol_version},
      {"name", "", verb::name},
      {"version", "", verb::version},
      {"list_commands", "", verb::list_commands},
      {"known_command", "NAME", verb::known_command},
      {"quit", "", verb::quit},
      {"boardsize", "SIZE", verb::boardsize},
      {"clear_board", "", verb::clear_board},
      {"play", "COLOUR MOVE", verb::play},
      {"genmove", "COLOUR", verb::genmove},
      {"undo", "", verb::undo},
      {"showboard", "", verb::showboard},
      {"final_score", "", verb::final_score},
      {"komi", "POINTS", verb::komi},
      {"time_settings", "MAIN_SECONDS PERIOD_SECONDS PERIOD_MOVES", verb::time_settings},
      {"time_left", "COLOUR SECONDS MOVES", verb::time_left},
      {"list_games", "", verb::list_games},
      {"set_game", any_words, verb::set_game},
      {"position", any_words, verb::position},
      {"moves", any_words, verb::moves},
      {"legal", "", verb::legal},
      {"result", "", verb::result},
      {"best", "", verb::best},
      {"solve", "", verb::solve},
      {"perft", "DEPTH", verb::perft},
      {"set", "KEY VALUE", verb::set},
      {"analyse", "", verb::analyse},
      {"evaluate", "", verb::evaluate},
      {"explain", any_words, verb::explain},
      {"draw", any_words, verb::draw},
      {"react", any_words, verb::react},
      {"click", "ID", verb::click},
  });
  return all;
}

std::string answer_verb(const std::string& name, Order& order) {
  const auto found = std::ranges::find(verbs(), name, &Verb::name);
  if (found == verbs().end()) throw UsageError("unknown command");
  if (found->takes != any_words && order.given.size() != words(found->takes).size()) {
    throw UsageError(fmt::format("syntax error: {} takes {}", name,
                                 found->takes.empty() ? "no arguments" : found->takes));
  }
  return found->answer(order);
}

std::string take_first(std::vector<std::string>& given) {
  if (given.empty()) return {};
  std::string first = std::move(given.front());
  given.erase(given.begin());
  return first;
}

}  // namespace

std::string EngineSession::respond(std::string_view line) {
  EngineTable changed = table_;
  Order order{changed, words(line.substr(0, line.find('#')))};
  if (order.given.empty()) return {};
  const std::string id = number<std::uint64_t>(order.given[0]) ? take_first(order.given) : "";
  const std::string name = take_first(order.given);
  try {
    const std::string answer = answer_verb(name, order);
    table_ = std::move(changed);
    has_quit_ = order.quit;
    return fmt::format("={} {}\n\n", id, answer);
  } catch (const plugin::Failure& failure) {
    return fmt::format("?{} the game failed: {}\n\n", id, base::printable(failure.what()));
  } catch (const std::runtime_error& error) {
    return fmt::format("?{} {}\n\n", id, base::printable(error.what()));
  }
}

}  // namespace parlor::cli
