#include "cli/protocols/uci_search.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>
#include <parlor/text.hpp>

#include "base/number.hpp"
#include "cli/games.hpp"
#include "plugin/moves.hpp"

namespace parlor::cli {
namespace {

using std::chrono::milliseconds;

struct GoField {
  std::string_view name;
  UciGo::Number UciGo::*member;
  std::int64_t least;
  std::int64_t most;
};

constexpr std::int64_t huge_number = std::int64_t{1} << 50;

/// Some programs let a clock run below zero.
constexpr std::array<GoField, 10> go_fields = {{
    {"wtime", &UciGo::wtime, -huge_number, huge_number},
    {"btime", &UciGo::btime, -huge_number, huge_number},
    {"winc", &UciGo::winc, 0, huge_number},
    {"binc", &UciGo::binc, 0, huge_number},
    {"movestogo", &UciGo::movestogo, 0, huge_number},
    {"movetime", &UciGo::movetime, 0, huge_number},
    {"depth", &UciGo::depth, 0, huge_number},
    {"nodes", &UciGo::nodes, 1, huge_number},
    {"mate", &UciGo::mate, 1, 1000},
    {"perft", &UciGo::perft, 1, 64},
}};

bool is_go_word(std::string_view word) {
  return word == "infinite" || word == "ponder" ||
         std::ranges::count(go_fields, word, &GoField::name) > 0;
}

std::string uci_score(const plugin::Report& report) {
  if (report.proof == Proof::win) return fmt::format("mate {}", (report.score + 1) / 2);
  if (report.proof == Proof::loss) return fmt::format("mate {}", -report.score / 2);
  return fmt::format("cp {}", report.score);
}

std::string info_line(const plugin::Report& report, std::chrono::duration<double> spent) {
  return fmt::format("info depth {} score {} nodes {} nps {:.0f} time {:.0f} pv {}", report.depth,
                     uci_score(report), report.nodes,
                     static_cast<double>(report.nodes) / std::max(spent.count(), 1e-3),
                     1000 * spent.count(), join(report.line));
}

/// A selective search may need more than a mate's own depth to see it, so it is given twice that.
bool goes_far_enough(const plugin::Report& report, const UciGo& go) {
  if (go.depth && report.depth >= *go.depth) return true;
  if (!go.mate) return false;
  return (report.proof == Proof::win && report.score < 2 * *go.mate) ||
         report.depth >= 4 * (*go.mate + 1);
}

SearchRequest request_for(const UciSearch& search, Seat turn) {
  const UciGo& go = search.go;
  SearchRequest request = search.usual;
  if (go.infinite || go.mate) request.purpose = Purpose::analyse;
  if (go.infinite || go.depth || go.nodes || go.mate)
    request.movetime = milliseconds(most_movetime);
  if (!go.infinite)
    request.movetime = go.allowance(turn, search.overhead).value_or(request.movetime);
  request.most_nodes = go.nodes.value_or(0);
  return request;
}

/// The game's own count cannot be stopped, so it is only given short ones.
std::uint64_t count_leaves(plugin::Game& game, plugin::Line& line, int depth,
                           const std::stop_token& stop) {
  constexpr int short_count = 4;
  if (depth <= short_count) return game.perft(line, depth);
  std::uint64_t count = 0;
  for (const std::string& move : plugin::known_status(game, line).legal) {
    if (stop.stop_requested()) break;
    line.moves.push_back(move);
    count += count_leaves(game, line, depth - 1, stop);
    line.moves.pop_back();
  }
  return count;
}

std::string divided_perft(plugin::Game& game, plugin::Line line, int depth,
                          const std::stop_token& stop, const UciVoice& say) {
  std::uint64_t total = 0;
  for (const std::string& move : plugin::known_status(game, line).legal) {
    line.moves.push_back(move);
    const std::uint64_t count = count_leaves(game, line, depth - 1, stop);
    line.moves.pop_back();
    if (stop.stop_requested()) return "info string The count was stopped.";
    say(fmt::format("{}: {}", move, count));
    total += count;
  }
  return fmt::format("\nNodes searched: {}", total);
}

}  // namespace

UciGo UciGo::read(const std::vector<std::string>& words, const UciVoice& complain) {
  UciGo go;
  for (auto next = words.begin(); next != words.end();) {
    const std::string& word = *next++;
    const auto* field = std::ranges::find(go_fields, word, &GoField::name);
    if (word == "infinite") {
      go.infinite = true;
    } else if (word == "ponder") {
      go.ponder = true;
    } else if (field == go_fields.end()) {
      complain(word == "searchmoves" ? "searchmoves is not supported: every move is searched."
                                     : fmt::format("go does not know {}.", quote(word)));
      next = std::find_if(next, words.end(), is_go_word);
    } else {
      const std::string text = next != words.end() && !is_go_word(*next) ? *next++ : "";
      go.*field->member = base::number_between(text, field->least, field->most);
      if (!(go.*field->member)) complain(fmt::format("{} cannot be {}.", word, quote(text)));
    }
  }
  return go;
}

std::optional<milliseconds> UciGo::allowance(Seat seat, milliseconds overhead) const {
  constexpr std::int64_t most_moves = 30;
  Number time = movetime;
  if (const Number left = seat == Seat::first ? wtime : btime) {
    const std::int64_t usable = *left - overhead.count();
    const std::int64_t increment = (seat == Seat::first ? winc : binc).value_or(0);
    const std::int64_t moves = movestogo > 0 ? std::min(*movestogo, most_moves) : most_moves;
    const std::int64_t share = usable / moves + increment * 3 / 4;
    time = std::min(movetime.value_or(share), usable / 2);
  }
  if (!time) return std::nullopt;
  return milliseconds(std::clamp<std::int64_t>(*time, 1, most_movetime));
}

std::string UciSearch::run(plugin::Game& game, std::stop_source stop, const UciVoice& say) const {
  if (go.perft) {
    return divided_perft(game, line, static_cast<int>(*go.perft), stop.get_token(), say);
  }
  const auto began = std::chrono::steady_clock::now();
  // A draw that could be claimed leaves the moves legal, and the other program may play on.
  const plugin::Status status = plugin::known_status(game, line);
  if (status.legal.empty()) {
    say(status.verdict == Verdict::draw ? "info depth 0 score cp 0" : "info depth 0 score mate 0");
    return "bestmove 0000";
  }
  const auto show = [&](const plugin::Report& report) {
    if (report.line.empty()) return;
    say(info_line(report, std::chrono::steady_clock::now() - began));
    if (goes_far_enough(report, go)) stop.request_stop();
  };
  const std::vector<std::string> best =
      game.think(line, request_for(*this, status.turn), stop.get_token(), show).line;
  if (best.size() > 1) return fmt::format("bestmove {} ponder {}", best[0], best[1]);
  return "bestmove " + (best.empty() ? status.legal : best).front();
}

}  // namespace parlor::cli
